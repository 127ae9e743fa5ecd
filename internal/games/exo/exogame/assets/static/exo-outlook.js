// How a position stands, in words that mean the same whoever is to move.

import { percent } from "./dom.js";
import { SIDES } from "./exo-rules.js";

/** @typedef {{chance: number, proven: boolean, value: string, within: number}} Outlook  for the side that moves */

/**
 * Returns what crosses can expect to score, where a win is 1 and a draw a half.
 * @type {(outlook: Outlook, mover: number) => number}
 */
export const forCrosses = ({ chance }, mover) => (mover ? 1 - chance : chance);

/**
 * @param {Outlook} outlook
 * @param {number} mover
 */
export function inWords(outlook, mover) {
  if (!outlook.proven) return `Crosses ${Math.min(Math.max(percent(forCrosses(outlook, mover)), 1), 99)}%`;
  if (outlook.value === "draw") return "A draw";
  const winner = SIDES[outlook.value === "win" ? mover : 1 - mover];
  return outlook.within ? `${winner} win in ${outlook.within}` : `${winner} win`;
}
