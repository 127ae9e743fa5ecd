// A game of Mines, with the odds at each move, and the split of its score into skill and luck.

import { byId, count, given, link, make, percent, say } from "./dom.js";
import { Engine, onSite } from "./engine.js";
import { MinesBoard } from "./mines-board.js";
import { Field } from "./mines-rules.js";
import { markCurrent, Stepper } from "./stepper.js";

/**
 * @typedef {import("./mines-rules.js").Point} Point
 * @typedef {{
 *   move: number, cell: Point, odds: number, hit: boolean, needless: number, better?: Point, better_odds?: number
 * }} Gamble
 * @typedef {{unavoidable: number, needless: number, luck: number, forfeit: number, gambles: Gamble[]}} Review
 */

/** @type {{layout: string[], rules?: import("./mines-rules.js").Rules, moves?: Point[], score: number}} */
const game = given();
const field = new Field(game.layout, game.rules);
const { rules } = field;
const cells = game.moves ?? [];
const moves = cells.map(field.at);
const board = new MinesBoard(field);
const list = byId("guesses", HTMLElement);
const split = byId("split", HTMLElement);
const slider = byId("slider", HTMLInputElement);
const heat = byId("heat", HTMLInputElement);
const truth = byId("truth", HTMLInputElement);
const engine = new Engine(say);
/** @type {Gamble[]} */
let gambles = [];
/**
 * The odds of the position last answered. They stay until the next come, so that stepping does not flicker.
 * @type {number[] | undefined}
 */
let odds;
let oddsAt = 0;

/** @type {(at: number, gamble: Gamble | undefined) => string} */
function describe(at, gamble) {
  const hits = count(moves.slice(0, at).filter((cell) => field.mined[cell]).length, "mine");
  if (at === moves.length) return `The end, after ${count(at, "move")} and ${hits}.`;
  const next = `Move ${at + 1} of ${moves.length} opens ${field.name(moves[at])}`;
  if (!gamble) return `${next}. So far: ${hits}.`;
  const guess = `${next}, a guess at ${percent(gamble.odds)}% that ${gamble.hit ? "hits a mine" : "is safe"}.`;
  if (!gamble.better) return guess;
  const comparison = gamble.better_odds ? `better, at ${percent(gamble.better_odds)}%` : "surely safe";
  return `${guess} ${field.name(field.at(gamble.better))} was ${comparison}.`;
}

/** @param {number} at */
async function show(at) {
  const squares = field.squaresAfter(moves.slice(0, at));
  const position = field.write(field.mines, squares);
  const gamble = gambles.find((g) => g.move === at + 1);
  const draw = () => board.show({
    squares,
    odds: heat.checked && Math.abs(at - oddsAt) <= 1 ? odds : undefined,
    buried: truth.checked ? field.mined : undefined,
    ringed: moves[at],
    pointed: gamble?.better && [field.at(gamble.better)],
  });
  draw();
  say(describe(at, gamble));
  markCurrent(list, at);
  slider.valueAsNumber = at;
  if (!onSite) return;
  byId("analyse", HTMLAnchorElement).href = link("/analysis/mines", { position, ...field.inAddress });
  if (!heat.checked) {
    engine.forget();
    return;
  }
  const answer = await engine.ask({ kind: "mines-odds", board: position, rules }, 40);
  if (!answer) return;
  odds = answer.odds.flat();
  oddsAt = at;
  draw();
}

/** @param {Review} review */
function showSplit({ unavoidable, needless, luck, forfeit }) {
  /** @type {[string, number, string][]} */
  const parts = [
    ["Unavoidable risk", unavoidable, "soft"],
    ["Needless risk", needless, "bad"],
    luck > 0 ? ["Bad luck", luck, "n5"] : ["Good luck", luck, "good"],
  ];
  if (forfeit) parts.push(["Not finishing", forfeit, "bad"]);
  const most = Math.max(...parts.map(([, mines]) => Math.abs(mines)), 1);
  split.className = "split";
  split.replaceChildren(...parts.flatMap(([name, mines, tone]) => {
    const bar = make("i", { className: tone });
    bar.style.setProperty("--share", `${(100 * Math.abs(mines)) / most}%`);
    return [make("span", {}, name), bar, make("b", {}, mines.toFixed(2))];
  }));
}

/** @param {Gamble} gamble */
function gambleLink({ move, cell, odds, hit, better }) {
  const outcome = hit ? make("b", {}, "✸ mine") : "safe";
  const remark = better ? make("span", { className: "bad" }, " needless") : "";
  const content = [
    make("small", {}, String(move)),
    make("span", {}, field.name(field.at(cell))),
    make("span", {}, `${percent(odds)}%`),
    make("span", {}, outcome, remark),
  ];
  return make("li", {}, make("a", { href: `#${move - 1}` }, ...content));
}

async function addReview() {
  split.textContent = "The champion is reviewing the game…";
  const reviewer = new Engine((...problem) => split.replaceChildren(...problem));
  /** @type {Review | undefined} */
  const review = await reviewer.ask({ kind: "mines-review", board: String(field), rules, cells, score: game.score });
  if (!review) return;
  gambles = review.gambles;
  showSplit(review);
  list.replaceChildren(...gambles.map(gambleLink));
  show(stepper.at);
}

const stepper = new Stepper(() => moves.length, show, 1);
slider.max = String(moves.length);
slider.oninput = () => stepper.go(slider.valueAsNumber);
heat.onchange = () => show(stepper.at);
truth.onchange = () => show(stepper.at);
stepper.start(0);
if (onSite) await addReview();
