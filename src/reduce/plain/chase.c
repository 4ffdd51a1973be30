#include "reduce/plain/chase.h"

#include "base/memory.h"

#include <string.h>

enum { ROWS = 3, CACHE_LINE_WORDS = 8 };

bool lo_row_chase_init(lo_row_chase *chase, size_t cols) {
    size_t words = (cols + 63) / 64;
    size_t stride = (words / CACHE_LINE_WORDS + 1) * CACHE_LINE_WORDS;
    size_t total = CACHE_LINE_WORDS + ROWS * stride;
    *chase = (lo_row_chase){
        .words = words,
        .last_mask = UINT64_MAX >> (64 * words - cols),
        .storage = lo_alloc_aligned(total, sizeof *chase->storage),
    };
    if (!chase->storage) {
        return false;
    }
    memset(chase->storage, 0, total * sizeof *chase->storage);
    chase->above = chase->storage + CACHE_LINE_WORDS;
    chase->presses = chase->above + stride;
    chase->lights = chase->presses + stride;
    return true;
}

void lo_row_chase_release(lo_row_chase *chase) {
    lo_free(chase->storage);
    *chase = (lo_row_chase){0};
}

void lo_row_chase_restart(lo_row_chase *chase) {
    memset(chase->above, 0, chase->words * sizeof *chase->above);
    memset(chase->lights, 0, chase->words * sizeof *chase->lights);
}

static uint64_t mirror_bytes(uint64_t word) {
    word = (word & 0x0F0F0F0F0F0F0F0FU) << 4 | (word >> 4 & 0x0F0F0F0F0F0F0F0FU);
    word = (word & 0x3333333333333333U) << 2 | (word >> 2 & 0x3333333333333333U);
    return (word & 0x5555555555555555U) << 1 | (word >> 1 & 0x5555555555555555U);
}

void lo_row_chase_mirror(lo_row_chase *chase) {
    chase->last_mask = mirror_bytes(chase->last_mask);
    for (size_t i = 0; i < chase->words; i++) {
        chase->presses[i] = mirror_bytes(chase->presses[i]);
    }
}
