/* read_paintings FIRST_SEED SEEDS MEGAPIXELS WITH_SIZE: reads each style for each seed. Prints the
 * boards with each outcome, the boards found where there is none, and the most seconds of
 * processor time that one took. At 0 megapixels the pictures keep their own size. */
#include "support/painter/painter.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int count, char **words) {
    if (count != 5) {
        return 2;
    }
    uint64_t first = strtoull(words[1], NULL, 10);
    float pixels = 1e6F * strtof(words[3], NULL);
    int outcomes[READ_OUTCOMES] = {0};
    int invented = 0;
    double slowest = 0;
    for (uint64_t seed = first; seed < first + strtoull(words[2], NULL, 10); seed++) {
        for (paint_style style = 0; style < PAINT_STYLES; style++) {
            painting picture = paint_game(seed, style, 1);
            if (pixels > 0) {
                free(picture.rgba);
                picture = paint_game(seed, style,
                                     sqrtf(pixels / (float)(picture.width * picture.height)));
            }
            clock_t start = clock();
            painting_outcome outcome = read_painting(&picture, words[4][0] == '1');
            slowest = fmax(slowest, (double)(clock() - start) / CLOCKS_PER_SEC);
            outcomes[outcome] += style != PAINT_NO_BOARD;
            invented += style == PAINT_NO_BOARD && outcome != READ_EXACTLY;
            free(picture.rgba);
        }
    }
    for (int outcome = 0; outcome < READ_OUTCOMES; outcome++) {
        printf("%d ", outcomes[outcome]);
    }
    printf("%d %f\n", invented, slowest);
    return 0;
}
