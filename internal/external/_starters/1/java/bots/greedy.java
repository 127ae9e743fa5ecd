// Opens the box in the middle.

import java.util.Scanner;

class Player {
    final String name = "Greedy";

    void receiveLine(String line) {}

    String playTurn(int millis, String text) {
        Scanner words = new Scanner(text);
        int low = words.nextInt();
        int high = words.nextInt();
        return String.valueOf((low + high) / 2);
    }
}
