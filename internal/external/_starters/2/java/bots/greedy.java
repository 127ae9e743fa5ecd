// Takes all of the largest heap.

import java.util.Arrays;

class Player {
    final String name = "Greedy";

    void receiveLine(String line) {}

    String playTurn(int millis, String text) {
        int[] heaps = Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
        int largest = 0;
        for (int heap = 1; heap < heaps.length; heap++) {
            if (heaps[heap] > heaps[largest]) {
                largest = heap;
            }
        }
        return (largest + 1) + " " + heaps[largest];
    }
}
