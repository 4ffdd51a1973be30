#include "check/rows.h"

#include "base/memory.h"

#include <string.h>

enum { ROWS = 3, MARGIN = 64 };

bool lo_row_check_init(lo_row_check *check, size_t cols, bool witness, lo_cpu cpu) {
    size_t bytes = (cols + 7) / 8;
    size_t stride = (bytes / MARGIN + 1) * MARGIN;
    *check = (lo_row_check){
        .witness = witness,
        .cpu = cpu,
        .bytes = bytes,
        .last_mask = (uint8_t)(0xFF << (8 * bytes - cols)),
        .storage = lo_alloc_aligned(MARGIN + ROWS * stride, 1),
    };
    if (!check->storage) {
        return false;
    }
    /* The zeros between the rows stand for what lies beyond the left and right edges. */
    memset(check->storage, 0, MARGIN + ROWS * stride);
    check->waiting = check->storage + MARGIN;
    check->latest = check->waiting + stride;
    check->next = check->latest + stride;
    return true;
}

void lo_row_check_release(lo_row_check *check) {
    lo_free(check->storage);
    *check = (lo_row_check){0};
}

static uint64_t count_lit(const uint8_t *row, size_t bytes) {
    uint32_t total = 0; /* a row has fewer than 2^31 cells */
    for (size_t i = 0; i < bytes; i++) {
        uint8_t pairs = (uint8_t)(row[i] - (row[i] >> 1 & 0x55));
        uint8_t fours = (uint8_t)((pairs & 0x33) + (pairs >> 2 & 0x33));
        total += (uint8_t)((uint8_t)(fours + (fours >> 4)) & 0x0F);
    }
    return total;
}

/* Tells whether any light is left on. */
static bool press_from_below(uint8_t *restrict lights, const uint8_t *below, size_t bytes) {
    uint8_t any = 0;
    for (size_t i = 0; i < bytes; i++) {
        lights[i] ^= below[i];
        any |= lights[i];
    }
    return any != 0;
}

static void press_row(uint8_t *restrict after, const uint8_t *lights, uint8_t lights_mask,
                      const uint8_t *above, const uint8_t *presses, size_t bytes) {
    const uint8_t *before = presses - 1;
    for (size_t i = 0; i < bytes; i++) {
        uint8_t from_left = (uint8_t)((uint8_t)(presses[i] >> 1) | (before[i] & 1 ? 0x80 : 0));
        uint8_t from_right = (uint8_t)((uint8_t)(presses[i] << 1) | (presses[i + 1] >= 0x80));
        after[i] = (lights[i] & lights_mask) ^ above[i] ^ presses[i] ^ from_left ^ from_right;
    }
}

static uint8_t weigh(const uint8_t *lights, const uint8_t *weights, size_t bytes) {
    uint8_t sum = 0;
    for (size_t i = 0; i < bytes; i++) {
        sum ^= lights[i] & weights[i];
    }
    return sum;
}

static void add_row(lo_row_check *check, const uint8_t *lights, const uint8_t *answer) {
    size_t bytes = check->bytes;
    uint8_t *presses = check->next;
    memcpy(presses, answer, bytes);
    presses[bytes - 1] &= check->last_mask;
    if (check->started && press_from_below(check->waiting, presses, bytes)) {
        check->wrong += count_lit(check->waiting, bytes);
    }
    press_row(check->waiting, lights, check->witness ? 0 : 0xFF, check->latest, presses, bytes);
    check->waiting[bytes - 1] &= check->last_mask;
    if (check->witness) {
        check->weighed ^= weigh(lights, presses, bytes);
    }
    check->started = true;
    check->next = check->latest;
    check->latest = presses;
}

#if defined(__x86_64__)
/* The same loops, compiled for vectors twice as wide. */
__attribute__((target("avx2"), flatten)) static void
add_row_avx2(lo_row_check *check, const uint8_t *lights, const uint8_t *answer) {
    add_row(check, lights, answer);
}
#endif

void lo_row_check_add(lo_row_check *check, const uint8_t *lights, const uint8_t *answer) {
#if defined(__x86_64__)
    if (check->cpu != LO_CPU_PORTABLE) {
        add_row_avx2(check, lights, answer);
        return;
    }
#endif
    add_row(check, lights, answer);
}

uint64_t lo_row_check_presses(const lo_row_check *check) {
    return count_lit(check->latest, check->bytes);
}

/* The wiring is symmetric: a button's lights have an even weight exactly when the weights, taken
 * as presses, leave that button's own light alone. */
bool lo_row_check_finish(lo_row_check *check) {
    check->wrong += count_lit(check->waiting, check->bytes);
    return check->wrong == 0 && (!check->witness || count_lit(&check->weighed, 1) % 2 == 1);
}
