/* boj-14939, as people write it. */
#include <stdio.h>
#include <string.h>

enum { N = 10 };

static int given[N][N], board[N][N];

static void press(int row, int col) {
    static const int down[] = {0, -1, 1, 0, 0};
    static const int across[] = {0, 0, 0, -1, 1};
    for (int i = 0; i < 5; i++) {
        int y = row + down[i];
        int x = col + across[i];
        if (y >= 0 && y < N && x >= 0 && x < N) {
            board[y][x] ^= 1;
        }
    }
}

int main(void) {
    int best = 999;
    int count = 0;
    for (int i = 0; i < N * N; i++) {
        char cell = 0;
        scanf(" %c", &cell);
        board[i / N][i % N] = given[i / N][i % N] = cell == 'O';
    }
    for (int mask = 0; mask < 1 << N; mask++) {
        memcpy(board, given, sizeof board);
        count = 0;
        for (int col = 0; col < N; col++) {
            if (mask >> col & 1) {
                press(0, col);
                count += 1;
            }
        }
        for (int i = N; i < N * N; i++) {
            if (board[i / N - 1][i % N]) {
                press(i / N, i % N);
                count++;
            }
        }
        int left = 0;
        for (int col = 0; col < N; col++) {
            left += board[N - 1][col];
        }
        best = left == 0 && count < best ? count : best;
    }
    printf("%d\n", best == 999 ? -1 : best);
}
