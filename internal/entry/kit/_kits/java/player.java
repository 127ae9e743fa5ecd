// Your player. This one keeps what it is told, and always answers 1.
// The game's rules say which lines come, and what to answer.

import java.util.ArrayList;
import java.util.List;

/** A new one is made for each game. */
class Player {
    final String name = "Java starter"; // your name

    private final List<String> lines = new ArrayList<>();

    /** Takes a line that needs no answer. A game's last line begins with "end". */
    void receiveLine(String line) {
        lines.add(line);
    }

    /**
     * Returns your answer as one line of text, within millis milliseconds. text is
     * what the judge says with this turn, and may be empty.
     */
    String playTurn(int millis, String text) {
        System.out.println("turn " + millis + " " + text); // print what you like: it is never an answer
        return "1"; // choose your answer here
    }
}
