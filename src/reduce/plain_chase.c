#include "reduce/plain_chase.h"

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
