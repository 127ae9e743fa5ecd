// Your player. This one keeps what it is told, and always answers 1.
// The game's rules say which lines come, and what to answer.

/** A new one is made for each game. */
class Player {
  name = "JavaScript starter"; // your name

  /** @type {string[]} */
  lines = [];

  /**
   * Take a line that needs no answer. A game's last line begins with "end".
   * @param {string} line
   */
  receiveLine(line) {
    this.lines.push(line);
  }

  /**
   * Return your answer as one line of text.
   * @param {number} millis the milliseconds that you have for it
   * @param {string} text what the judge says with this turn, which may be empty
   * @returns {string}
   */
  playTurn(millis, text) {
    console.log("turn", millis, text); // print what you like: it is never an answer
    return "1"; // choose your answer here
  }
}

module.exports = { Player };
