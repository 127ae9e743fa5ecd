// Takes some stones from any heap.

const { createHash } = require("crypto");

/**
 * Returns a number below the limit. It is made of the text, so that a seed repeats a whole match.
 * @param {string} text
 * @param {number} limit
 */
function pick(text, limit) {
  const hash = createHash("sha256").update(`${text}/${limit}`).digest();
  return hash.readUInt32BE() % limit;
}

class Player {
  name = "Random";

  /** @param {string} line */
  receiveLine(line) {}

  /**
   * @param {number} millis
   * @param {string} text
   * @returns {string}
   */
  playTurn(millis, text) {
    const heaps = text.split(" ").map(Number);
    const choices = [...heaps.keys()].filter((heap) => heaps[heap] > 0);
    const heap = choices[pick(text, choices.length)];
    const count = 1 + pick(text, heaps[heap]);
    return `${heap + 1} ${count}`;
  }
}

module.exports = { Player };
