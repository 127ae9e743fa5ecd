// Opens any box that may have the prize.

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
    const [low, high] = text.split(" ").map(Number);
    return String(low + pick(text, high - low + 1));
  }
}

module.exports = { Player };
