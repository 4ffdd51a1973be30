/* boj-1034. */
#include <stdio.h>

int main(void) {
    unsigned long long packed[50] = {0};
    int dark[50] = {0};
    int rows = 0;
    int cols = 0;
    int flips = 0;
    int best = 0;
    scanf("%d %d", &rows, &cols);
    for (int i = 0; i < rows * cols; i++) {
        char lamp = 0;
        scanf(" %c", &lamp);
        packed[i / cols] = packed[i / cols] * 2 + (lamp == '1');
        dark[i / cols] += lamp == '0';
    }
    scanf("%d", &flips);
    for (int row = 0; row < rows; row++) {
        int equal = 0;
        for (int other = 0; other < rows; other++) {
            equal += packed[other] == packed[row];
        }
        if (dark[row] <= flips && (flips - dark[row]) % 2 == 0 && equal > best) {
            best = equal;
        }
    }
    printf("%d\n", best);
}
