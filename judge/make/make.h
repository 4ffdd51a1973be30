/* Makes single cases: by a recipe, or by their number among all cases of a size. A case may still
 * break a promise of its problem, which solving it finds out. */
#ifndef JUDGE_MAKE_H
#define JUDGE_MAKE_H

#include "judge/base/random.h"
#include "judge/problems/input.h"

typedef enum {
    JUDGE_FILL_FIRST_PRESS,
    JUDGE_FILL_ALL_PRESSES,
    JUDGE_FILL_ALL_LIGHTS,
    JUDGE_FILL_NOTHING,
    JUDGE_FILL_LAST_PRESS,
    JUDGE_FILL_FIRST_LIGHT,
    JUDGE_FILL_LAST_LIGHT,
    JUDGE_FILL_CHEQUERED,
    JUDGE_FILL_ONE_PRESS,
    JUDGE_FILL_ONE_LIGHT,
    /* The fills before this are the edge cases. */
    JUDGE_FILL_RANDOM_PRESSES,
    JUDGE_FILL_RANDOM_LIGHTS,
    JUDGE_FILL_FEW_PRESSES,
    JUDGE_FILL_LATE_PRESSES, /* none in the first row */
    JUDGE_FILL_TWINS         /* random presses; where the input gives buttons, two are alike */
} judge_fill;

/* Steps through the sizes by their number of cells, from {0, 0}. False after the last. */
bool judge_next_size(const judge_problem *problem, judge_size *size);
/* The valid size nearest to `rows` x `cols`. */
judge_size judge_fit_size(const judge_problem *problem, size_t rows, size_t cols);

size_t judge_case_buttons(const judge_case *item);
/* How many buttons "the first row" is: one, on a line. */
size_t judge_case_first_row(const judge_case *item);
/* Sets the board, and a machine's counters, to what `presses` solves. Not for JUDGE_COLUMNS. */
lightsout_status judge_case_scramble(judge_case *item, const uint32_t *presses,
                                     lightsout_error *error);

lightsout_status judge_make_case(judge_input *input, const judge_problem *problem, judge_size size,
                                 judge_fill fill, judge_random *random, lightsout_error *error);

/* How many cases a size has, or UINT64_MAX if very many. Without `every_k`, the lamps' number of
 * flips stays small. It counts one order of the pairs, and only machines with distinct buttons and
 * small counters. */
uint64_t judge_count_cases(const judge_problem *problem, judge_size size, bool every_k);
/* Numbers the cases of all sizes, smallest first, until a size has more than `most` cases or more
 * than `max_cells` cells. False past the last. */
bool judge_nth_case(judge_input *input, const judge_problem *problem, uint64_t number, bool every_k,
                    uint64_t most, size_t max_cells);

#endif
