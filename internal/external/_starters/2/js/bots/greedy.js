// Takes all of the largest heap, but leaves one stone in it if only two heaps are left.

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
    const heapsLeft = heaps.filter((stones) => stones > 0).length;
    let take = largest;
    if (heapsLeft === 2 && take > 1) take--;
    return `${heaps.indexOf(largest) + 1} ${take}`;
  }
}

module.exports = { Player };
