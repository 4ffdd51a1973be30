/* poj-1830. */
#include <stdio.h>

enum { MAX_SWITCHES = 32, CHANGE = 31 };

static unsigned equations[MAX_SWITCHES];

static int read_case(void) {
    int n = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        equations[i] = 1U << i;
    }
    for (int i = 0; i < 2 * n; i++) {
        unsigned bit = 0;
        scanf("%u", &bit);
        equations[i % n] ^= bit << CHANGE;
    }
    for (int from = 0, to = 0; scanf("%d %d", &from, &to) == 2 && from > 0;) {
        equations[to - 1] |= 1U << (from - 1);
    }
    return n;
}

static int eliminate(int n) {
    int rank = 0;
    for (int col = 0; col < n; col++) {
        int pivot = rank;
        while (pivot < n && !(equations[pivot] >> col & 1)) {
            pivot++;
        }
        if (pivot == n) {
            continue;
        }
        unsigned chosen = equations[pivot];
        equations[pivot] = equations[rank];
        equations[rank++] = chosen;
        for (int row = rank; row < n; row++) {
            equations[row] ^= equations[row] >> col & 1 ? chosen : 0;
        }
    }
    return rank;
}

int main(void) {
    int cases = 0;
    for (scanf("%d", &cases); cases > 0; cases--) {
        int n = read_case();
        int ways = 1;
        for (int row = eliminate(n); row < n; row++) {
            ways *= equations[row] == 1U << CHANGE ? 0 : 2;
        }
        if (ways > 0) {
            printf("%d\n", ways);
        } else {
            puts("Oh,it's impossible~!!");
        }
    }
}
