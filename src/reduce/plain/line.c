#include "reduce/plain/line.h"

static void clear_past_end(lo_vector *presses) {
    presses->words[presses->length / 64] &= ((uint64_t)1 << presses->length % 64) - 1;
}

void lo_line_add_first_press(lo_vector *presses) {
    uint64_t pattern = 0xB6DB6DB6DB6DB6DBU;
    for (size_t i = 0; i <= presses->length / 64; i++) {
        presses->words[i] ^= pattern;
        pattern = pattern >> 1 | pattern >> 61 << 63;
    }
    clear_past_end(presses);
}

/* The chase is p[i+1] = b[i] + p[i] + p[i-1]. Adding two such equations gives p[i] = b[i-1] +
 * b[i-2] + p[i-3]: a prefix sum with stride three, computed by shifts that double. The press past
 * the end is the light that is left on. */
bool lo_line_solve(const lo_vector *change, lo_vector *answer) {
    uint64_t earlier_lights = 0;
    uint64_t presses = 0;
    for (size_t i = 0; i <= change->length / 64; i++) {
        uint64_t lights = change->words[i];
        presses =
            presses >> 61 ^ lights << 1 ^ lights << 2 ^ earlier_lights >> 63 ^ earlier_lights >> 62;
        for (unsigned reach = 3; reach < 64; reach *= 2) {
            presses ^= presses << reach;
        }
        answer->words[i] = presses;
        earlier_lights = lights;
    }
    bool left_on = lo_bit(answer->words, change->length);
    clear_past_end(answer);
    bool solvable = !left_on || lo_line_nullity(change->length) == 0;
    if (!solvable) {
        lo_vector_fill(answer, 0);
    }
    if (left_on) {
        lo_line_add_first_press(answer);
    }
    return solvable;
}
