// Takes all of the largest heap, but leaves one stone in it if only two heaps are left.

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
        int heapsLeft = heaps.Count(stones => stones > 0);
        int take = largest;
        if (heapsLeft == 2 && take > 1) take--;
        return (heap + 1) + " " + take;
    }
}
