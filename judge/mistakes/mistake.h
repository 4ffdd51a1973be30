/* The mistakes that a diagnosis can name. */
#ifndef JUDGE_MISTAKES_MISTAKE_H
#define JUDGE_MISTAKES_MISTAKE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    /* Symptoms, which one output shows. */
    JUDGE_BAD_FORM,
    JUDGE_SAYS_IMPOSSIBLE,
    JUDGE_SAYS_POSSIBLE,
    JUDGE_DOES_NOT_SOLVE,
    JUDGE_FIRST_CAUSE,

    JUDGE_NO_OUTPUT = JUDGE_FIRST_CAUSE,
    JUDGE_WRONG_TIE,
    JUDGE_NOT_FEWEST,
    JUDGE_WRONG_IMPOSSIBLE,
    JUDGE_ZERO_IMPOSSIBLE,
    JUDGE_ZERO_FOR_O,
    JUDGE_SWAPPED,
    JUDGE_TARGET_IGNORED,

    JUDGE_FIRST_ROW,
    JUDGE_FIRST_ROW_PARTLY,
    JUDGE_FIRST_UNCOUNTED,
    JUDGE_END_UNCHECKED,
    JUDGE_END_UNPRESSED,
    JUDGE_END_BOUNDS,
    JUDGE_WRAPS_AROUND,
    JUDGE_NOT_COPIED,
    JUDGE_COUNT_KEPT,

    JUDGE_FAILURE_WINS,
    JUDGE_PARITY,
    JUDGE_PARITY_WRONG,
    JUDGE_K_UNBOUNDED,
    JUDGE_K_STRICT,
    JUDGE_K_EXACT,
    JUDGE_K_REVERSED,
    JUDGE_K_IGNORED,
    JUDGE_K_EITHER,
    JUDGE_K_CHANGED,
    JUDGE_K_EXTRA,
    JUDGE_ZEROS_UNCOUNTED,
    JUDGE_ROW_UNCOUNTED,
    JUDGE_LINE_SKIPPED,
    JUDGE_WRONG_GROUPS,
    JUDGE_NOT_MOST,
    JUDGE_OPPOSITES,

    JUDGE_WRONG_WAY,
    JUDGE_REVERSED_EDGES,
    JUDGE_TWO_WAY_EDGES,
    JUDGE_NOT_ITSELF,
    JUDGE_FREE_COUNT,
    JUDGE_ONE_COLOUR,
    JUDGE_PRESS_BOUND,
    JUDGE_SMALL_BOARD,
    JUDGE_ONE_DIRECTION,

    JUDGE_ALWAYS_IMPOSSIBLE,
    JUDGE_SMALL_INFINITY,
    JUDGE_NARROW_INTEGER,
    JUDGE_FREE_VARIABLES,
    JUDGE_CARRY_OVER,
    JUDGE_OUT_OF_RANGE,
    JUDGE_TOO_SLOW,
    JUDGE_NEVER_ENDS,
    JUDGE_WAITS,
    JUDGE_MISTAKES
} judge_mistake;

/* A bit for each. */
typedef uint64_t judge_mistakes;

static inline judge_mistakes judge_mistake_if(bool holds, judge_mistake mistake) {
    return (judge_mistakes)holds << mistake;
}

const char *judge_mistake_name(judge_mistake mistake);
/* What is wrong and how to mend it, translated. */
const char *judge_mistake_sentence(judge_mistake mistake);

#endif
