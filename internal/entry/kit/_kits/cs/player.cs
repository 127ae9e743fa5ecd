// Your player. This one keeps what it is told, and always answers 1.
// The game's rules say which lines come, and what to answer.

using System;
using System.Collections.Generic;

// A new one is made for each game.
class Player
{
    public string Name = "C# starter"; // your name

    readonly List<string> lines = new List<string>();

    // Take a line that needs no answer. A game's last line begins with "end".
    public void ReceiveLine(string line)
    {
        lines.Add(line);
    }

    // Return your answer as one line of text, within millis milliseconds. text is
    // what the judge says with this turn, and may be empty.
    public string PlayTurn(int millis, string text)
    {
        Console.WriteLine("turn " + millis + " " + text); // print what you like: it is never an answer
        return "1"; // choose your answer here
    }
}
