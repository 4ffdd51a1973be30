/* giant_board SIDE lights|presses FILE: a seeded square PBM of random lights, or of the lights
 * that random presses leave, which is solvable at every size. */
#include "base/random.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void randomise(uint8_t *row, size_t side, lo_random *random) {
    size_t bytes = (side + 7) / 8;
    for (size_t i = 0; i < bytes; i += 8) {
        uint64_t word = lo_random_next(random);
        memcpy(row + i, &word, bytes - i < 8 ? bytes - i : 8);
    }
    row[bytes - 1] &= (uint8_t)(0xFF << (8 * bytes - side));
}

/* `storage` holds three rows of presses, each with a 0 on either side, and one row of lights. */
static void write_rows(FILE *file, size_t side, bool scrambled, uint8_t *storage) {
    size_t bytes = (side + 7) / 8;
    size_t stride = bytes + 2;
    uint8_t *restrict lights = storage + 3 * stride;
    lo_random random = {side};
    randomise(storage + 1, side, &random);
    for (size_t row = 0; row < side; row++) {
        const uint8_t *own = storage + row % 3 * stride + 1;
        const uint8_t *above = storage + (row + 2) % 3 * stride + 1;
        uint8_t *below = storage + (row + 1) % 3 * stride + 1;
        if (row + 1 < side) {
            randomise(below, side, &random);
        } else {
            memset(below, 0, bytes);
        }
        for (size_t i = 0; scrambled && i < bytes; i++) {
            lights[i] = (uint8_t)(above[i] ^ below[i] ^ own[i] ^ own[i] << 1 ^ own[i] >> 1 ^
                                  own[i + 1] >> 7 ^ (own - 1)[i] << 7);
        }
        fwrite(scrambled ? lights : own, 1, bytes, file);
    }
}

int main(int argc, char **argv) {
    size_t side = argc == 4 ? strtoul(argv[1], NULL, 10) : 0;
    FILE *file = side > 0 ? fopen(argv[3], "wb") : NULL;
    if (!file) {
        fputs("usage: giant_board SIDE lights|presses FILE\n", stderr);
        return 2;
    }
    uint8_t *storage = calloc(4, side / 8 + 3);
    if (storage) {
        fprintf(file, "P4\n%zu %zu\n", side, side);
        write_rows(file, side, strcmp(argv[2], "presses") == 0, storage);
    }
    bool failed = !storage || ferror(file);
    free(storage);
    return fclose(file) != 0 || failed ? 2 : 0;
}
