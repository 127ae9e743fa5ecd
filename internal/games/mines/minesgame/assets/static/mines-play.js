// A game of Mines, on a field that the champion then plays too. Nothing is at stake, so the address holds it all.

import { byId, count, given, link, make, parameter, say, setAddress } from "./dom.js";
import { Engine } from "./engine.js";
import { explain } from "./mines-advice.js";
import { MinesBoard } from "./mines-board.js";
import { Field } from "./mines-rules.js";

const field = new Field(given().layout, given().rules);
const { rules } = field;
const board = new MinesBoard(field);
const heat = byId("heat", HTMLInputElement);
const hint = byId("hint", HTMLButtonElement);
const engine = new Engine(say);

/** @param {string} name  of a list in the address */
function cellsIn(name) {
  const numbers = given().isRefused ? [] : parameter(name).match(/\d+/g) ?? [];
  return [...new Set(numbers.map(Number))].filter((cell) => cell < field.cells);
}

const moves = cellsIn("cells");
const squares = field.squaresAfter(moves);
cellsIn("flags").forEach(flag);

const hits = () => moves.filter((cell) => field.mined[cell]).length;
const flags = () => squares.flatMap((square, cell) => (square === "F" ? cell : []));
const safeLeft = () => field.cells - field.mines - moves.length + hits();
const isLost = () => field.endsAtMine && hits() > 0;
const isOver = () => !safeLeft() || isLost();
/** The flags may be wrong, so the champion is not shown them. */
const position = () => field.write(field.mines, field.squaresAfter(moves));

/** @type {(played: Field, cells: number[], by: string) => string} */
const replayOf = (played, cells, by) =>
  link("/replay/mines", { field: String(played), cells: cells.join("."), by, ...field.inAddress });

/**
 * Opens a cell. By the rules each cell around a 0 is a move of its own, and here they are made at once.
 * @param {number} cell
 */
function open(cell) {
  if (squares[cell] !== "." || isOver()) return;
  if (!moves.length) field.spare(cell);
  moves.push(cell);
  squares[cell] = field.reveal(cell);
  if (isLost()) return;
  if (field.mined[cell]) say(`${field.name(cell)} was a mine. Its count is a clue like any other.`);
  if ("0a".includes(squares[cell])) field.neighbours(cell).forEach(open);
}

/** @param {number} cell */
function press(cell) {
  if (isOver()) return;
  const around = field.neighbours(cell);
  const known = around.filter((other) => squares[other] === "F" || (field.mined[other] && squares[other] !== "."));
  say("");
  if (!".F".includes(squares[cell])) {
    if (known.length === around.filter((other) => field.mined[other]).length) around.forEach(open);
  } else if (byId("flagging", HTMLInputElement).checked) {
    flag(cell);
  } else if (squares[cell] === "F") {
    say(`${field.name(cell)} has your flag. Lift it to open the cell.`);
  } else {
    open(cell);
  }
  show();
  if (isOver()) compare();
}

/** @param {number} cell */
function flag(cell) {
  squares[cell] = { ".": "F", F: "." }[squares[cell]] ?? squares[cell];
}

async function show() {
  engine.forget();
  board.show({ squares, buried: isOver() ? field.mined : undefined });
  byId("hits", HTMLElement).textContent = String(hits());
  byId("left", HTMLElement).textContent = String(safeLeft());
  byId("mines-left", HTMLElement).textContent = String(safeLeft() && field.mines - hits() - flags().length);
  setAddress(link("", { field: String(field), cells: moves.join("."), flags: flags().join("."), ...field.inAddress }));
  hint.disabled = isOver();
  if (!heat.checked || isOver()) return;
  const answer = await engine.ask({ kind: "mines-odds", board: position(), rules });
  if (answer) board.show({ squares, odds: answer.odds.flat() });
}

/** @param {number} score */
const ending = (score) => (score ? "hit a mine" : "cleared the field");

async function compare() {
  say(isLost() ? "That was a mine." : "The field is clear.", " Now the champion plays it…");
  const level = Number(byId("level", HTMLSelectElement).value);
  const theirs = await new Engine(say).ask({ kind: "mines-game", board: String(field), rules, level });
  if (!theirs) return;
  const verdict = ["You win!", "A draw.", "The champion wins."][Math.sign(hits() - theirs.score) + 1];
  const scores = field.endsAtMine
    ? `You ${ending(hits())}, and the champion ${ending(theirs.score)}.`
    : `You hit ${count(hits(), "mine")}, and the champion ${theirs.score}.`;
  say(make("strong", {}, verdict), ` ${scores} The review tells skill from luck.`);
  byId("theirs", HTMLElement).textContent = theirs.score;
  byId("review", HTMLAnchorElement).href = replayOf(field, moves, "you");
  const theirField = new Field(theirs.layout, rules); // its first cell may have moved a mine
  byId("rival", HTMLAnchorElement).href = replayOf(theirField, theirs.cells.map(field.at), "champion");
  byId("after", HTMLElement).hidden = false;
}

hint.onclick = async () => {
  say("Thinking…");
  /** @type {import("./mines-advice.js").Analysis | undefined} */
  const analysis = await engine.ask({ kind: "mines-analysis", board: position(), rules });
  if (!analysis) return;
  const [best] = analysis.candidates;
  const { text, clues } = explain(field, analysis, field.at(best.cell));
  const advice = best.odds ? `No cell is safe. The best guess: ${text}` : text;
  const aboutFlag = best.odds ? " Lift your flag to open it." : " Your flag on it is wrong: lift it.";
  say(advice, squares[field.at(best.cell)] === "F" ? aboutFlag : "");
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
if (moves.length && isOver()) compare();
