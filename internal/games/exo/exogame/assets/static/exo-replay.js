// An E-XO game, with the champion's review of it.

import { byId, given, link, make, say } from "./dom.js";
import { Engine, onSite } from "./engine.js";
import { ExoBoard, moveLink } from "./exo-board.js";
import { drawGraph } from "./exo-graph.js";
import { inWords } from "./exo-outlook.js";
import { parseMoves, SIDES, writeMoves } from "./exo-rules.js";
import { markCurrent, Stepper } from "./stepper.js";

/**
 * @typedef {import("./exo-outlook.js").Outlook} Outlook
 * @typedef {{column: number}} Line
 * @typedef {{move: number, grade: string, mark: string, best: Outlook, played: Outlook, held: Line[]}} Judgement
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

/**
 * Returns up to three columns that were better than a move, the best first. More would hide the advice.
 * @type {(move: number) => number[]}
 */
const betterThan = (move) => judgementOf(move)?.held.slice(0, 3).map((line) => line.column) ?? [];

/** @param {number} at */
function describe(at) {
  if (!at) return "The empty board. Step with the arrow keys.";
  const judgement = judgementOf(at);
  const played = `Move ${at}: ${players[(at - 1) % 2]} in column ${moves[at - 1] + 1}`;
  if (board.position.five.length) return `${played} (${SIDES[(at - 1) % 2]} have won).`;
  if (!judgement) return `${played}${at <= game.opening ? ", given by the opening" : ""}.`;
  const [before, after] = [judgement.best, judgement.played].map((outlook) => inWords(outlook, (at - 1) % 2));
  if (!judgement.grade) return `${played} (${after}).`;
  const held = betterThan(at).join(" or ");
  const article = judgement.grade === "inaccuracy" ? "an" : "a";
  const verdict = at === review.losing ? "lost the game" : `was ${article} ${judgement.grade}`;
  return `${played} ${verdict} (${after}). Column ${held} was better (${before}).`;
}

/**
 * Seats the visitor as the loser, who has something to mend. If the move that is shown is
 * a bad one of theirs, or the game is over, they start before it.
 * @param {number} at
 */
function playLink(at) {
  const you = { a: 1, b: 0 }[game.result] ?? at % 2;
  const isOwnMove = (at - 1) % 2 === you;
  let kept = isOwnMove && judgementOf(at)?.grade ? at - 1 : at;
  if (board.position.over) kept = (review.losing || at - Number(!isOwnMove)) - 1;
  return link("/play/exo", { moves: writeMoves(moves.slice(0, kept)), you: "ab"[you] });
}

/** @param {number} at */
function show(at) {
  board.show(moves.slice(0, at), betterThan(at).map((column) => column - 1));
  say(describe(at));
  markCurrent(list, at);
  moveCursor?.(at);
  if (!onSite) return;
  byId("analyse", HTMLAnchorElement).href = `${link("/analysis/exo", { moves: game.moves })}#${at}`;
  byId("play", HTMLAnchorElement).href = playLink(at);
}

function listMoves() {
  list.replaceChildren(...moves.map((column, i) => moveLink(column, i, judgementOf(i + 1)?.mark)));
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
  const engine = new Engine((...problem) => summary.replaceChildren(...problem));
  const question = { kind: "exo-review", moves: game.moves, opening: game.opening, result: game.result };
  const answer = await engine.ask(question);
  if (!answer) return;
  review = answer;
  moveCursor = drawGraph(byId("graph", HTMLElement), chancesOfCrosses(), review.losing, (at) => stepper.go(at));
  const losingMove = make("a", { href: `#${review.losing}` }, `Move ${review.losing} lost the game.`);
  summary.replaceChildren(review.losing ? losingMove : "No move is proven to have lost it.");
  listMoves();
  show(stepper.at);
}

const stepper = new Stepper(() => moves.length, show);
listMoves();
stepper.start(moves.length);
if (onSite) await addReview();
