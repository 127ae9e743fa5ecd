// Your player. This one counts the lines that it is told, and always answers 1.
// The game's rules say which lines come, and what to answer.
// Compile driver.c, which includes this file.

#include <stdio.h>

const char *const name = "C starter";  // your name

// A new one is made for each game, filled with zeros.
typedef struct Player {
    int lines;
    char answer[100];
} Player;

// Take a line that needs no answer, and copy what you want to keep of it.
// A game's last line begins with "end".
void receive_line(Player *player, const char *line) {
    player->lines++;
}

// Return your answer as one line of text, within millis milliseconds. text is
// what the judge says with this turn, and may be empty.
const char *play_turn(Player *player, int millis, const char *text) {
    printf("turn %d %s\n", millis, text);  // print what you like: it is never an answer
    snprintf(player->answer, sizeof player->answer, "%d", 1);  // choose your answer here
    return player->answer;
}
