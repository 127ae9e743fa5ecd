// Opens the box in the middle.

class Player {
  name = "Greedy";

  /** @param {string} line */
  receiveLine(line) {}

  /**
   * @param {number} millis
   * @param {string} text
   * @returns {string}
   */
  playTurn(millis, text) {
    const [low, high] = text.split(" ").map(Number);
    return String(Math.floor((low + high) / 2));
  }
}

module.exports = { Player };
