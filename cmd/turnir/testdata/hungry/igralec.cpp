#include <bits/stdc++.h>
#define int long long
using namespace std;
int early = printf("early") + fflush(stdout);

struct Igralec {
    const char* Ime = "Žiga Шопов";
    int x = 0;
    vector<string> held;
    void zacni_igro(int w, int, int) {
        while (w == 2 || (w == 4 && held.size() < 100)) held.emplace_back(1 << 20, 'x');
        for (volatile int on = w; on == 3;) {}
        if (w == 5) throw runtime_error("boom");
    }
    tuple<int, int> naslednja_poteza() { cout << "open 9 9" << endl; return {x, 0}; }
    void izid(int, int, bool, int) { x++; }
    void konec_igre(string) { puts("late"); }
};
