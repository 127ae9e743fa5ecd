// The referee: it knows the rules, and Turnir does the rest.

using System;
using System.Linq;
using System.Text.RegularExpressions;

class Referee
{
    const int MostStones = 9;

    // Adds one step to the replay.
    static void Draw(int[] heaps, string caption)
    {
        foreach (int stones in heaps)
        {
            Console.WriteLine("show " + new string('#', stones).PadRight(MostStones, '.'));
        }
        Console.WriteLine("frame " + caption);
    }

    static void Play(int[] heaps)
    {
        Draw(heaps, "The start");
        for (int seat = 1; ; seat = 3 - seat)
        {
            Console.WriteLine("ask {0} {1}", seat, string.Join(" ", heaps));
            // A bot may answer anything at all, so check the form before you use it.
            Match move = Regex.Match(Console.ReadLine(), "^answer . ([0-9]{1,6}) +([0-9]{1,6})$");
            if (!move.Success)
            {
                Console.WriteLine("illegal {0} Answer with two numbers: a heap, and how many stones to take.", seat);
                return;
            }
            int heap = int.Parse(move.Groups[1].Value);
            int count = int.Parse(move.Groups[2].Value);
            if (heap < 1 || heap > heaps.Length || count < 1 || count > heaps[heap - 1])
            {
                Console.WriteLine("illegal {0} It cannot take {1} from heap {2}.", seat, count, heap);
                return;
            }
            heaps[heap - 1] -= count;
            Draw(heaps, string.Format("Player {0} takes {1} from heap {2}", seat, count, heap));
            if (heaps.Sum() == 0)
            {
                Console.WriteLine("end {0} Player {0} has taken the last stone.", seat);
                return;
            }
        }
    }

    static void Main()
    {
        int seed = 0;
        int heapCount = 0;
        for (string line = Console.ReadLine(); line != "go"; line = Console.ReadLine())
        {
            string[] words = line.Split(' ');
            if (words[0] == "seed") seed = (int)(long.Parse(words[1]) % int.MaxValue);
            if (words[0] == "set" && words[1] == "heaps") heapCount = int.Parse(words[2]);
        }
        var chance = new Random(seed); // all chance must come from the seed
        var heaps = new int[heapCount];
        for (int i = 0; i < heapCount; i++) heaps[i] = 1 + chance.Next(MostStones);
        Play(heaps);
    }
}
