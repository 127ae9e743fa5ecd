// A board on which both sides are moved by hand, with the champion's view of each position.

import { afterClick, byId, given, link, make, parameter, reveal, say, setAddress } from "./dom.js";
import { Engine } from "./engine.js";
import { ExoBoard } from "./exo-board.js";
import { forCrosses, inWords } from "./exo-outlook.js";
import { explain, lettersOf } from "./exo-pairing.js";
import { legalMoves, parseMoves, SIDES, writeMoves } from "./exo-rules.js";
import { Variations } from "./exo-variations.js";
import { Stepper } from "./stepper.js";

/** @typedef {{column: number, line: string} & import("./exo-outlook.js").Outlook} Line */

/** The efforts that are asked for in turn, each with the milliseconds that the reader must stay first. */
const ROUNDS = Object.entries({ quick: 100, usual: 100, deep: 600 });

const board = byId("board", ExoBoard);
const tree = byId("tree", HTMLElement);
const lines = byId("lines", HTMLElement);
const typed = byId("typed", HTMLInputElement);
const proof = byId("proof", HTMLElement);
const threats = byId("threats", HTMLInputElement);
const promote = byId("promote", HTMLButtonElement);
const cut = byId("cut", HTMLButtonElement);
const engine = new Engine(say);

const variations = new Variations();
variations.add(parseMoves(given().moves));
for (const written of parameter("also").split(".")) variations.add(legalMoves(written));
/** The index of the line that the steps follow. */
let current = variations.lines[Number(parameter("line"))] ? Number(parameter("line")) : 0;
const stepper = new Stepper(() => variations.lines[current].length, show);

const played = () => variations.lines[current].slice(0, stepper.at);

/** @param {number[]} moves */
function goTo(moves) {
  current = variations.add(moves, current);
  stepper.go(moves.length);
}

function address() {
  const [main, ...sides] = variations.lines.map(writeMoves);
  const parameters = { moves: main, ...(sides.length && { also: sides.join("."), line: String(current) }) };
  return `${link("", parameters)}#${stepper.at}`;
}

/** @type {(share: number, words: string) => void} */
function showBalance(share, words) {
  const bar = byId("balance", HTMLElement);
  bar.style.setProperty("--share", `${100 * share}%`);
  bar.ariaValueNow = String(Math.round(100 * share));
  bar.ariaValueText = words;
  byId("outlook", HTMLElement).textContent = words;
}

function show() {
  const moves = played();
  board.showsThreats = threats.checked;
  board.show(moves);
  const hadFocus = tree.contains(document.activeElement);
  tree.replaceChildren(...variations.draw(moves, goTo));
  const marked = tree.querySelector("[aria-current]");
  if (marked) reveal(tree, marked);
  if (hadFocus && marked instanceof HTMLElement) marked.focus({ preventScroll: true });
  lines.replaceChildren();
  proof.textContent = "";
  promote.disabled = current === 0;
  cut.disabled = !moves.length;
  setAddress(address());
  typed.value = moves.length ? writeMoves(moves) : "";
  byId("play", HTMLAnchorElement).href = link("/play/exo", { moves: writeMoves(moves) });

  const { turn, over, five } = board.position;
  if (!over) {
    deepen(moves);
    return;
  }
  engine.forget();
  const result = five.length ? `${SIDES[1 - turn]} have won` : "A draw: the board is full";
  showBalance(five.length ? turn : 0.5, result);
  say(`${result}.`);
}

/**
 * Asks for ever deeper analyses, until the reader moves on or all is proven.
 * @param {number[]} moves
 */
async function deepen(moves) {
  const { position } = board;
  const { turn } = position;
  say(`${SIDES[turn]} to move. Thinking…`);
  for (const [effort, delay] of ROUNDS) {
    /** @type {{depth: number, lines: Line[], pairing: import("./exo-pairing.js").Pairing | null} | undefined} */
    const answer = await engine.ask({ kind: "exo-analysis", moves: writeMoves(moves), effort }, delay);
    await afterClick();
    if (!answer || board.position !== position) return;
    const [best] = answer.lines;
    const isLast = effort === "deep" || answer.lines.every((line) => line.proven);
    board.hint([best.column - 1]);
    showBalance(forCrosses(best, turn), inWords(best, turn));
    const advice = `${SIDES[turn]} to move. Column ${best.column} is best, at depth ${answer.depth}.`;
    say(advice, isLast ? "" : " Deepening…");
    lines.replaceChildren(...answer.lines.map((line) => lineItem(moves, line)));
    if (answer.pairing) {
      proof.textContent = explain(answer.pairing, turn);
      board.write(lettersOf(answer.pairing, position.columns));
    }
    if (isLast) return;
  }
}

/**
 * @param {number[]} before
 * @param {Line} line
 */
function lineItem(before, line) {
  const expected = parseMoves(line.line);
  const buttons = expected.map((column, i) => make("button", {
    className: "ab"[(before.length + i) % 2],
    ariaLabel: `Play ${expected.slice(0, i + 1).map((move) => move + 1).join(", ")}`,
    onclick: () => goTo([...before, ...expected.slice(0, i + 1)]),
  }, String(column + 1)));
  return make("li", {}, make("span", {}, inWords(line, before.length % 2)), make("div", {}, ...buttons));
}

promote.onclick = () => {
  variations.promote(current);
  current = 0;
  show();
};

cut.onclick = () => {
  const moves = played();
  history.pushState(null, "", address()); // so that Back undoes it
  variations.cut(moves);
  current = 0;
  goTo(moves.slice(0, -1));
};

// The address holds the whole tree, so an earlier one is simply read again.
addEventListener("popstate", () => location.reload());
threats.onchange = show;
board.onDrop((column) => goTo([...played(), column]));
stepper.start(variations.lines[current].length);
