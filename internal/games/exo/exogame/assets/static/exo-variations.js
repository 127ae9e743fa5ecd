// A game with its side lines. Each line is whole, from the empty board to its last move, and the first is the main one.

import { make } from "./dom.js";
import { piece } from "./exo-board.js";

/** @type {(line: number[], start: number[]) => boolean} */
const beginsWith = (line, start) => start.every((column, i) => line[i] === column);

export class Variations {
  /** @type {number[][]} */
  lines = [[]];

  /**
   * Adds moves unless they are there, and returns the index of a line that begins with them.
   * @param {number[]} moves
   * @param {number} [preferred]  the line to stay on if it can
   */
  add(moves, preferred = 0) {
    if (beginsWith(this.lines[preferred], moves)) return preferred;
    const known = this.lines.findIndex((line) => beginsWith(line, moves));
    if (known >= 0) return known;
    const continued = this.lines.findIndex((line) => beginsWith(moves, line));
    const index = continued >= 0 ? continued : this.lines.length;
    this.lines[index] = moves;
    return index;
  }

  /** @param {number} index */
  promote(index) {
    this.lines.unshift(...this.lines.splice(index, 1));
  }

  /**
   * Takes out the last of some moves, and all that follows it in any line.
   * @param {number[]} moves
   */
  cut(moves) {
    const before = this.lines;
    this.lines = [[]];
    for (const line of before) this.add(beginsWith(line, moves) ? moves.slice(0, -1) : line);
  }

  /**
   * Returns the tree as a book prints it, with each side line under the move that it replaces.
   * @param {number[]} shown  the moves on the board
   * @param {(moves: number[]) => void} go
   */
  draw(shown, go) {
    /** @param {number[]} moves */
    const moveButton = (moves) => {
      const isShown = moves.length === shown.length && beginsWith(moves, shown);
      const played = moves[moves.length - 1] + 1;
      const properties = {
        ariaLabel: `Move ${moves.length}, column ${played}`,
        ariaCurrent: isShown ? "true" : null,
        onclick: () => go(moves),
      };
      const number = make("small", {}, `${moves.length}`);
      return make("button", properties, number, piece(1 - (moves.length % 2)), `${played}`);
    };
    /** @type {(lines: number[][], from: number) => HTMLElement[]} */
    const branch = ([main, ...others], from) => main.slice(from).flatMap((column, i) => {
      const ply = from + i;
      const parting = others.filter((line) => beginsWith(line, main.slice(0, ply)) && line[ply] !== column);
      const sides = [...new Set(parting.map((line) => line[ply]))].map((reply) => {
        const sideLines = parting.filter((line) => line[ply] === reply);
        return make("div", { className: "side" }, ...branch(sideLines, ply));
      });
      return [moveButton(main.slice(0, ply + 1)), ...sides];
    });
    return branch(this.lines, 0);
  }
}
