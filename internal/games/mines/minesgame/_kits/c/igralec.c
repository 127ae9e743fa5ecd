// Your Mines player. This one opens the cells in reading order.
// Compile mine.c, which includes this file.

#include <stdbool.h>
#include <stdio.h>

const char *const Ime = "C starter";  // your name

// A new one is made for each game, filled with zeros.
typedef struct Igralec {
    int width;
    int opened;
} Igralec;

// A game starts: the width, the height and the number of mines.
void zacni_igro(Igralec *igralec, int sirina, int visina, int stevilo_min) {
    igralec->width = sirina;
}

// Set *x and *y to the closed cell to open next, counting from 0.
void naslednja_poteza(Igralec *igralec, int *x, int *y) {
    *x = igralec->opened % igralec->width;
    *y = igralec->opened / igralec->width;
}

// After each move: was it a mine, and how many of its neighbours are.
void izid(Igralec *igralec, int x, int y, bool pohodil_mino, int stevilo_min_na_sosednjih_poljih) {
    igralec->opened++;
}

// The game is over, for a reason that is meant for people.
void konec_igre(Igralec *igralec, const char *razlog) {
    puts(razlog);
}
