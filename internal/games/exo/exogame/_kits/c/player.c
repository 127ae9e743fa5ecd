// Your E-XO player. This one fills the columns from the middle outwards.
// Compile exo.c, which includes this file.

#include <stdio.h>

enum { ROWS = 10, COLUMNS = 10 };

const char *const name = "C starter";  // your name

// A new one is made for each game, filled with zeros.
typedef struct Player {
    int turns;
} Player;

// Return a column from 1 to 10, within millis milliseconds. moves has the count
// columns played so far by both sides, from the first move on.
int next_move(Player *player, const int *moves, int count, int millis) {
    static const int middle_first[COLUMNS] = {5, 6, 4, 7, 3, 8, 2, 9, 1, 10};
    int height[COLUMNS + 1] = {0};
    for (int i = 0; i < count; i++) height[moves[i]]++;
    player->turns++;
    for (int i = 0; i < COLUMNS; i++) {
        if (height[middle_first[i]] < ROWS) return middle_first[i];
    }
    return COLUMNS;
}

// The result is "win", "loss" or "draw".
void game_over(Player *player, const char *result, const char *reason) {
    printf("%s %s, after %d turns\n", result, reason, player->turns);
}
