// Your E-XO player. This one fills the columns from the middle outwards.

/** A new one is made for each game. */
class Player {
    final String name = "Java starter"; // your name

    private static final int ROWS = 10;
    private static final int[] MIDDLE_FIRST = {5, 6, 4, 7, 3, 8, 2, 9, 1};

    /**
     * Returns a column from 1 to 10, within millis milliseconds. moves has the
     * columns played so far by both sides, from the first move on.
     */
    int nextMove(int[] moves, int millis) {
        int[] heights = new int[11];
        for (int column : moves) {
            heights[column]++;
        }
        for (int column : MIDDLE_FIRST) {
            if (heights[column] < ROWS) {
                return column;
            }
        }
        return 10;
    }

    /** The result is "win", "loss" or "draw". */
    void gameOver(String result, String reason) {
        System.out.println(result + " " + reason);
    }
}
