// Takes all of the largest heap.

using System;
using System.Linq;

class Player
{
    public string Name = "Greedy";

    public void ReceiveLine(string line) { }

    public string PlayTurn(int millis, string text)
    {
        int[] heaps = text.Split(' ').Select(int.Parse).ToArray();
        int largest = heaps.Max();
        int heap = Array.IndexOf(heaps, largest);
        return (heap + 1) + " " + largest;
    }
}
