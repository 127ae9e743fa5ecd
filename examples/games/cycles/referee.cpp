// The referee of light cycles. Both seats move at once, and each frame is a grid of tiles.

#include <algorithm>
#include <iostream>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <vector>

using std::cout, std::endl;  // endl also flushes the line

// The tiles, which have their colours in game.toml.
const char FREE = '.', WALL = '#', CRASH = 'X';

struct Cell {
    int x, y;
    bool operator==(const Cell&) const = default;
};

const std::map<std::string, Cell> STEPS = {{"up", {0, -1}}, {"down", {0, 1}}, {"left", {-1, 0}}, {"right", {1, 0}}};

struct Cycle {
    int seat;
    char head, trail;  // its tiles
    Cell place;
    std::string move = "";
};

struct Board {
    std::vector<std::string> rows;

    char& at(Cell cell) { return rows[cell.y][cell.x]; }

    // Returns where a cell would be if the board were turned half round.
    Cell opposite(Cell cell) const {
        const int width = rows[0].size(), height = rows.size();
        return {width - 1 - cell.x, height - 1 - cell.y};
    }

    // Adds one step to the replay.
    void draw(const std::string& caption) const {
        for (const std::string& row : rows) cout << "show " << row << '\n';
        cout << "frame " << caption << endl;
    }
};

// Each obstacle has a twin on the opposite cell, so that neither seat is favoured. None is next to a start.
Board make_board(int width, int height, int obstacles, Cell start, std::mt19937_64& chance) {
    Board board{std::vector<std::string>(height, std::string(width, WALL))};
    for (int y = 1; y < height - 1; y++) {
        for (int x = 1; x < width - 1; x++) board.at({x, y}) = FREE;
    }
    const auto is_near_start = [&](Cell cell) { return abs(cell.x - start.x) + abs(cell.y - start.y) <= 1; };
    for (int i = 0; i < obstacles; i++) {
        const int x = 1 + chance() % (width - 2);
        const int y = 1 + chance() % (height - 2);
        const Cell twin = board.opposite({x, y});
        if (is_near_start({x, y}) || is_near_start(twin)) continue;
        board.at({x, y}) = WALL;
        board.at(twin) = WALL;
    }
    return board;
}

// Gets a cycle's next move. If the answer is not one, it ends the game and returns false.
bool ask(Cycle& cycle, const Cycle& other) {
    cout << "ask " << cycle.seat << ' ' << cycle.place.x << ' ' << cycle.place.y;
    cout << ' ' << other.place.x << ' ' << other.place.y << endl;
    std::string line;
    std::getline(std::cin, line);
    cycle.move = line.erase(0, 9);  // what follows "answer 1 "
    if (STEPS.contains(cycle.move)) return true;
    cout << "illegal " << cycle.seat << " Answer with up, down, left or right." << endl;
    return false;
}

void advance(Board& board, Cycle& cycle) {
    board.at(cycle.place) = cycle.trail;
    cycle.place.x += STEPS.at(cycle.move).x;
    cycle.place.y += STEPS.at(cycle.move).y;
}

void play(Board board, Cell start) {
    for (const std::string& row : board.rows) {
        cout << "tell 1 row " << row << endl;
        cout << "tell 2 row " << row << endl;
    }
    Cycle blue{1, '1', '+', start};
    Cycle orange{2, '2', '=', board.opposite(start)};
    board.at(blue.place) = blue.head;
    board.at(orange.place) = orange.head;
    board.draw("The start");

    bool blue_crashed = false, orange_crashed = false;
    while (!blue_crashed && !orange_crashed) {
        // Nothing moves until both have answered, so the second cannot know what the first has chosen.
        if (!ask(blue, orange)) return;
        if (!ask(orange, blue)) return;
        advance(board, blue);
        advance(board, orange);
        const bool collided = blue.place == orange.place;
        blue_crashed = collided || board.at(blue.place) != FREE;
        orange_crashed = collided || board.at(orange.place) != FREE;
        board.at(blue.place) = blue_crashed ? CRASH : blue.head;
        board.at(orange.place) = orange_crashed ? CRASH : orange.head;
        board.draw("Blue goes " + blue.move + ", orange goes " + orange.move);
    }
    if (blue_crashed && orange_crashed) {
        cout << "end draw Both have crashed." << endl;
    } else if (blue_crashed) {
        cout << "end 2 Blue has crashed." << endl;
    } else {
        cout << "end 1 Orange has crashed." << endl;
    }
}

int main() {
    std::mt19937_64 chance;
    std::map<std::string, int> settings;
    for (std::string line; std::getline(std::cin, line) && line != "go";) {
        std::istringstream words(line);
        std::string verb, value;
        words >> verb >> value;
        if (verb == "seed") chance.seed(std::stoll(value));  // all chance must come from the seed
        if (verb == "set") words >> settings[value];
    }
    // A smaller board would have no room for the two starts.
    const int width = std::max(settings["width"], 9);
    const int height = std::max(settings["height"], 3);
    const Cell start{3, height / 2};
    play(make_board(width, height, settings["obstacles"], start, chance), start);
}
