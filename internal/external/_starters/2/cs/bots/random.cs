// Takes some stones from any heap.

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
        int[] heaps = text.Split(' ').Select(int.Parse).ToArray();
        int heap = chance.Next(heaps.Length);
        while (heaps[heap] == 0) heap = chance.Next(heaps.Length);
        int count = 1 + chance.Next(heaps[heap]);
        return (heap + 1) + " " + count;
    }
}
