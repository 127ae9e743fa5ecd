// Opens the box in the middle.

using System.Linq;

class Player
{
    public string Name = "Greedy";

    public void ReceiveLine(string line) { }

    public string PlayTurn(int millis, string text)
    {
        int[] ends = text.Split(' ').Select(int.Parse).ToArray();
        int middle = (ends[0] + ends[1]) / 2;
        return middle.ToString();
    }
}
