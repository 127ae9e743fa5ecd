// <exo-board moves="556A"> draws a position. Once a script gives it onDrop, it takes moves too.

import { make, onKey } from "./dom.js";
import { parseMoves, Position, SIDES, SIZE } from "./exo-rules.js";

/** @type {(side: number) => HTMLElement} */
export const piece = (side) => make("i", { className: `piece ${"ab"[side]}` });

/**
 * A move in a list, as a link to it.
 * @type {(column: number, i: number, mark?: string) => HTMLElement}
 */
export const moveLink = (column, i, mark = "") => {
  const number = make("small", {}, String(i + 1));
  const played = make("span", { className: mark && (mark === "??" ? "bad" : "doubtful") }, `${column + 1}${mark}`);
  const properties = { href: `#${i + 1}`, ariaLabel: `Move ${i + 1}, column ${column + 1} ${mark}` };
  return make("li", {}, make("a", properties, number, piece(i % 2), played));
};

export class ExoBoard extends HTMLElement {
  position = new Position([]);
  showsThreats = false;

  connectedCallback() {
    this.#build("div");
    this.role = "img";
    this.show(parseMoves(this.getAttribute("moves") ?? ""));
  }

  /** @param {"div" | "button"} tag */
  #build(tag) {
    const columns = Array.from({ length: SIZE }, (_, column) => {
      const label = make("span", { className: "label" }, String(column + 1));
      const cells = Array.from({ length: SIZE }, () => make("i"));
      return make(tag, { className: "column" }, label, ...cells);
    });
    this.replaceChildren(...columns);
  }

  /**
   * Makes each column a button, and gives it a key.
   * @param {(column: number) => void} drop  is called with legal moves only
   */
  onDrop(drop) {
    this.#build("button");
    this.role = "group";
    /** @type {(column: number) => () => void} */
    const dropIn = (column) => () => this.position.allows(column) && drop(column);
    this.querySelectorAll("button").forEach((button, column) => (button.onclick = dropIn(column)));
    onKey((key) => (/^\d$/.test(key) ? dropIn((Number(key) + SIZE - 1) % SIZE) : undefined));
  }

  /**
   * @param {number[]} moves
   * @param {number[]} [hinted]  columns to point out
   */
  show(moves, hinted = []) {
    const falls = moves.length === this.position.moves.length + 1 && !this.hasAttribute("still");
    this.position = new Position([...moves]);
    const { columns, five } = this.position;
    const threats = [0, 1].map((side) => (this.showsThreats && !five.length ? this.position.threatsOf(side) : []));
    const last = moves.at(-1);
    if (last === undefined) {
      this.ariaLabel = "The empty board";
    } else {
      this.ariaLabel = `The board after move ${moves.length}, in column ${last + 1}`;
    }
    columns.forEach((pieces, column) => {
      const element = this.children[column];
      const names = pieces.map((side) => ["cross", "nought"][side]);
      element.ariaLabel = `Column ${column + 1}: ${names.join(", ") || "empty"}`;
      element.querySelectorAll("i").forEach((cell, row) => {
        const isLast = column === last && row === pieces.length - 1;
        const threatening = [0, 1].filter((side) => threats[side].includes(column * SIZE + row));
        cell.title = threatening.map((side) => `${SIDES[side]} would have five here.`).join(" ");
        cell.className = [
          ...threatening.map((side) => `threat-${"ab"[side]}`),
          "piece", "ab"[pieces[row]], isLast && "last", isLast && falls && "falling",
          five.includes(column * SIZE + row) && "five",
        ].filter(Boolean).join(" ");
      });
    });
    this.hint(hinted);
    this.write(new Map());
  }

  /** @param {Map<number, string>} letters  for empty cells, by column * SIZE + row */
  write(letters) {
    this.querySelectorAll("i").forEach((cell, index) => (cell.textContent = letters.get(index) ?? ""));
  }

  /** @param {number[]} hinted  the columns to point out */
  hint(hinted) {
    this.position.columns.forEach((pieces, column) => {
      const element = this.children[column];
      element.classList.toggle("hinted", hinted.includes(column));
      element.querySelectorAll("i")[pieces.length]?.classList.toggle("target", hinted.includes(column));
    });
  }
}

customElements.define("exo-board", ExoBoard);
