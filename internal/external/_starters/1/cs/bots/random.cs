// Opens any box that may have the prize.

using System;
using System.Linq;

class Player
{
    public string Name = "Random";

    public void ReceiveLine(string line) { }

    public string PlayTurn(int millis, string text)
    {
        int seed = 0; // made of the text, so that a seed repeats a whole match
        foreach (char character in text) seed = (31 * seed + character) % 1000003;
        var chance = new Random(seed);
        int[] ends = text.Split(' ').Select(int.Parse).ToArray();
        return chance.Next(ends[0], ends[1] + 1).ToString();
    }
}
