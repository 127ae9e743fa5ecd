// A game of Mines, on a field that the champion then plays too. Nothing is at stake, so the page holds the field.

import { byId, count, given, link, make, say } from "./dom.js";
import { Engine } from "./engine.js";
import { explain } from "./mines-advice.js";
import { MinesBoard } from "./mines-board.js";
import { Field } from "./mines-rules.js";

const field = new Field(given().layout);
const board = new MinesBoard(field);
const heat = byId("heat", HTMLInputElement);
const hint = byId("hint", HTMLButtonElement);
const engine = new Engine(say);
const squares = field.squaresAfter([]);
/** @type {number[]} */
const moves = [];

const hits = () => moves.filter((cell) => field.mined[cell]).length;
const safeLeft = () => field.cells - field.mines - moves.length + hits();
/** The flags may be wrong, so the champion is not shown them. */
const position = () => field.write(field.mines, field.squaresAfter(moves));

/** @type {(cells: number[], by: string) => string} */
const replayOf = (cells, by) => link("/replay/mines", { field: String(field), cells: cells.join("."), by });

/**
 * Opens a cell. By the rules each cell around a 0 is a move of its own, and here they are made at once.
 * @param {number} cell
 */
function open(cell) {
  if (squares[cell] !== "." || !safeLeft()) return;
  moves.push(cell);
  squares[cell] = field.reveal(cell);
  if (field.mined[cell]) say(`${field.name(cell)} was a mine. Its count is a clue like any other.`);
  if ("0a".includes(squares[cell])) field.neighbours(cell).forEach(open);
}

/** @param {number} cell */
function press(cell) {
  if (!safeLeft()) return;
  const around = field.neighbours(cell);
  const known = around.filter((other) => squares[other] === "F" || (field.mined[other] && squares[other] !== "."));
  say("");
  if (!".F".includes(squares[cell])) {
    if (known.length === around.filter((other) => field.mined[other]).length) around.forEach(open);
  } else if (byId("flagging", HTMLInputElement).checked) {
    flag(cell);
  } else {
    open(cell);
  }
  show();
  if (!safeLeft()) compare();
}

/** @param {number} cell */
function flag(cell) {
  squares[cell] = { ".": "F", F: "." }[squares[cell]] ?? squares[cell];
}

async function show() {
  engine.forget();
  board.show({ squares, buried: safeLeft() ? undefined : field.mined });
  byId("hits", HTMLElement).textContent = String(hits());
  byId("left", HTMLElement).textContent = String(safeLeft());
  hint.disabled = !safeLeft();
  if (!heat.checked || !safeLeft()) return;
  const answer = await engine.ask({ kind: "mines-odds", board: position() });
  if (answer) board.show({ squares, odds: answer.odds.flat() });
}

async function compare() {
  say("The field is clear. Now the champion plays it…");
  const rival = new Engine((problem) => say(problem, " ", make("button", { onclick: compare }, "Try again")));
  const level = Number(byId("level", HTMLSelectElement).value);
  const theirs = await rival.ask({ kind: "mines-game", board: String(field), level });
  if (!theirs) return;
  const verdict = ["You win!", "A draw.", "The champion wins."][Math.sign(hits() - theirs.score) + 1];
  const scores = `You hit ${count(hits(), "mine")}, and the champion ${theirs.score}.`;
  say(make("strong", {}, verdict), ` ${scores} The review tells skill from luck.`);
  byId("theirs", HTMLElement).textContent = theirs.score;
  byId("review", HTMLAnchorElement).href = replayOf(moves, "you");
  byId("rival", HTMLAnchorElement).href = replayOf(theirs.cells.map(field.at), "champion");
  byId("after", HTMLElement).hidden = false;
}

hint.onclick = async () => {
  say("Thinking…");
  /** @type {import("./mines-advice.js").Analysis | undefined} */
  const analysis = await engine.ask({ kind: "mines-analysis", board: position() });
  if (!analysis) return;
  const [best] = analysis.candidates;
  const { text, clues } = explain(field, analysis, field.at(best.cell));
  say(best.odds ? `No cell is safe. The best guess: ${text}` : text);
  const odds = heat.checked ? analysis.odds.flat() : undefined;
  board.show({ squares, odds, ringed: field.at(best.cell), pointed: clues });
};

heat.onchange = show;
board.listen({
  press,
  type(cell, key) {
    if (key !== "f") return false;
    flag(cell);
    show();
    return true;
  },
});
show();
