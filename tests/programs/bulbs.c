/* boj-2138, as people write it. */
#include <stdio.h>
#include <string.h>

static char start[100002], target[100002], line[100002];
static int n;

static void press(int i) {
    line[i] ^= 1;
    if (i - 1 >= 0) {
        line[i - 1] ^= 1;
    }
    if (i + 1 < n) {
        line[i + 1] ^= 1;
    }
}

int main(void) {
    const int infinity = 1000000;
    int best = infinity;
    int count = 0;
    scanf("%d %100000s %100000s", &n, start, target);
    memcpy(line, start, sizeof line);
    for (int first = 0; first < 2; first++) {
        memcpy(line, start, (size_t)n);
        count = first;
        if (first) {
            press(0);
        }
        for (int i = 1; i < n; i++) {
            if (line[i - 1] != target[i - 1]) {
                press(i);
                count++;
            }
        }
        if (strcmp(line, target) == 0 && count < best) {
            best = count;
        }
    }
    printf("%d\n", best == infinity ? -1 : best);
}
