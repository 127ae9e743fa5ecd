// E-XO, as far as a board must know it. A move is a column, counted from 0.

export const SIZE = 10;
export const SIDES = ["Crosses", "Noughts"];

/** @type {(written: string) => number[]} */
export const parseMoves = (written) => [...written.replace("-", "")].map((move) => parseInt(move, SIZE + 1) - 1);

/** @param {number[]} moves */
export function writeMoves(moves) {
  const digits = moves.map((column) => (column + 1).toString(SIZE + 1).toUpperCase());
  return digits.join("") || "-";
}

export class Position {
  /** Each column's pieces from the bottom, as 0 for a cross and 1 for a nought. @type {number[][]} */
  columns = Array.from({ length: SIZE }, () => []);
  /** The pieces that have won, as column * SIZE + row. @type {number[]} */
  five = [];

  /** @param {number[]} moves */
  constructor(moves) {
    this.moves = moves;
    this.turn = moves.length % 2;
    moves.forEach((column, i) => this.columns[column].push(i % 2));
    const last = moves.at(-1);
    if (last !== undefined) this.five = this.#linesThrough(last, this.columns[last].length - 1, 1 - this.turn);
    this.over = this.five.length > 0 || moves.length === SIZE * SIZE;
  }

  /** @param {number} column */
  allows(column) {
    return !this.over && this.columns[column].length < SIZE;
  }

  /**
   * Returns the empty cells in which a side would have five, as column * SIZE + row.
   * @param {number} side
   */
  threatsOf(side) {
    const cells = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
    return cells.filter((cell) => {
      const [column, row] = [Math.floor(cell / SIZE), cell % SIZE];
      return row >= this.columns[column].length && this.#linesThrough(column, row, side).length > 0;
    });
  }

  /**
   * Returns the cells of each five that a side has, or would have, with a piece in a cell.
   * @param {number} column
   * @param {number} row
   * @param {number} side
   */
  #linesThrough(column, row, side) {
    return [[1, 0], [0, 1], [1, 1], [1, -1]].flatMap(([dx, dy]) => {
      const line = [column * SIZE + row];
      for (const way of [1, -1]) {
        let x = column + way * dx;
        let y = row + way * dy;
        while (this.columns[x]?.[y] === side) {
          line.push(x * SIZE + y);
          x += way * dx;
          y += way * dy;
        }
      }
      return line.length >= 5 ? line : [];
    });
  }
}

/**
 * Reads moves that anybody may have written, as far as they are legal.
 * @param {string} written
 */
export function legalMoves(written) {
  const moves = parseMoves(written.slice(0, SIZE * SIZE));
  const wrong = moves.findIndex((column, i) => !(column >= 0) || !new Position(moves.slice(0, i)).allows(column));
  return wrong < 0 ? moves : moves.slice(0, wrong);
}
