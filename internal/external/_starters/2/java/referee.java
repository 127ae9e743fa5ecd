// The referee: it knows the rules, and Turnir does the rest.

import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

class Referee {
    static final int MOST_STONES = 9;
    static final Pattern MOVE = Pattern.compile("answer . ([0-9]{1,6}) +([0-9]{1,6})");
    static final Scanner input = new Scanner(System.in).useDelimiter("\n");

    static void say(String line) {
        System.out.println(line);
        System.out.flush();
    }

    /** Adds one step to the replay. */
    static void draw(int[] heaps, String caption) {
        for (int stones : heaps) {
            say("show " + "#".repeat(stones) + ".".repeat(MOST_STONES - stones));
        }
        say("frame " + caption);
    }

    static void play(int[] heaps) {
        draw(heaps, "The start");
        for (int seat = 1; ; seat = 3 - seat) {
            String question = "ask " + seat;
            for (int stones : heaps) {
                question += " " + stones;
            }
            say(question);
            // A bot may answer anything at all, so check the form before you use it.
            Matcher move = MOVE.matcher(input.next());
            if (!move.matches()) {
                say("illegal " + seat + " Answer with two numbers: a heap, and how many stones to take.");
                return;
            }
            int heap = Integer.parseInt(move.group(1));
            int count = Integer.parseInt(move.group(2));
            if (heap < 1 || heap > heaps.length || count < 1 || count > heaps[heap - 1]) {
                say("illegal " + seat + " It cannot take " + count + " from heap " + heap + ".");
                return;
            }
            heaps[heap - 1] -= count;
            draw(heaps, "Player " + seat + " takes " + count + " from heap " + heap);
            if (Arrays.stream(heaps).sum() == 0) {
                say("end " + seat + " Player " + seat + " has taken the last stone.");
                return;
            }
        }
    }

    public static void main(String[] args) {
        Random chance = new Random();
        int heapCount = 0;
        for (String line = input.next(); !line.equals("go"); line = input.next()) {
            String[] words = line.split(" ");
            if (line.startsWith("seed ")) {
                chance.setSeed(Long.parseLong(words[1])); // all chance must come from the seed
            } else if (line.startsWith("set heaps ")) {
                heapCount = Integer.parseInt(words[2]);
            }
        }
        int[] heaps = new int[heapCount];
        Arrays.setAll(heaps, i -> 1 + chance.nextInt(MOST_STONES));
        play(heaps);
    }
}
