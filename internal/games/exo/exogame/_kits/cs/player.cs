// Your E-XO player. This one fills the columns from the middle outwards.

using System;
using System.Linq;

// A new one is made for each game.
class Player
{
    public string Name = "C# starter"; // your name

    const int Rows = 10;
    static readonly int[] MiddleFirst = { 5, 6, 4, 7, 3, 8, 2, 9, 1, 10 };

    // Return a column from 1 to 10, within millis milliseconds. moves has the
    // columns played so far by both sides, from the first move on.
    public int NextMove(int[] moves, int millis)
    {
        return MiddleFirst.First(column => moves.Count(move => move == column) < Rows);
    }

    // The result is "win", "loss" or "draw".
    public void GameOver(string result, string reason)
    {
        Console.WriteLine(result + " " + reason);
    }
}
