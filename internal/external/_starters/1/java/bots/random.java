// Opens any box that may have the prize.

import java.util.Scanner;
import java.util.SplittableRandom;

class Player {
    final String name = "Random";

    void receiveLine(String line) {}

    String playTurn(int millis, String text) {
        SplittableRandom chance = new SplittableRandom(text.hashCode()); // so that a seed repeats a whole match
        Scanner words = new Scanner(text);
        int low = words.nextInt();
        int high = words.nextInt();
        return String.valueOf(chance.nextInt(low, high + 1));
    }
}
