/* programmers-131702, as a whole program. */
#include <stdio.h>

static int side, clocks[64];

static int chase(int first) {
    int presses[10][10] = {{0}};
    int total = 0;
    for (int col = 1; col <= side; col++, first /= 4) {
        presses[1][col] = first % 4;
    }
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            const int *here = &presses[row][col];
            int hand = clocks[(row - 1) * side + col - 1];
            presses[row + 1][col] =
                -(hand + presses[row - 1][col] + here[-1] + *here + here[1]) & 3;
            total += *here + (row == side && presses[row + 1][col] ? 1000 : 0);
        }
    }
    return total;
}

int main(void) {
    int count = 0;
    for (int c = getchar(); c != EOF; c = getchar()) {
        if (c >= '0' && c <= '3') {
            clocks[count++] = c - '0';
        }
    }
    while (side * side < count) {
        side++;
    }
    int best = chase(0);
    for (int first = 1; first < 1 << 2 * side; first++) {
        int total = chase(first);
        best = total < best ? total : best;
    }
    printf("%d\n", best);
}
