// Your E-XO player. This one fills the columns from the middle outwards.
// Compile exo.cpp, which includes this file.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// A new one is made for each game.
class Player {
public:
    std::string name = "C++ starter";  // your name

    // Return a column from 1 to 10, within millis milliseconds. moves has the
    // columns played so far by both sides, from the first move on.
    int next_move(const std::vector<int>& moves, int millis) {
        for (int column : {5, 6, 4, 7, 3, 8, 2, 9, 1}) {
            if (std::count(moves.begin(), moves.end(), column) < rows) return column;
        }
        return 10;
    }

    // The result is "win", "loss" or "draw".
    void game_over(const std::string& result, const std::string& reason) {
        std::cout << result << ' ' << reason << '\n';
    }

private:
    static constexpr int rows = 10;
};
