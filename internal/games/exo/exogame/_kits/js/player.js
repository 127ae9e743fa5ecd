// Your E-XO player. This one fills the columns from the middle outwards.

const ROWS = 10;
const MIDDLE_FIRST = [5, 6, 4, 7, 3, 8, 2, 9, 1, 10];

/** A new one is made for each game. */
class Player {
  name = "JavaScript starter"; // your name

  /**
   * Return a column from 1 to 10.
   * @param {number[]} moves the columns played so far by both sides, from the first move on
   * @param {number} millis the milliseconds that you have for it
   * @returns {number}
   */
  nextMove(moves, millis) {
    const open = MIDDLE_FIRST.filter((column) => moves.filter((played) => played === column).length < ROWS);
    return open[0];
  }

  /**
   * @param {string} result "win", "loss" or "draw"
   * @param {string} reason
   */
  gameOver(result, reason) {
    console.log(result, reason);
  }
}

module.exports = { Player };
