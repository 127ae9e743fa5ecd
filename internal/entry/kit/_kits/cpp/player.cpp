// Your player. This one keeps what it is told, and always answers 1.
// The game's rules say which lines come, and what to answer.
// Compile driver.cpp, which includes this file.

#include <iostream>
#include <string>
#include <vector>

// A new one is made for each game.
class Player {
public:
    std::string name = "C++ starter";  // your name

    // Take a line that needs no answer. A game's last line begins with "end".
    void receive_line(const std::string& line) {
        lines.push_back(line);
    }

    // Return your answer as one line of text, within millis milliseconds. text is
    // what the judge says with this turn, and may be empty.
    std::string play_turn(int millis, const std::string& text) {
        std::cout << "turn " << millis << ' ' << text << '\n';  // print what you like: it is never an answer
        return "1";  // choose your answer here; std::to_string makes text of a number
    }

private:
    std::vector<std::string> lines;
};
