// Your Mines player. This one opens the cells in reading order.

using System;

// A new one is made for each game.
class Igralec
{
    public string Ime = "C# starter"; // your name

    int width, opened;

    // A game starts: the width, the height and the number of mines.
    public void zacni_igro(int sirina, int visina, int stevilo_min)
    {
        width = sirina;
    }

    // Return the closed cell to open next, as x and y counted from 0.
    // With a newer compiler the type may also be (int, int).
    public Tuple<int, int> naslednja_poteza()
    {
        return Tuple.Create(opened % width, opened / width);
    }

    // After each move: was it a mine, and how many of its neighbours are.
    public void izid(int x, int y, bool pohodil_mino, int stevilo_min_na_sosednjih_poljih)
    {
        opened++;
    }

    // The game is over, for a reason that is meant for people.
    public void konec_igre(string razlog)
    {
        Console.WriteLine(razlog);
    }
}
