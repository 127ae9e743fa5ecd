// The champion's analysis of a position, in words.

import { percent } from "./dom.js";

/**
 * @typedef {import("./mines-rules.js").Point} Point
 * @typedef {import("./mines-rules.js").Shape} Shape
 * @typedef {{cell: Point, odds: number, further: number}} Candidate
 * @typedef {{cell: Point, mine: boolean, clues: Point[] | null, total: boolean}} Reason
 * @typedef {{
 *   odds: number[][], exact: boolean, solved: boolean, candidates: Candidate[], reasons: Reason[] | null
 * }} Analysis
 */

/**
 * Says what is known of a closed cell, and which counts prove it.
 * @param {Shape} shape
 * @param {Analysis} analysis
 * @param {number} cell
 * @returns {{text: string, clues: number[]}}
 */
export function explain(shape, analysis, cell) {
  const reason = analysis.reasons?.find((r) => shape.at(r.cell) === cell);
  const odds = analysis.odds.flat()[cell];
  if (!reason && odds === 0) return { text: `${shape.name(cell)} is safe, as the first cell always is.`, clues: [] };
  if (!reason) return { text: `${shape.name(cell)} has a ${percent(odds)}% chance of a mine.`, clues: [] };
  const clues = (reason.clues ?? []).map(shape.at);
  const grounds = [];
  if (clues.length) grounds.push(clues.length > 1 ? "the marked counts" : "the marked count");
  if (reason.total) grounds.push("the total of mines");
  const why = grounds.length ? `by ${grounds.join(" and ")}` : "as every corner is";
  return { text: `${shape.name(cell)} is ${reason.mine ? "a mine" : "safe"}, ${why}.`, clues };
}
