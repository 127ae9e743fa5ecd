// Your Mines player. This one opens the cells in reading order.

/** A new one is made for each game. */
class Igralec {
    final String Ime = "Java starter"; // your name

    private int width;
    private int opened;

    /** A game starts: the width, the height and the number of mines. */
    void zacni_igro(int sirina, int visina, int stevilo_min) {
        width = sirina;
    }

    /** Returns the closed cell {x, y} to open next, counting from 0. */
    int[] naslednja_poteza() {
        return new int[] {opened % width, opened / width};
    }

    /** After each move: was it a mine, and how many of its neighbours are. */
    void izid(int x, int y, boolean pohodil_mino, int stevilo_min_na_sosednjih_poljih) {
        opened++;
    }

    /** The game is over, for a reason that is meant for people. */
    void konec_igre(String razlog) {
        System.out.println(razlog);
    }
}
