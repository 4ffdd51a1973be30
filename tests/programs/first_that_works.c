/* boj-2138, wrong: it stops at the first solution that works. */
#include <stdio.h>
#include <string.h>

static char start[100002], target[100002], line[100002];

int main(void) {
    scanf("%*d %100000s %100000s", start, target);
    int n = (int)strlen(start);
    for (int first = 0; first < 2; first++) {
        int presses = 0;
        memcpy(line, start, (size_t)n);
        for (int i = 0; i < n; i++) {
            if (i == 0 ? first : line[i - 1] != target[i - 1]) {
                line[i] ^= 1;
                line[i + 1] ^= 1;
                presses++;
            }
        }
        if (line[n - 1] == target[n - 1]) {
            printf("%d\n", presses);
            return 0;
        }
    }
    puts("-1");
}
