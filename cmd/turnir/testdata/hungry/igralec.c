#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define int long long

__attribute__((constructor)) static void early(void) { printf("early"); fflush(stdout); }

const char *Ime = "Žiga Шопов";
char *volatile held;
typedef struct { int x; } Igralec;

void zacni_igro(Igralec *i, int w, int h, int m) {
    for (int n = 0; w == 2 || (w == 4 && n < 100); n++) held = memset(malloc(1 << 20), 'x', 1 << 20);
    for (volatile int on = w; on == 3;) {}
    assert(w != 5 && "boom");
}
void naslednja_poteza(Igralec *i, int *x, int *y) { puts("open 9 9"); *x = i->x; *y = 0; }
void izid(Igralec *i, int x, int y, int mine, int count) { i->x++; }
void konec_igre(Igralec *i, const char *why) { puts("late"); }
