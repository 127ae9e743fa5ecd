// Takes some stones from any heap.

import java.util.Arrays;
import java.util.SplittableRandom;

class Player {
    final String name = "Random";

    void receiveLine(String line) {}

    String playTurn(int millis, String text) {
        SplittableRandom chance = new SplittableRandom(text.hashCode()); // so that a seed repeats a whole match
        int[] heaps = Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
        int heap = chance.nextInt(heaps.length);
        while (heaps[heap] == 0) {
            heap = chance.nextInt(heaps.length);
        }
        int count = 1 + chance.nextInt(heaps[heap]);
        return (heap + 1) + " " + count;
    }
}
