// An E-XO game, with the champion's review of it.

import { byId, given, link, make, say } from "./dom.js";
import { Engine, onSite } from "./engine.js";
import { ExoBoard, moveLink } from "./exo-board.js";
import { drawGraph } from "./exo-graph.js";
import { parseMoves, writeMoves } from "./exo-rules.js";
import { markCurrent, Stepper } from "./stepper.js";

/**
 * @typedef {{text: string, chance: number}} Outlook  for the side that moves
 * @typedef {{move: number, best: Outlook, played: Outlook, held: {column: number}[]}} Judgement
 */

/** @type {{moves: string, opening: number, result: string, a: string, b: string}} */
const game = given();
const players = [game.a, game.b];
const moves = parseMoves(game.moves);
const board = byId("board", ExoBoard);
const list = byId("moves", HTMLElement);
const summary = byId("summary", HTMLElement);
/** @type {{moves: Judgement[], losing: number}} */
let review = { moves: [], losing: 0 };
/** @type {((at: number) => void) | undefined} */
let moveCursor;

/** @type {(move: number) => Judgement | undefined} */
const judgementOf = (move) => review.moves.find((j) => j.move === move);

/** @param {number} move */
function markOf(move) {
  if (move === review.losing) return "??";
  return judgementOf(move)?.held.length ? "?" : "";
}

/** @param {number} at */
function describe(at) {
  if (!at) return "The empty board. Step with the arrow keys.";
  const judgement = judgementOf(at);
  const played = `Move ${at}: ${players[(at - 1) % 2]} in column ${moves[at - 1] + 1}`;
  if (!judgement) return `${played}${at <= game.opening ? ", given by the opening" : ""}.`;
  const held = judgement.held.map((line) => line.column).join(" or ");
  if (!held) return `${played} (${judgement.played.text}).`;
  const verdict = at === review.losing ? "lost the game" : "was a mistake";
  return `${played} ${verdict} (${judgement.played.text}). Column ${held} was better (${judgement.best.text}).`;
}

/** @param {number} at */
function show(at) {
  board.show(moves.slice(0, at), judgementOf(at)?.held.map((line) => line.column - 1));
  say(describe(at));
  markCurrent(list, at);
  moveCursor?.(at);
  if (!onSite) return;
  byId("analyse", HTMLAnchorElement).href = `${link("/analysis/exo", { moves: game.moves })}#${at}`;
  byId("play", HTMLAnchorElement).href = link("/play/exo", { moves: writeMoves(moves.slice(0, at)) });
}

function listMoves() {
  list.replaceChildren(...moves.map((column, i) => moveLink(column, i, markOf(i + 1))));
}

/** Returns the crosses' chance before the first move, and after each. */
function chancesOfCrosses() {
  return Array.from({ length: moves.length + 1 }, (_, at) => {
    const chance = judgementOf(at)?.played.chance ?? 0.5;
    return at % 2 ? chance : 1 - chance;
  });
}

async function addReview() {
  summary.textContent = "The champion is reviewing the game…";
  const engine = new Engine((problem) => summary.replaceChildren(problem));
  const question = { kind: "exo-review", moves: game.moves, opening: game.opening, result: game.result };
  const answer = await engine.ask(question);
  if (!answer) return;
  review = answer;
  moveCursor = drawGraph(byId("graph", HTMLElement), chancesOfCrosses(), review.losing, (at) => stepper.go(at));
  const losingMove = make("a", { href: `#${review.losing}` }, `Move ${review.losing} lost the game.`);
  summary.replaceChildren(review.losing ? losingMove : "No single move decided it.");
  listMoves();
  show(stepper.at);
}

const stepper = new Stepper(() => moves.length, show);
listMoves();
stepper.start(moves.length);
if (onSite) await addReview();
