// Mines, as far as a board must know it. A cell is its number in reading order, and a
// square is what a position file has for it: . F 0-8, or a-i for a mine that shows 0-8.

/**
 * @typedef {[number, number]} Point
 * @typedef {"contest" | "classic" | "modern"} Rules
 */

export const MINE_SQUARES = "abcdefghi";

export class Shape {
  /**
   * @param {number} width
   * @param {number} height
   * @param {Rules} rules
   */
  constructor(width, height, rules = "contest") {
    this.width = width;
    this.height = height;
    this.cells = width * height;
    this.rules = rules;
    this.endsAtMine = rules !== "contest";
    /** What an address must say of the rules. @type {Record<string, string>} */
    this.inAddress = this.endsAtMine ? { rules } : {};
  }

  /** @type {(point: Point) => number} */
  at = ([x, y]) => y * this.width + x;

  /** @type {(cell: number) => Point} */
  point = (cell) => [cell % this.width, Math.floor(cell / this.width)];

  /** @type {(cell: number) => string} */
  name = (cell) => `(${this.point(cell).join(", ")})`;

  /** @param {number} cell */
  isSafeCorner(cell) {
    const [x, y] = this.point(cell);
    return !this.endsAtMine && (x === 0 || x === this.width - 1) && (y === 0 || y === this.height - 1);
  }

  /** @param {number} cell */
  neighbours(cell) {
    const [x, y] = this.point(cell);
    const rows = [y - 1, y, y + 1].filter((row) => row >= 0 && row < this.height);
    const columns = [x - 1, x, x + 1].filter((column) => column >= 0 && column < this.width);
    return rows.flatMap((row) => columns.map((column) => this.at([column, row]))).filter((other) => other !== cell);
  }

  /**
   * Returns a field or a position as a file has it.
   * @param {number} mines
   * @param {string[]} symbols
   */
  write(mines, symbols) {
    const rows = Array.from({ length: this.height }, (_, y) => {
      const start = y * this.width;
      return symbols.slice(start, start + this.width).join("");
    });
    return `${this.width} ${this.height} ${mines}\n${rows.join("\n")}\n`;
  }
}

export class Field extends Shape {
  /**
   * @param {string[]} rows
   * @param {Rules} [rules]
   */
  constructor(rows, rules) {
    super(rows[0].length, rows.length, rules);
    this.mined = [...rows.join("")].map((symbol) => symbol === "*");
  }

  get mines() {
    return this.mined.filter(Boolean).length;
  }

  /**
   * Moves each mine that the rules forbid, once a cell is opened first, to a random free cell.
   * @param {number} first
   */
  spare(first) {
    const spared = { contest: [], classic: [first], modern: [first, ...this.neighbours(first)] }[this.rules];
    const isSpared = new Set(spared);
    const free = this.mined.flatMap((mine, cell) => (mine || isSpared.has(cell) ? [] : cell));
    for (const cell of spared.filter((other) => this.mined[other])) {
      const [place] = free.splice(Math.floor(Math.random() * free.length), 1);
      this.mined[cell] = false;
      this.mined[place] = true;
    }
  }

  /** @param {number} cell */
  reveal(cell) {
    const around = this.neighbours(cell).filter((other) => this.mined[other]).length;
    return this.mined[cell] ? MINE_SQUARES[around] : String(around);
  }

  /** @param {number[]} opened */
  squaresAfter(opened) {
    const squares = this.mined.map(() => ".");
    for (const cell of opened) squares[cell] = this.reveal(cell);
    return squares;
  }

  toString() {
    return this.write(this.mines, this.mined.map((mine) => (mine ? "*" : ".")));
  }
}
