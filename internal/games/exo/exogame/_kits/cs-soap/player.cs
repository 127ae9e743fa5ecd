// Your E-XO player for the EhoGame web service. This one fills the columns from the middle outwards.
//
//   player.exe [userName [opUserName [URL]]]

using System;
using System.Linq;
using EhoWebService;

class Player
{
    const int Playing = 0, Error = 1, Rows = 10;
    static readonly int[] MiddleFirst = { 5, 6, 4, 7, 3, 8, 2, 9, 1, 10 };

    readonly int[] heights = new int[11]; // by column, from 1

    // Return a column from 1 to 10. You have one second from the return of the last call.
    int NextMove()
    {
        return MiddleFirst.First(column => heights[column] < Rows);
    }

    // A piece has been dropped, by you or by your opponent.
    void Dropped(int column, bool mine)
    {
        heights[column]++;
    }

    static int Main(string[] args)
    {
        string userName = args.Length > 0 ? args[0] : "starter"; // put your own here
        string opUserName = args.Length > 1 ? args[1] : "";      // a final entry leaves it empty
        var service = new EhoGame();
        if (args.Length > 2) service.Url = args[2];

        var player = new Player();
        string sessionID, statusText;
        int opMove;
        int status = service.StartGame(userName, opUserName, out sessionID, out opMove, out statusText);
        while (status == Playing)
        {
            if (opMove != 0) player.Dropped(opMove, false);
            int column = player.NextMove();
            player.Dropped(column, true);
            status = service.MakeMove(sessionID, column, out opMove, out statusText);
        }
        Console.WriteLine(statusText);
        return status == Error ? 1 : 0;
    }
}
