/* two_sets < code
 * The baseline: the textbook search of two disjoint information sets, for a binary code with twice
 * as many buttons as lights, and at most 64 lights. The input is the number of lights, the start
 * and each button's effect, in hexadecimal. It prints its seconds and the fewest presses. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_LIGHTS = 64 };

static size_t lights;
static int fewest = 2 * MAX_LIGHTS;

/* Rewrites `free`, the other half's effects and then the start, as presses of `basis`. */
static bool in_terms_of(const uint64_t *basis, uint64_t *free) {
    uint64_t effects[MAX_LIGHTS];
    uint64_t presses[MAX_LIGHTS];
    for (size_t i = 0; i < lights; i++) {
        effects[i] = basis[i];
        presses[i] = (uint64_t)1 << i;
        for (size_t j = 0; j < i; j++) {
            if (effects[i] & effects[j] & -effects[j]) {
                effects[i] ^= effects[j];
                presses[i] ^= presses[j];
            }
        }
        if (!effects[i]) {
            return false;
        }
    }
    for (size_t i = 0; i <= lights; i++) {
        uint64_t left = free[i];
        free[i] = 0;
        for (size_t j = 0; j < lights; j++) {
            if (left & effects[j] & -effects[j]) {
                left ^= effects[j];
                free[i] ^= presses[j];
            }
        }
    }
    return true;
}

static void choose(const uint64_t *free, size_t from, int left, int chosen, uint64_t rest) {
    if (left == 0) {
        int presses = chosen + __builtin_popcountll(rest);
        fewest = presses < fewest ? presses : fewest;
    }
    for (size_t i = from; left == 1 && i < lights; i++) {
        int presses = chosen + __builtin_popcountll(rest ^ free[i]);
        fewest = presses < fewest ? presses : fewest;
    }
    for (size_t i = from; left > 1 && i < lights; i++) {
        choose(free, i + 1, left - 1, chosen, rest ^ free[i]);
    }
}

static uint64_t read_number(void) {
    char word[32];
    if (scanf("%31s", word) != 1) {
        exit(2);
    }
    return strtoull(word, NULL, 16);
}

int main(void) {
    lights = (size_t)read_number();
    uint64_t start = read_number();
    uint64_t effects[2 * MAX_LIGHTS] = {0};
    if (lights == 0 || lights > MAX_LIGHTS) {
        return 2;
    }
    for (size_t i = 0; i < 2 * lights; i++) {
        effects[i] = read_number();
    }
    clock_t began = clock();
    uint64_t free[2][MAX_LIGHTS + 1];
    for (size_t swap = 0, ready = 0; ready < 2; swap++) {
        uint64_t *other = effects + lights + swap * swap / 7 % lights;
        uint64_t kept = effects[swap % lights];
        effects[swap % lights] = *other;
        *other = kept;
        ready = 0;
        for (size_t half = 0; half < 2; half++) {
            memcpy(free[half], effects + half * lights, lights * sizeof *effects);
            free[half][lights] = start;
            ready += in_terms_of(effects + (1 - half) * lights, free[half]);
        }
    }
    /* After `done` turns, a solution not yet seen has at least that many presses. */
    for (int done = 0; done < fewest; done++) {
        choose(free[done % 2], 0, done / 2, done / 2, free[done % 2][lights]);
    }
    printf("%.9f %d\n", (double)(clock() - began) / CLOCKS_PER_SEC, fewest);
    return 0;
}
