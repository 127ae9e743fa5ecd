// A pairing: the strategy with which the side that has just moved cannot lose.

import { SIDES, SIZE } from "./exo-rules.js";

/**
 * Columns and rows count from 1.
 * @typedef {{columns: number[], gates: number[], base_inverse: boolean}} Pair
 * @typedef {{pairs: Pair[], wins: boolean}} Pairing
 */

/**
 * Returns the letters to write in the cells that are answered in another column, by column * SIZE + row.
 * @param {Pairing} pairing
 * @param {number[][]} columns  the pieces in each
 */
export function lettersOf(pairing, columns) {
  /** @type {Map<number, string>} */
  const letters = new Map();
  pairing.pairs.forEach((pair, index) => {
    const letter = "ABCDE"[index];
    pair.columns.forEach((number, i) => {
      const bottom = (number - 1) * SIZE;
      letters.set(bottom + pair.gates[i] - 1, letter);
      if (pair.base_inverse) letters.set(bottom + columns[number - 1].length, letter.toLowerCase());
    });
  });
  return letters;
}

/**
 * @param {Pairing} pairing
 * @param {number} turn
 */
export function explain(pairing, turn) {
  const [mover, other] = [SIDES[turn], SIDES[1 - turn]];
  const claim = pairing.wins ? `${mover} cannot win, and will lose.` : `${mover} cannot win.`;
  const exception = pairing.pairs.length ? ", but a move on a letter in the other column with that letter" : "";
  return `${claim} ${other} answer each move directly above it${exception}.`;
}
