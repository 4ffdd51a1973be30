/* What the streaming calls share: their limits, and a walk over a board in blocks of rows. */
#ifndef LO_STREAM_BLOCKS_H
#define LO_STREAM_BLOCKS_H

#include "base/control.h"

typedef struct {
    lo_control *control;
    size_t rows;
    size_t row_bytes;
    size_t capacity; /* rows in a block */
    uint8_t *board;  /* with a spare word, so that the last row can be read in whole words */
    uint8_t *answer;
    uint8_t *storage; /* of both */
    lightsout_read_rows_fn read;
    void *user;
} lo_blocks;

/* Handles the `count` rows in blocks->board. */
typedef lightsout_status (*lo_block_fn)(void *context, size_t count);

lightsout_status lo_check_sides(size_t rows, size_t cols, lightsout_error *error);
/* Release the blocks whether or not this succeeds. */
lightsout_status lo_blocks_init(lo_blocks *blocks, size_t rows, size_t cols,
                                lightsout_read_rows_fn read, void *user, lo_control *control);
void lo_blocks_release(lo_blocks *blocks);
/* Reads the whole board. Progress goes from the fraction `from` to the fraction `to`. */
lightsout_status lo_blocks_walk(lo_blocks *blocks, double from, double to, lo_block_fn visit,
                                void *context);
/* The status for what a callback returned. It keeps the callback's own message. */
lightsout_status lo_blocks_called(const lo_blocks *blocks, bool succeeded);

#endif
