/* The algorithms that learners write. With no slips each is right. Each fills in the answer of a
 * case that is its own to change, or gives false where that would take too long. */
#ifndef JUDGE_MISTAKES_ALGORITHMS_H
#define JUDGE_MISTAKES_ALGORITHMS_H

#include "judge/problems/answer.h"

/* Tries each first row, and presses under each light that is still wrong. A line is one column. */
enum {
    CHASE_ONE_TRY = 1 << 0,
    CHASE_FROM_ONE = 1 << 1,
    CHASE_ONE_TRY_SHORT = 1 << 2,
    CHASE_ONE_CELL_SHORT = 1 << 3,
    CHASE_TRIES_BACKWARDS = 1 << 4,
    CHASE_LOW_BIT_FIRST = 1 << 5,
    CHASE_TAKES_FIRST = 1 << 6,
    CHASE_NO_COPY = 1 << 7,
    CHASE_KEEPS_COUNT = 1 << 8,
    CHASE_FIRST_UNCOUNTED = 1 << 9,
    CHASE_STOPS_EARLY = 1 << 10,
    CHASE_NEVER_PRESSES = 1 << 11,
    CHASE_PRESSES_IF_RIGHT = 1 << 12,

    CHASE_CHECKS_NOTHING = 1 << 13,
    CHASE_CHECKS_ALL = 1 << 14, /* not only the last row, which matters once there is a slip */
    CHASE_CHECK_SHORT = 1 << 15,

    CHASE_GUARDS_FIRST = 1 << 16, /* > 0 for >= 0 */
    CHASE_GUARDS_LAST = 1 << 17,
    CHASE_GUARDS_EVERY_STEP = 1 << 18, /* not only a step towards that edge */
    CHASE_WRAPS_BACK = 1 << 19,        /* as index -1 does in Python */
    CHASE_WRAPS_ON = 1 << 20,
    CHASE_RIGHT_DOWN = 1 << 21, /* those five slips are only across; or only down */
    CHASE_RIGHT_ACROSS = 1 << 22,
    CHASE_SPILLS = 1 << 23, /* from the end of one row into the next */
    CHASE_FIRST_ALONE = 1 << 24,
    CHASE_LAST_ALONE = 1 << 25,
    CHASE_LAST_NOT_ITSELF = 1 << 26,

    CHASE_BY_RECURSION =
        1 << 27, /* it presses and takes back only what differs from the last try */
    CHASE_PRESSED_EARLY = 1 << 28, /* a line's first switch, before either try */
    CHASE_FAILURE_WINS = 1 << 29
};
bool judge_chase(judge_case *item, uint32_t slips);

/* Takes the commonest row of those with z lamps off, where z <= K and K - z is even. */
enum {
    ROWS_ANY_PARITY = 1 << 0,
    ROWS_ODD = 1 << 1,
    ROWS_PARITY_OF_ZEROS = 1 << 2,
    ROWS_PARITY_OF_K = 1 << 3,
    ROWS_NO_BOUND = 1 << 4,
    ROWS_BELOW_K = 1 << 5,
    ROWS_AT_LEAST_K = 1 << 6,
    ROWS_EXACTLY_K = 1 << 7,
    ROWS_EITHER = 1 << 8,
    ROWS_K_MORE = 1 << 9,
    ROWS_K_CAPPED = 1 << 10,
    ROWS_K_MODULO_TWO = 1 << 11,
    ROWS_NO_ZEROS = 1 << 12,
    ROWS_NOT_ITSELF = 1 << 13,
    ROWS_SKIPS_FIRST = 1 << 14,
    ROWS_SKIPS_LAST = 1 << 15,
    ROWS_SKIPS_COLUMNS = 1 << 16, /* in place of rows */
    ROWS_BY_ZEROS = 1 << 17,
    ROWS_ALL_ALIKE = 1 << 18,
    ROWS_TAKES_FIRST = 1 << 19,
    ROWS_TAKES_LAST = 1 << 20,
    ROWS_KEEPS_COUNT = 1 << 21,
    ROWS_NO_OPPOSITES = 1 << 22,
    ROWS_NEEDS_K = 1 << 23,
    ROWS_NEEDS_ZEROS = 1 << 24,
    ROWS_NEEDS_SMALL_K = 1 << 25
};
bool judge_equal_rows(judge_case *item, uint32_t slips);

/* Any right method, on a problem that was misread. */
enum {
    READ_INVERTED = 1 << 0,
    READ_ALL_OFF = 1 << 1,
    READ_ALL_ON = 1 << 2,
    READ_NO_TARGET = 1 << 3,
    READ_TURNS_BACK = 1 << 4,
    READ_REVERSED = 1 << 5,
    READ_TWO_WAY = 1 << 6,
    READ_NOT_ITSELF = 1 << 7,
    READ_FREE_COUNT = 1 << 8,
    READ_ONE_GOAL = 1 << 9,
    READ_OTHER_GOAL = 1 << 10,
    READ_NO_BOUND = 1 << 11,
    READ_STRICT_BOUND = 1 << 12,
    READ_SMALL_IMPOSSIBLE = 1 << 13,
    READ_NO_LAST_BLOCKS = 1 << 14,
    READ_NO_FAR_EDGES = 1 << 15,
    READ_NO_ROW_MOVES = 1 << 16,
    READ_NO_COLUMN_MOVES = 1 << 17,
    READ_ZERO_IMPOSSIBLE = 1 << 18
};
/* Some slips change the problem: `item` then points to `misread`. */
bool judge_misread(const judge_engine *engine, judge_case *item, uint32_t slips,
                   judge_problem *misread);

#endif
