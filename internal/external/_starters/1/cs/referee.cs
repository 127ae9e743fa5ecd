// The referee: it knows the rules, and Turnir does the rest.

using System;
using System.Text.RegularExpressions;

class Referee
{
    const int MostTurns = 100;
    const int BoxesInARow = 10;

    // Adds one step to the replay.
    static void Draw(int boxes, int low, int high, char mark, string caption)
    {
        string row = new string('.', low - 1) + new string(mark, high - low + 1) + new string('.', boxes - high);
        for (int start = 0; start < boxes; start += BoxesInARow)
        {
            Console.WriteLine("show " + row.Substring(start, Math.Min(BoxesInARow, boxes - start)));
        }
        Console.WriteLine("frame " + caption);
    }

    static void Play(int boxes, int prize)
    {
        int low = 1, high = boxes;
        Draw(boxes, low, high, '?', "The start");
        for (int turn = 1; turn <= MostTurns; turn++)
        {
            Console.WriteLine("ask 1 {0} {1}", low, high);
            // A bot may answer anything at all, so check the form before you use it.
            Match move = Regex.Match(Console.ReadLine(), "^answer 1 ([0-9]{1,6})$");
            int box = move.Success ? int.Parse(move.Groups[1].Value) : 0;
            if (box < 1 || box > boxes)
            {
                Console.WriteLine("illegal 1 Answer with a box, from 1 to {0}.", boxes);
                return;
            }
            if (box == prize)
            {
                Draw(boxes, box, box, '*', "Box " + box + " has the prize");
                Console.WriteLine("end {0} The prize was in box {1}.", turn, prize);
                return;
            }
            if (box < prize) low = Math.Max(low, box + 1);
            if (box > prize) high = Math.Min(high, box - 1);
            Draw(boxes, low, high, '?', "Box " + box + " is empty");
        }
        Console.WriteLine("end {0} The prize was not found.", MostTurns);
    }

    static void Main()
    {
        int seed = 0;
        int boxes = 0;
        for (string line = Console.ReadLine(); line != "go"; line = Console.ReadLine())
        {
            string[] words = line.Split(' ');
            if (words[0] == "seed") seed = (int)(long.Parse(words[1]) % int.MaxValue);
            if (words[0] == "set" && words[1] == "boxes") boxes = int.Parse(words[2]);
        }
        var chance = new Random(seed); // all chance must come from the seed
        Play(boxes, 1 + chance.Next(boxes));
    }
}
