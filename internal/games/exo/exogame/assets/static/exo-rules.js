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
    if (moves.length) this.five = this.#linesThrough(moves[moves.length - 1]);
    this.over = this.five.length > 0 || moves.length === SIZE * SIZE;
  }

  /** @param {number} column */
  allows(column) {
    return !this.over && this.columns[column].length < SIZE;
  }

  /** @param {number} column  whose top piece was the last */
  #linesThrough(column) {
    const row = this.columns[column].length - 1;
    const lastMover = 1 - this.turn;
    return [[1, 0], [0, 1], [1, 1], [1, -1]].flatMap(([dx, dy]) => {
      const line = [column * SIZE + row];
      for (const way of [1, -1]) {
        let x = column + way * dx;
        let y = row + way * dy;
        while (this.columns[x]?.[y] === lastMover) {
          line.push(x * SIZE + y);
          x += way * dx;
          y += way * dy;
        }
      }
      return line.length >= 5 ? line : [];
    });
  }
}
