// A position that is set up by hand, with its odds, its proofs and the best guesses.

import { byId, given, link, make, say, setAddress } from "./dom.js";
import { Engine } from "./engine.js";
import { explain } from "./mines-advice.js";
import { MinesBoard } from "./mines-board.js";
import { MINE_SQUARES, Shape } from "./mines-rules.js";

/**
 * Reads a position that can be drawn, even if its counts cannot be right.
 * @param {string} text
 */
function read(text) {
  const MOST_CELLS = 10000;
  const [header, ...rows] = text.trim().split("\n");
  const [width, height, mines] = header.split(" ").map(Number);
  const isWhole = rows.length === height && rows.every((row) => row.length === width && /^[.F0-8a-i]+$/.test(row));
  if (!isWhole || !(width * height <= MOST_CELLS) || !Number.isInteger(mines)) return undefined;
  return { shape: new Shape(width, height, given().rules), mines, squares: [...rows.join("")] };
}

const loaded = read(given().position);
const { shape, squares } = loaded ?? { shape: new Shape(1, 1), squares: ["."] };
let mines = loaded?.mines ?? 0;
const total = byId("total", HTMLInputElement);
const board = new MinesBoard(shape);
const table = byId("candidates", HTMLTableElement);
const typed = byId("typed", HTMLTextAreaElement);
const engine = new Engine((...problem) => say(make("span", { className: "bad" }, ...problem)));
/** @type {import("./mines-advice.js").Analysis | undefined} */
let analysis;

/** @param {number} chance */
const percentage = (chance) => `${(100 * chance).toFixed(1)}%`;

function draw() {
  const best = analysis?.candidates[0];
  const why = analysis && squares[board.chosen] === "." ? explain(shape, analysis, board.chosen) : undefined;
  board.show({ squares, odds: analysis?.odds.flat(), ringed: best && shape.at(best.cell), pointed: why?.clues });
  byId("reason", HTMLElement).textContent = why?.text ?? "";
}

async function study() {
  const position = shape.write(mines, squares);
  analysis = undefined;
  table.hidden = true;
  draw();
  say("Thinking…");
  analysis = await engine.ask({ kind: "mines-analysis", board: position, rules: shape.rules }, 200) ?? analysis;
  if (!analysis) return;
  draw();
  const [best] = analysis.candidates;
  if (!best) {
    say("The game is over: every safe cell is open.");
    return;
  }
  const move = shape.name(shape.at(best.cell));
  const safety = best.odds ? "a guess" : "which is safe";
  const outlook = shape.endsAtMine
    ? `The chance to win is ${percentage(1 - best.further)}`
    : `Expect ${best.further.toFixed(2)} further mines`;
  say(
    `The best move is ${move}, ${safety}. ${outlook} `,
    analysis.solved ? "with perfect play." : "(an estimate).",
    analysis.exact ? "" : " The odds are estimates too.",
  );
  table.hidden = !best.odds;
  table.tBodies[0].replaceChildren(...analysis.candidates.slice(0, 6).map(candidateRow));
}

/** @param {import("./mines-advice.js").Candidate} candidate */
function candidateRow({ cell, odds, further }) {
  const columns = [
    make("td", {}, shape.name(shape.at(cell))),
    make("td", { className: "number" }, percentage(odds)),
    make("td", { className: "number" }, shape.endsAtMine ? percentage(1 - further) : further.toFixed(3)),
  ];
  return make("tr", {}, ...columns);
}

/**
 * Returns what a key makes of a square. M turns a count into a mine with that count, and back.
 * @type {(square: string, key: string) => string | undefined}
 */
function retype(square, key) {
  const around = MINE_SQUARES.indexOf(square);
  if (/^[0-8]$/.test(key)) return around >= 0 ? MINE_SQUARES[Number(key)] : key;
  if (key === "m") return around >= 0 ? String(around) : MINE_SQUARES[Number(square) || 0];
  if (key === "f") return square === "F" ? "." : "F";
  return ["delete", "backspace", "."].includes(key) ? "." : undefined;
}

/** @type {(cell: number, key: string) => boolean} */
function type(cell, key) {
  const square = retype(squares[cell], key);
  if (!square) return false;
  squares[cell] = square;
  changed();
  return true;
}

function changed() {
  typed.value = shape.write(mines, squares);
  setAddress(link("", { position: typed.value, ...shape.inAddress }));
  document.querySelector("main > .problem")?.remove(); // it was about the position as it was loaded
  study();
}

function changeTotal() {
  if (!total.reportValidity() || total.valueAsNumber === mines) return;
  mines = total.valueAsNumber;
  changed();
}

const keys = [...[..."012345678"].map((digit) => [digit, digit]), ["m", "✸ Hit"], ["f", "⚑ Mine"], [".", "Closed"]];
const buttons = keys.map(([key, label]) => make("button", { onclick: () => type(board.chosen, key) }, label));
byId("palette", HTMLElement).append(...buttons);
board.listen({ choose: draw, type });
if (loaded) {
  total.valueAsNumber = mines;
  total.onchange = changeTotal;
  total.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // it would ask for a new board
    changeTotal();
  };
  typed.value ||= shape.write(mines, squares);
  study();
} else {
  document.querySelector(".stage")?.replaceChildren();
  say("There is no board to show. Correct the position below, and load it again.");
}
