/* boj-14927; or, with an argument, boj-14939 ("ten") or poj-3279 ("map"). */
#include <stdio.h>

enum { MAX_SIDE = 18 };

static int rows = 10, cols = 10;
static unsigned board[MAX_SIDE], best_map[MAX_SIDE];

static int chase(unsigned first, unsigned *map) {
    unsigned above = 0;
    unsigned here = first;
    int presses = 0;
    for (int row = 0; row < rows; row++) {
        unsigned below = (board[row] ^ above ^ here ^ here << 1 ^ here >> 1) & ((1U << cols) - 1);
        presses += __builtin_popcount(here);
        above = map[row] = here;
        here = below;
    }
    return here ? -1 : presses;
}

static void read_board(int form) {
    if (form != 't') {
        scanf("%d", &rows);
        cols = rows;
    }
    if (form == 'm') {
        scanf("%d", &cols);
    }
    for (int i = 0; i < rows * cols; i++) {
        char cell = 0;
        scanf(" %c", &cell);
        board[i / cols] = board[i / cols] << 1 | (cell == '1' || cell == 'O');
    }
}

int main(int argc, char **argv) {
    int form = argc > 1 ? argv[1][0] : 0;
    read_board(form);
    const int infinity = rows * cols + 1;
    int best = infinity;
    for (unsigned first = 0; first < 1U << cols; first++) {
        unsigned map[MAX_SIDE];
        int presses = chase(first, map);
        if (presses >= 0 && presses < best) {
            best = chase(first, best_map);
        }
    }
    if (best == infinity) {
        puts(form == 'm' ? "IMPOSSIBLE" : "-1");
    } else if (form != 'm') {
        printf("%d\n", best);
    }
    for (int i = 0; form == 'm' && best != infinity && i < rows * cols; i++) {
        printf("%u%c", best_map[i / cols] >> (cols - 1 - i % cols) & 1,
               (i + 1) % cols ? ' ' : '\n');
    }
}
