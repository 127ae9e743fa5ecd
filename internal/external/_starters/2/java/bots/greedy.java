// Takes all of the largest heap, but leaves one stone in it if only two heaps are left.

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
        long heapsLeft = Arrays.stream(heaps).filter(stones -> stones > 0).count();
        int take = heaps[largest];
        if (heapsLeft == 2 && take > 1) {
            take--;
        }
        return (largest + 1) + " " + take;
    }
}
