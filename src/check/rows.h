/* Checks an answer to a streamed plain board by replaying it one row at a time. It works on the
 * bytes that the caller reads and writes: a byte's top bit is its first cell, and padding is
 * ignored. */
#ifndef LO_CHECK_ROWS_H
#define LO_CHECK_ROWS_H

#include "base/cpu.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    bool witness; /* the answer is weights, which are replayed as presses on an empty board */
    lo_cpu cpu;
    size_t bytes;
    uint8_t last_mask;
    bool started;
    uint8_t *waiting; /* the lights of the latest row, before the presses below it */
    uint8_t *latest;  /* its presses */
    uint8_t *next;
    uint8_t *storage;
    uint8_t weighed; /* its parity is the witness's sum over the board */
    uint64_t wrong;
} lo_row_check;

/* False when out of memory. */
bool lo_row_check_init(lo_row_check *check, size_t cols, bool witness, lo_cpu cpu);
void lo_row_check_release(lo_row_check *check);
void lo_row_check_add(lo_row_check *check, const uint8_t *lights, const uint8_t *answer);
/* The presses of the row that was added last. */
uint64_t lo_row_check_presses(const lo_row_check *check);
/* Completes `wrong`, and tells whether the answer holds. */
bool lo_row_check_finish(lo_row_check *check);

#endif
