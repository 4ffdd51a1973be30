#include "stream/blocks.h"

#include "base/error.h"
#include "base/memory.h"

/* Large enough that a system call costs little, and small enough to stay in the level 2 cache. */
enum { BLOCK_BYTES = 128 << 10, MAX_LIGHTS_LOG = 48, PAGE_BYTES = 4096 };

/* The kernel's copy takes three times as long on AMD's Zen where the target is 1 to 31 bytes
 * further into its page than the source is, as with malloc and a 15-byte header. */
static uint8_t *next_page(uint8_t *place) {
    return place + (PAGE_BYTES - (uintptr_t)place % PAGE_BYTES) % PAGE_BYTES;
}

lightsout_status lo_check_sides(size_t rows, size_t cols, lightsout_error *error) {
    if (rows == 0 || cols == 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "a board needs at least one light");
    }
    if (rows > INT32_MAX || cols > INT32_MAX) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT, "each side of a board must be below 2^31");
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_blocks_init(lo_blocks *blocks, size_t rows, size_t cols,
                                lightsout_read_rows_fn read, void *user, lo_control *control) {
    *blocks = (lo_blocks){.control = control, .rows = rows, .read = read, .user = user};
    LO_TRY(lo_check_sides(rows, cols, control->error));
    if ((uint64_t)rows * cols > (uint64_t)1 << MAX_LIGHTS_LOG) {
        return LO_FAIL(control->error, LIGHTSOUT_ERROR_LIMIT,
                       "a board of %zu x %zu is too large: streaming takes up to 2^%d lights", rows,
                       cols, MAX_LIGHTS_LOG);
    }
    lightsout_error_set(control->error, 0, 0, "");
    blocks->row_bytes = (cols + 7) / 8;
    blocks->capacity = lo_min(rows, lo_max(BLOCK_BYTES / blocks->row_bytes, 1));
    size_t bytes = blocks->capacity * blocks->row_bytes + sizeof(uint64_t);
    blocks->storage = lo_alloc(2, bytes + PAGE_BYTES);
    if (!blocks->storage) {
        return lo_out_of_memory(control->error);
    }
    blocks->board = next_page(blocks->storage);
    blocks->answer = next_page(blocks->board + bytes);
    return LIGHTSOUT_OK;
}

void lo_blocks_release(lo_blocks *blocks) {
    lo_free(blocks->storage);
    *blocks = (lo_blocks){0};
}

lightsout_status lo_blocks_walk(lo_blocks *blocks, double from, double to, lo_block_fn visit,
                                void *context) {
    for (size_t row = 0; row < blocks->rows; row += blocks->capacity) {
        size_t count = lo_min(blocks->capacity, blocks->rows - row);
        lo_report(blocks->control, from + (to - from) * (double)row / (double)blocks->rows);
        if (lo_interrupted(blocks->control)) {
            return LIGHTSOUT_STOPPED;
        }
        LO_TRY(lo_blocks_called(blocks, blocks->read(blocks->user, blocks->board, count)));
        LO_TRY(visit(context, count));
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_blocks_called(const lo_blocks *blocks, bool succeeded) {
    lightsout_error *error = blocks->control->error;
    if (!succeeded && error && lightsout_error_message(error)[0] == '\0') {
        lo_describe(error, 0, 0, "the rows could not be read or written");
    }
    return succeeded ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_IO;
}
