// Your Mines player. This one opens the cells in reading order.
// Compile mine.cpp, which includes this file.

#include <iostream>
#include <string>
#include <utility>

// A new one is made for each game.
class Igralec {
public:
    std::string Ime = "C++ starter";  // your name

    // A game starts: the width, the height and the number of mines.
    void zacni_igro(int sirina, int visina, int stevilo_min) {
        width = sirina;
    }

    // Return the closed cell {x, y} to open next, counting from 0.
    std::pair<int, int> naslednja_poteza() {
        return {opened % width, opened / width};
    }

    // After each move: was it a mine, and how many of its neighbours are.
    void izid(int x, int y, bool pohodil_mino, int stevilo_min_na_sosednjih_poljih) {
        opened++;
    }

    // The game is over, for a reason that is meant for people.
    void konec_igre(const std::string& razlog) {
        std::cout << razlog << '\n';
    }

private:
    int width = 0;
    int opened = 0;
};
