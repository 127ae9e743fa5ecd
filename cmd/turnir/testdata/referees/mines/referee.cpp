// Mines as a referee, to be compared with the built-in game. A case has the rows of one field.

#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using std::cout;  // it is flushed whenever std::cin is read, and at the exit

std::vector<std::string> rows;

bool is_on_field(int x, int y) {
    return 0 <= y && y < std::ssize(rows) && 0 <= x && x < std::ssize(rows[y]);
}

bool is_mine(int x, int y) { return is_on_field(x, y) && rows[y][x] == '*'; }

int mines_around(int x, int y) {
    int count = 0;
    for (int down = -1; down <= 1; down++) {
        for (int right = -1; right <= 1; right++) count += is_mine(x + right, y + down);
    }
    return count - is_mine(x, y);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::string line;
    while (std::getline(std::cin, line) && line != "go") {
        if (line.starts_with("case ")) rows.push_back(line.substr(5));
    }
    const int width = rows.at(0).size(), height = rows.size();
    int mines = 0;
    for (const std::string& row : rows) mines += std::ranges::count(row, '*');
    cout << "forfeit " << mines << '\n';
    cout << "tell 1 start " << width << ' ' << height << ' ' << mines << '\n';

    std::vector<bool> is_open(width * height);
    int hits = 0;
    int safe_cells_left = width * height - mines;
    while (safe_cells_left > 0) {
        cout << "ask 1\n";
        std::getline(std::cin, line);
        std::istringstream answer(line.erase(0, 9));  // what follows "answer 1 "
        std::string verb;
        int x = 0, y = 0;
        answer >> verb >> x >> y;
        if (answer.fail() || !answer.eof() || verb != "open" || !is_on_field(x, y) || is_open[y * width + x]) {
            cout << "illegal 1 Answer with \"open X Y\", for a closed cell.\n";
            return 0;
        }
        is_open[y * width + x] = true;
        if (is_mine(x, y)) {
            hits++;
        } else {
            safe_cells_left--;
        }
        cout << "tell 1 result " << x << ' ' << y << ' ' << is_mine(x, y) << ' ' << mines_around(x, y) << '\n';
    }
    cout << "end " << hits << " All safe cells are open.\n";
}
