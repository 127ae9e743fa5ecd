// A board on which both sides are moved by hand, with the champion's view of each position.

import { byId, given, link, make, say, setAddress } from "./dom.js";
import { Engine } from "./engine.js";
import { ExoBoard, moveLink } from "./exo-board.js";
import { parseMoves, SIDES, writeMoves } from "./exo-rules.js";
import { markCurrent, Stepper } from "./stepper.js";

/** @typedef {{column: number, line: string, text: string, chance: number}} Line */

let moves = parseMoves(given().moves);
const board = byId("board", ExoBoard);
const list = byId("moves", HTMLElement);
const lines = byId("lines", HTMLElement);
const engine = new Engine(say);
const stepper = new Stepper(() => moves.length, show);

/** @param {number} column */
function drop(column) {
  if (moves[stepper.at] !== column) moves = [...moves.slice(0, stepper.at), column];
  listMoves();
  stepper.go(stepper.at + 1);
}

function listMoves() {
  list.replaceChildren(...moves.map((column, i) => moveLink(column, i)));
}

/** @param {number} forCrosses */
function balance(forCrosses) {
  byId("balance", HTMLElement).style.setProperty("--share", `${100 * forCrosses}%`);
}

/** @param {number} at */
async function show(at) {
  const played = moves.slice(0, at);
  board.show(played);
  markCurrent(list, at);
  lines.replaceChildren();
  setAddress(`${link("", { moves: writeMoves(moves) })}#${at}`);
  byId("typed", HTMLInputElement).value = at ? writeMoves(played) : "";
  byId("play", HTMLAnchorElement).href = link("/play/exo", { moves: writeMoves(played) });

  const { turn, over, five } = board.position;
  if (over) {
    engine.forget();
    balance(five.length ? turn : 0.5);
    say(five.length ? `${SIDES[1 - turn]} have won.` : "A draw: the board is full.");
    return;
  }
  say(`${SIDES[turn]} to move. Thinking…`);
  /** @type {{depth: number, lines: Line[]} | undefined} */
  const answer = await engine.ask({ kind: "exo-analysis", moves: writeMoves(played) }, 120);
  if (!answer) return;
  const [best] = answer.lines;
  board.show(played, [best.column - 1]);
  balance(turn ? 1 - best.chance : best.chance);
  say(`${SIDES[turn]} to move. Column ${best.column} is best (${best.text}), at depth ${answer.depth}.`);
  lines.replaceChildren(...answer.lines.map(lineButton));
}

/** @param {Line} line */
function lineButton({ column, text, line }) {
  const content = [make("b", {}, String(column)), make("span", {}, text), make("code", {}, line)];
  return make("li", {}, make("button", { onclick: () => drop(column - 1) }, ...content));
}

board.onDrop(drop);
listMoves();
stepper.start(moves.length);
