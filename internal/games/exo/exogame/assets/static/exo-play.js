// A game against the champion.

import { byId, given, link, parameter, say, setAddress } from "./dom.js";
import { Engine } from "./engine.js";
import { ExoBoard } from "./exo-board.js";
import { inWords } from "./exo-outlook.js";
import { parseMoves, writeMoves } from "./exo-rules.js";

let moves = parseMoves(given().moves);
const board = byId("board", ExoBoard);
const level = byId("level", HTMLSelectElement);
const side = byId("side", HTMLSelectElement);
const hint = byId("hint", HTMLButtonElement);
const undo = byId("undo", HTMLButtonElement);
const engine = new Engine(say);

const isOurTurn = () => moves.length % 2 === Number(side.value);

/** Shows the position, and lets the champion move if it is to. */
async function advance() {
  engine.forget();
  board.show(moves);
  const { over, five } = board.position;
  const written = writeMoves(moves);
  hint.disabled = over || !isOurTurn();
  undo.disabled = moves.length <= Number(side.value);
  const parameters = { moves: written, you: "ab"[Number(side.value)] };
  setAddress(link("", parameters));
  const review = byId("review", HTMLAnchorElement);
  review.href = link("/replay/exo", parameters);
  review.classList.toggle("primary", over);

  if (over && !five.length) {
    say("A draw: the board is full.");
  } else if (over) {
    say(isOurTurn() ? "The champion has won. The review shows where it went wrong." : "You have won!");
  } else if (isOurTurn()) {
    say(moves.length ? `The champion played column ${moves[moves.length - 1] + 1}. Your move.` : "Your move.");
  } else {
    say("The champion is thinking…");
    const column = await engine.ask({ kind: "exo-move", moves: written, level: Number(level.value) }, 250);
    if (column) play(column - 1);
  }
}

/** @param {number} column */
function play(column) {
  moves.push(column);
  advance();
}

board.onDrop((column) => {
  if (isOurTurn()) play(column);
});

hint.onclick = async () => {
  say("Thinking…");
  const analysis = await engine.ask({ kind: "exo-analysis", moves: writeMoves(moves) });
  const best = analysis?.lines[0];
  if (!best) return;
  board.show(moves, [best.column - 1]);
  say(`Try column ${best.column} (${inWords(best, moves.length % 2)}).`);
};

undo.onclick = () => {
  moves = moves.slice(0, isOurTurn() ? -2 : -1);
  advance();
};

// The old game stays in the browser's history.
byId("new", HTMLButtonElement).onclick = () => location.assign(link("", { you: "ab"[Number(side.value)] }));

// The game goes on with the sides changed, unless it has only the champion's first move.
side.onchange = () => {
  if (moves.length === 1 && side.value === "0") moves = [];
  side.blur(); // the digits are for the board
  advance();
};

level.value = localStorage.getItem("exo-level") ?? level.value;
level.onchange = () => {
  localStorage.setItem("exo-level", level.value);
  level.blur(); // the digits are for the board
};
// The visitor plays the side that the address names, or else the side to move.
side.value = String({ a: 0, b: 1 }[parameter("you")] ?? moves.length % 2);
advance();
