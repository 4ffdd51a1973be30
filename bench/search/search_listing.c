/* search_listing LIGHTS SPARE STATES SEED
 * The baseline: lists the solutions of a "spare" puzzle in Gray order with a scalar loop, and
 * prints the seconds that took and the fewest presses. */
#include "base/control.h"
#include "search_puzzles.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_BUTTONS = 1024, MAX_SPARE = 32, MAX_REACH = 256 * MAX_BUTTONS };

static uint8_t counts[MAX_BUTTONS];
static uint8_t generators[MAX_SPARE][MAX_BUTTONS];

/* Each light's own button undoes its start, and whatever a spare button does to it. */
static void read_solutions(const lightsout_puzzle *puzzle, size_t spare, unsigned states) {
    static size_t reach[MAX_REACH];
    size_t lights = lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, MAX_BUTTONS, counts + spare);
    for (size_t i = spare; i < spare + lights; i++) {
        counts[i] = (uint8_t)((states - counts[i]) % states);
    }
    for (size_t j = 0; j < spare; j++) {
        generators[j][j] = 1;
        for (size_t i = lightsout_puzzle_reach(puzzle, j, reach, MAX_REACH); i-- > 0;) {
            uint8_t *count = &generators[j][spare + reach[i]];
            *count = (uint8_t)((*count + states - 1) % states);
        }
    }
}

static unsigned list_solutions(size_t buttons, size_t spare, unsigned states) {
    unsigned fewest = 0;
    for (size_t i = 0; i < buttons; i++) {
        fewest += counts[i];
    }
    unsigned digits[MAX_SPARE + 1] = {0};
    for (;;) {
        size_t j = 0;
        while (j < spare && ++digits[j] == states) {
            digits[j++] = 0;
        }
        if (j == spare) {
            return fewest;
        }
        unsigned presses = 0;
        for (size_t i = 0; i < buttons; i++) {
            unsigned sum = counts[i] + generators[j][i];
            sum = sum < states ? sum : sum - states;
            counts[i] = (uint8_t)sum;
            presses += sum;
        }
        fewest = presses < fewest ? presses : fewest;
    }
}

int main(int argc, char **argv) {
    must(argc == 5);
    size_t lights = strtoul(argv[1], NULL, 10);
    size_t spare = strtoul(argv[2], NULL, 10);
    unsigned states = (unsigned)strtoul(argv[3], NULL, 10);
    must(spare <= MAX_SPARE && lights + spare <= MAX_BUTTONS && states > 1);
    lo_random random = {strtoull(argv[4], NULL, 10)};
    lightsout_puzzle *puzzle = make_shape(&random, "spare", lights, spare, states);
    make_start(&random, puzzle, "solvable");
    read_solutions(puzzle, spare, states);
    double start = lo_now();
    unsigned fewest = list_solutions(lights + spare, spare, states);
    printf("%.9f %u\n", lo_now() - start, fewest);
    lightsout_puzzle_free(puzzle);
    return 0;
}
