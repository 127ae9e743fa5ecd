using System;
using System.Collections.Generic;

namespace MyProject
{
    public class Igralec
    {
        static Igralec() { Console.Write("early"); }
        public string Ime { get { return "Žiga Шопов"; } }
        int x;
        List<string> held = new List<string>();
        public void zacni_igro(int w, int h, int m)
        {
            while (w == 2 || w == 4 && held.Count < 100) held.Add(new string('x', 1 << 19));
            for (int i = 0; w == 4 && i < 500; i++) held[i % 100] = new string('y', 1 << 19);
            while (w == 3) { }
            if (w == 5) throw new Exception("boom");
        }
        public (int, int) naslednja_poteza() { Console.WriteLine("open 9 9"); return (x, 0); }
        public void izid(int a, int b, bool mine, int count) { x++; }
        public void konec_igre(string why) { Console.WriteLine("late"); }
    }
}
