// Takes all of the largest heap.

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
    const heaps = text.split(" ").map(Number);
    const largest = Math.max(...heaps);
    return `${heaps.indexOf(largest) + 1} ${largest}`;
  }
}

module.exports = { Player };
