/* Right programs for four problems. A test chooses one in main. */
#include <stdio.h>

enum { NONE = 9999 };

static int rows, cols;
static char grid[50][50];

/* A second grid is read as its difference from the first. */
static void read_grid(void) {
    for (int i = 0; i < rows * cols; i++) {
        char cell = 0;
        scanf(" %c", &cell);
        grid[i / cols][i % cols] = (char)(grid[i / cols][i % cols] ^ cell);
    }
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static int fewest(char goal) {
    int best = NONE;
    for (unsigned first = 0; first < 1U << cols; first++) {
        unsigned above = 0;
        unsigned here = first;
        int count = 0;
        for (int y = 0; y < rows; y++) {
            unsigned below = (above ^ here ^ here << 1 ^ here >> 1) & ((1U << cols) - 1);
            for (int x = 0; x < cols; x++) {
                below ^= (unsigned)(grid[y][x] != goal) << x;
            }
            count += __builtin_popcount(here);
            above = here;
            here = below;
        }
        best = here ? best : least(best, count);
    }
    return best;
}

void boj_1080(void) {
    scanf("%d %d", &rows, &cols);
    read_grid();
    read_grid();
    int count = 0;
    int wrong = 0;
    for (int i = 0; i < rows * cols; i++) {
        int y = i / cols;
        int x = i % cols;
        if (y + 3 <= rows && x + 3 <= cols && grid[y][x]) {
            count++;
            for (int cell = 0; cell < 9; cell++) {
                grid[y + cell / 3][x + cell % 3] ^= 1;
            }
        }
        wrong |= grid[y][x];
    }
    printf("%d\n", wrong ? -1 : count);
}

void boj_1285(void) {
    scanf("%d", &rows);
    cols = rows;
    read_grid();
    int tails[20] = {0};
    for (int i = 0; i < rows * cols; i++) {
        tails[i % cols] |= (grid[i / cols][i % cols] == 'T') << i / cols;
    }
    int best = NONE;
    for (int mask = 0; mask < 1 << rows; mask++) {
        int left = 0;
        for (int x = 0; x < cols; x++) {
            int up = __builtin_popcount((unsigned)(tails[x] ^ mask));
            left += least(up, rows - up);
        }
        best = least(best, left);
    }
    printf("%d\n", best);
}

void poj_1753(void) {
    rows = cols = 4;
    read_grid();
    int best = least(fewest('w'), fewest('b'));
    printf(best == NONE ? "Impossible\n" : "%d\n", best);
}

void acwing_95(void) {
    int boards = 0;
    rows = cols = 5;
    for (scanf("%d", &boards); boards > 0; boards--) {
        for (int i = 0; i < rows * cols; i++) {
            scanf(" %c", &grid[i / cols][i % cols]);
        }
        int best = fewest('1');
        printf("%d\n", best <= 6 ? best : -1);
    }
}

int main(void) {
    boj_1080();
}
