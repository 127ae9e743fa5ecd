// Draws a minefield, and lets a cell be chosen by pointer or by keys.

import { byId, make, percent, reveal } from "./dom.js";
import { MINE_SQUARES } from "./mines-rules.js";

/**
 * @typedef {import("./mines-rules.js").Shape} Shape
 * @typedef {object} Scene
 * @property {string[]} squares  with * for a mine in the editor
 * @property {number[]} [odds]  of a mine, by cell
 * @property {boolean[]} [buried]  the mines to give away
 * @property {number} [ringed]
 * @property {number[]} [pointed]
 */

/**
 * @param {string} square
 * @param {number | undefined} odds
 * @returns {[text: string, style: string, spoken: string]}
 */
function look(square, odds) {
  const around = MINE_SQUARES.indexOf(square);
  if (around >= 0) return [String(around), "hit", `a mine that was hit, showing ${around}`];
  if (square === "*") return ["✸", "mine", "a mine"];
  if (square === "F") return ["⚑", "closed flag", "flagged"];
  if (square !== ".") return [square === "0" ? "" : square, `n${square}`, square];
  if (odds === undefined) return ["", "closed", "closed"];
  if (odds === 0) return ["✓", "closed hot safe", "closed, surely safe"];
  if (odds === 1) return ["✸", "closed hot sure", "closed, surely a mine"];
  return [String(percent(odds)), "closed hot", `closed, ${percent(odds)}% a mine`];
}

/** A number on an axis. @type {(label: number | string) => HTMLElement} */
const tick = (label) => make("span", { className: "tick", ariaHidden: "true" }, String(label));

export class MinesBoard {
  chosen = 0;
  #box = byId("board", HTMLElement);
  #shape;
  #cells;
  #grid;

  /** @param {Shape} shape */
  constructor(shape) {
    this.#shape = shape;
    this.#cells = Array.from({ length: shape.cells }, (_, cell) =>
      make("div", { id: `cell-${cell}`, role: "gridcell" }));
    const rows = Array.from({ length: shape.height }, (_, y) => {
      const cells = this.#cells.slice(y * shape.width, (y + 1) * shape.width);
      return make("div", { role: "row" }, tick(y), ...cells);
    });
    const ticks = Array.from({ length: shape.width }, (_, x) => tick(x));
    const ruler = make("div", { className: "ruler", ariaHidden: "true" }, tick(""), ...ticks);
    this.#grid = make("div", { role: "grid", ariaLabel: "The field" }, ruler, ...rows);
    this.#grid.style.setProperty("--columns", String(shape.width));
    this.#grid.style.setProperty("--rows", String(shape.height));
    this.#box.classList.add("field");
    this.#box.classList.toggle("wide", shape.width > 20);
    this.#box.replaceChildren(this.#grid);
    const advice = "‹ The field is wider than the screen: scroll it ›";
    const sign = make("p", { className: "scrolls", hidden: true }, advice);
    this.#box.before(sign);
    new ResizeObserver(() => (sign.hidden = this.#box.scrollWidth <= this.#box.clientWidth)).observe(this.#box);
  }

  /**
   * @param {object} actions
   * @param {(cell: number) => void} [actions.choose]  when the cursor comes to a cell, which then always shows
   * @param {(cell: number) => void} [actions.press]  on a click, Enter or Space
   * @param {(cell: number, key: string) => boolean} [actions.type]  says whether it used the key; a right click is "f"
   */
  listen({ choose, press, type }) {
    const { width, height, at, point } = this.#shape;
    /** @param {number} cell */
    const moveTo = (cell) => {
      this.#cells[this.chosen].classList.remove("chosen");
      this.chosen = cell;
      this.#cells[cell].classList.add("chosen");
      this.#grid.setAttribute("aria-activedescendant", this.#cells[cell].id);
      choose?.(cell);
    };
    this.#grid.tabIndex = 0;
    this.#grid.classList.toggle("always", Boolean(choose));
    this.#grid.setAttribute("aria-activedescendant", this.#cells[0].id);
    this.#cells.forEach((element, cell) => {
      element.onclick = () => {
        moveTo(cell);
        press?.(cell);
      };
      element.oncontextmenu = (event) => {
        moveTo(cell);
        if (type?.(cell, "f")) event.preventDefault();
      };
    });
    this.#grid.onkeydown = (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      const [x, y] = point(this.chosen);
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (step) {
        const column = Math.min(Math.max(x + step[0], 0), width - 1);
        const row = Math.min(Math.max(y + step[1], 0), height - 1);
        moveTo(at([column, row]));
        reveal(this.#box, this.#cells[this.chosen]);
      } else if (event.key === "Enter" || event.key === " ") {
        press?.(this.chosen);
      } else if (!type?.(this.chosen, event.key.toLowerCase())) {
        return;
      }
      event.preventDefault();
    };
  }

  /** @param {Scene} scene */
  show({ squares, odds, buried, ringed, pointed = [] }) {
    this.#cells.forEach((element, cell) => {
      const [text, style, spoken] = look(squares[cell], odds?.[cell]);
      const marks = {
        ringed: cell === ringed,
        pointed: pointed.includes(cell),
        buried: buried?.[cell] && squares[cell] === ".",
        chosen: cell === this.chosen,
      };
      const classes = ["cell", style, ...Object.entries(marks).flatMap(([name, on]) => (on ? name : []))].join(" ");
      if (element.className !== classes) element.className = classes;
      if (element.textContent !== text) element.textContent = text;
      element.title = `${this.#shape.name(cell)}: ${spoken}`;
      element.ariaLabel = element.title;
      if (odds) element.style.setProperty("--heat", `${Math.round(100 * odds[cell])}%`);
    });
    if (ringed !== undefined) reveal(this.#box, this.#cells[ringed]);
  }
}
