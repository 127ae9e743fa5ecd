// The referee: it knows the rules, and Turnir does the rest.

import java.util.Random;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

class Referee {
    static final int MOST_TURNS = 100;
    static final int BOXES_IN_A_ROW = 10;
    static final Pattern MOVE = Pattern.compile("answer 1 ([0-9]{1,6})");
    static final Scanner input = new Scanner(System.in).useDelimiter("\n");

    static void say(String line) {
        System.out.println(line);
        System.out.flush();
    }

    /** Adds one step to the replay. */
    static void draw(int boxes, int low, int high, String mark, String caption) {
        String row = ".".repeat(low - 1) + mark.repeat(high - low + 1) + ".".repeat(boxes - high);
        for (int start = 0; start < boxes; start += BOXES_IN_A_ROW) {
            say("show " + row.substring(start, Math.min(start + BOXES_IN_A_ROW, boxes)));
        }
        say("frame " + caption);
    }

    static void play(int boxes, int prize) {
        int low = 1;
        int high = boxes;
        draw(boxes, low, high, "?", "The start");
        for (int turn = 1; turn <= MOST_TURNS; turn++) {
            say("ask 1 " + low + " " + high);
            // A bot may answer anything at all, so check the form before you use it.
            Matcher move = MOVE.matcher(input.next());
            int box = move.matches() ? Integer.parseInt(move.group(1)) : 0;
            if (box < 1 || box > boxes) {
                say("illegal 1 Answer with a box, from 1 to " + boxes + ".");
                return;
            }
            if (box == prize) {
                draw(boxes, box, box, "*", "Box " + box + " has the prize");
                say("end " + turn + " The prize was in box " + prize + ".");
                return;
            }
            if (box < prize) {
                low = Math.max(low, box + 1);
            } else {
                high = Math.min(high, box - 1);
            }
            draw(boxes, low, high, "?", "Box " + box + " is empty");
        }
        say("end " + MOST_TURNS + " The prize was not found.");
    }

    public static void main(String[] args) {
        Random chance = new Random();
        int boxes = 0;
        for (String line = input.next(); !line.equals("go"); line = input.next()) {
            String[] words = line.split(" ");
            if (line.startsWith("seed ")) {
                chance.setSeed(Long.parseLong(words[1])); // all chance must come from the seed
            } else if (line.startsWith("set boxes ")) {
                boxes = Integer.parseInt(words[2]);
            }
        }
        play(boxes, 1 + chance.nextInt(boxes));
    }
}
