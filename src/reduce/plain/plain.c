/* Plain boards in memory: chase once to see what is left, find the first row that clears it
 * (rule.h), and chase again. */
#include "reduce/plain/plain.h"

#include "base/error.h"
#include "base/memory.h"
#include "reduce/plain/chase.h"
#include "reduce/plain/line.h"
#include "reduce/plain/rule.h"

#include <string.h>

/* On a SMALL_BOARD, the whole kernel takes less time than reading the clock would. */
enum { MAX_KERNEL_MEGABYTES = 512, WORDS_BETWEEN_POLLS = 1 << 18, SMALL_BOARD = 256 };

struct lo_plain {
    size_t rows;
    size_t cols;
    lo_plain_rule rule; /* a line needs neither of these */
    lo_row_chase chase;
};

static bool is_line(const lo_plain *plain) {
    return plain->rows == 1 || plain->cols == 1;
}

lightsout_status lo_plain_new(size_t rows, size_t cols, lo_control *control, lo_plain **plain) {
    *plain = NULL;
    lo_plain *made = lo_alloc(1, sizeof *made);
    if (!made) {
        return lo_out_of_memory(control->error);
    }
    made->rows = rows;
    made->cols = cols;
    lightsout_status status = LIGHTSOUT_OK;
    if (!is_line(made)) {
        status = lo_row_chase_init(&made->chase, cols)
                     ? lo_plain_rule_init(&made->rule, rows, cols, control)
                     : lo_out_of_memory(control->error);
    }
    if (status == LIGHTSOUT_OK) {
        *plain = made;
    } else {
        lo_plain_free(made);
    }
    return status;
}

void lo_plain_free(lo_plain *plain) {
    if (plain) {
        lo_plain_rule_release(&plain->rule);
        lo_row_chase_release(&plain->chase);
        lo_free(plain);
    }
}

size_t lo_plain_kernel_size(const lo_plain *plain) {
    return is_line(plain) ? lo_line_nullity(plain->rows * plain->cols)
                          : lo_plain_rule_nullity(&plain->rule);
}

static inline void add_window(uint64_t *words, size_t index, uint64_t bits) {
    words[index / 64] ^= bits << index % 64;
    words[index / 64 + 1] ^= bits >> 1 >> (63 - index % 64);
}

/* Both chase the cells from `first` to `end`, which are whole rows. */
static void chase_narrow(lo_plain *plain, const uint64_t *lights, uint64_t *answer, size_t first,
                         size_t end) {
    size_t cols = plain->cols;
    uint64_t mask = plain->chase.last_mask;
    uint64_t above = plain->chase.above[0];
    uint64_t presses = plain->chase.presses[0];
    for (size_t cell = first; cell < end; cell += cols) {
        if (answer) {
            add_window(answer, cell, presses);
        }
        uint64_t lit = above ^ (lights ? lo_bit_window(lights, cell) : 0);
        above = presses;
        presses = (lit ^ presses ^ presses << 1 ^ presses >> 1) & mask;
    }
    plain->chase.above[0] = above;
    plain->chase.presses[0] = presses;
}

static void chase_wide(lo_plain *plain, const lo_sweep *sweep, const uint64_t *lights,
                       uint64_t *answer, size_t first, size_t end) {
    lo_row_chase *chase = &plain->chase;
    size_t words = chase->words;
    for (size_t cell = first; cell < end; cell += plain->cols) {
        for (size_t i = 0; answer && i < words; i++) {
            add_window(answer + cell / 64 + i, cell % 64, chase->presses[i]);
        }
        for (size_t i = 0; lights && i < words; i++) {
            chase->lights[i] = lo_bit_window(lights + cell / 64 + i, cell % 64);
        }
        lo_row_chase_step(chase, sweep->chase, chase->lights);
    }
}

/* Chases from the presses in plain->chase. `lights` is NULL for an empty board, and `answer` is
 * all 0, or NULL where only the residue is wanted. */
static lightsout_status chase_board(lo_plain *plain, lo_control *control, const uint64_t *lights,
                                    uint64_t *answer) {
    size_t cells = plain->rows * plain->cols;
    size_t batch = cells;
    if (cells > WORDS_BETWEEN_POLLS) {
        batch = (WORDS_BETWEEN_POLLS / plain->chase.words + 1) * plain->cols;
    }
    lo_row_chase_restart(&plain->chase);
    for (size_t first = 0; first < cells; first += batch) {
        size_t end = lo_min(first + batch, cells);
        if (lo_interrupted(control)) {
            return LIGHTSOUT_STOPPED;
        }
        if (plain->chase.words == 1) {
            chase_narrow(plain, lights, answer, first, end);
        } else {
            chase_wide(plain, lo_sweep_for(control->settings->cpu), lights, answer, first, end);
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status solve_into(lo_plain *plain, const lo_vector *change, lo_control *control,
                                   bool *solvable, lo_vector *answer) {
    if (is_line(plain)) {
        *solvable = lo_line_solve(change, answer);
        return LIGHTSOUT_OK;
    }
    memset(plain->chase.presses, 0, plain->chase.words * sizeof(uint64_t));
    LO_TRY(chase_board(plain, control, change->words, NULL));
    LO_TRY(lo_plain_rule_apply(&plain->rule, control, plain->chase.presses, solvable));
    return chase_board(plain, control, *solvable ? change->words : NULL, answer->words);
}

lightsout_status lo_plain_solve(lo_plain *plain, const lo_vector *change, lo_control *control,
                                bool *solvable, lo_vector *answer) {
    if (!lo_vector_init(answer, change->length, 2)) {
        return lo_out_of_memory(control->error);
    }
    lightsout_status status = solve_into(plain, change, control, solvable, answer);
    if (status != LIGHTSOUT_OK) {
        lo_vector_release(answer);
    }
    return status;
}

/* The pivots are the first d cells. Adding each cell's two neighbours in its row keeps a pattern
 * quiet, and turns generator j into generators j - 1 and j + 1, and perhaps the last. So the first
 * rows come one from another, backwards, with no elimination. */
static void derive_first_row(lo_plain *plain, lo_control *control, const lo_span *kernel,
                             size_t pivot) {
    lo_row_chase *chase = &plain->chase;
    size_t bytes = chase->words * sizeof(uint64_t);
    size_t last = kernel->count - 1;
    lo_row_chase_restart(chase);
    memcpy(chase->presses, kernel->generators[pivot + 1].words, bytes);
    chase->presses[chase->words - 1] &= chase->last_mask;
    if (pivot + 1 < last) {
        memcpy(chase->above, kernel->generators[pivot + 2].words, bytes);
    }
    /* Passing the presses as lights too cancels their effect on their own cells. */
    lo_row_chase_step(chase, lo_sweep_for(control->settings->cpu)->chase, chase->presses);
    if (lo_bit(chase->presses, last)) {
        for (size_t i = 0; i < chase->words; i++) {
            chase->presses[i] ^= kernel->generators[last].words[i];
        }
        chase->presses[chase->words - 1] &= chase->last_mask;
    }
}

static lightsout_status fill_kernel(lo_plain *plain, lo_control *control, lo_span *kernel) {
    for (size_t pivot = kernel->count; pivot-- > 0;) {
        kernel->pivots[pivot] = pivot;
        if (is_line(plain)) {
            lo_line_add_first_press(&kernel->generators[pivot]);
            continue;
        }
        if (pivot + 1 == kernel->count) {
            LO_TRY(lo_plain_rule_quiet_row(&plain->rule, control, pivot, plain->chase.presses));
        } else {
            derive_first_row(plain, control, kernel, pivot);
        }
        LO_TRY(chase_board(plain, control, NULL, kernel->generators[pivot].words));
        if (plain->rows * plain->cols > SMALL_BOARD && lo_should_stop(control)) {
            return LIGHTSOUT_STOPPED;
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_plain_kernel(lo_plain *plain, lo_control *control, lo_span *kernel) {
    size_t count = lo_plain_kernel_size(plain);
    size_t cells = plain->rows * plain->cols;
    *kernel = (lo_span){0};
    if ((uint64_t)count * (cells / 8) > (uint64_t)MAX_KERNEL_MEGABYTES << 20) {
        return LO_FAIL(control->error, LIGHTSOUT_ERROR_LIMIT,
                       "the %zu quiet patterns of this board need more than %d MB", count,
                       MAX_KERNEL_MEGABYTES);
    }
    if (!lo_span_init(kernel, count, cells, 2)) {
        return lo_out_of_memory(control->error);
    }
    lightsout_status status = fill_kernel(plain, control, kernel);
    if (status != LIGHTSOUT_OK) {
        lo_span_release(kernel);
    }
    return status;
}
