// Your Mines player. This one opens the cells in reading order.

/** A new one is made for each game. */
class Igralec {
  Ime = "JavaScript starter"; // your name

  width = 0;
  opened = 0;

  /**
   * A game starts.
   * @param {number} sirina the width
   * @param {number} visina the height
   * @param {number} stevilo_min the number of mines
   */
  zacni_igro(sirina, visina, stevilo_min) {
    this.width = sirina;
  }

  /**
   * Return the closed cell [x, y] to open next, counting from 0.
   * @returns {[number, number]}
   */
  naslednja_poteza() {
    return [this.opened % this.width, Math.floor(this.opened / this.width)];
  }

  /**
   * It is called after each move.
   * @param {number} x
   * @param {number} y
   * @param {boolean} pohodil_mino whether it was a mine
   * @param {number} stevilo_min_na_sosednjih_poljih how many of its neighbours are
   */
  izid(x, y, pohodil_mino, stevilo_min_na_sosednjih_poljih) {
    this.opened++;
  }

  /**
   * The game is over.
   * @param {string} razlog the reason, which is meant for people
   */
  konec_igre(razlog) {
    console.log(razlog);
  }
}

module.exports = { Igralec };
