#include "judge/mistakes/variants.h"

#include "judge/mistakes/algorithms.h"

#include <string.h>

/* What a problem has that a mistake can be made on. */
enum {
    GRID = 1 << 0,
    LINE = 1 << 1,
    CLOCKS = 1 << 2,
    LIT_CELLS = 1 << 3,
    TWO_BOARDS = 1 << 4,
    LETTER_O = 1 << 5,
    NO_ANSWER = 1 << 6,
    FLIPS = 1 << 7,
    UNIFORM = 1 << 8,
    ARCS = 1 << 9,
    GRAPH = 1 << 10,
    EITHER_COLOUR = 1 << 11,
    BOUND = 1 << 12,
    BLOCKS = 1 << 13,
    COINS = 1 << 14
};

static unsigned traits_of(const judge_problem *problem) {
    bool two_states = judge_states(problem) == 2;
    bool has_board = problem->shape != JUDGE_EDGES && problem->question != JUDGE_EXACT_COUNTERS;
    return (problem->moves != JUDGE_PLUS ? 0U
            : problem->max.rows == 1     ? LINE
                                         : GRID) |
           (two_states ? 0U : CLOCKS) | (two_states && has_board ? LIT_CELLS : 0U) |
           (problem->has_target ? TWO_BOARDS : 0U) |
           (strcmp(problem->symbols[1], "O") == 0 ? LETTER_O : 0U) |
           (problem->impossible || problem->max_flips ? NO_ANSWER : 0U) |
           (problem->max_flips ? FLIPS : 0U) |
           (problem->question == JUDGE_UNIFORM_ROWS ? UNIFORM : 0U) |
           (problem->shape == JUDGE_ARCS ? ARCS | GRAPH : 0U) |
           (problem->shape == JUDGE_EDGES ? GRAPH : 0U) |
           (problem->any_one_state ? EITHER_COLOUR : 0U) | (problem->max_answer ? BOUND : 0U) |
           (problem->moves == JUDGE_BLOCKS ? BLOCKS : 0U) |
           (problem->moves == JUDGE_LINES ? COINS : 0U);
}

enum {
    ANY_ORDER = CHASE_TRIES_BACKWARDS | CHASE_LOW_BIT_FIRST,
    EITHER_AXIS = CHASE_RIGHT_DOWN | CHASE_RIGHT_ACROSS,
    ANY_AXIS = EITHER_AXIS | CHASE_CHECKS_ALL,
    ANY_GUARD = ANY_AXIS | CHASE_GUARDS_EVERY_STEP
};

/* A row stands for its slips with each subset of `also`, on problems with one of its traits. */
static const struct {
    judge_mistake mistake;
    unsigned traits;
    judge_algorithm algorithm;
    uint32_t slips, also;
} table[] = {
    /* clang-format off */
    {JUDGE_ZERO_FOR_O, LETTER_O, JUDGE_MISREAD, READ_ALL_OFF, READ_ALL_ON},
    {JUDGE_ZERO_FOR_O, LETTER_O, JUDGE_CHASE, CHASE_NEVER_PRESSES, CHASE_CHECKS_ALL},
    {JUDGE_SWAPPED, LIT_CELLS, JUDGE_MISREAD, READ_INVERTED, 0},
    {JUDGE_TARGET_IGNORED, TWO_BOARDS, JUDGE_MISREAD, READ_NO_TARGET, 0},
    {JUDGE_WRONG_WAY, CLOCKS, JUDGE_MISREAD, READ_TURNS_BACK, 0},
    {JUDGE_ONE_COLOUR, EITHER_COLOUR, JUDGE_MISREAD, READ_ONE_GOAL, 0},
    {JUDGE_ONE_COLOUR, EITHER_COLOUR, JUDGE_MISREAD, READ_ONE_GOAL | READ_OTHER_GOAL, 0},
    {JUDGE_PRESS_BOUND, BOUND, JUDGE_MISREAD, READ_NO_BOUND, 0},
    {JUDGE_PRESS_BOUND, BOUND, JUDGE_MISREAD, READ_STRICT_BOUND, 0},

    {JUDGE_FIRST_ROW, GRID | LINE, JUDGE_CHASE, CHASE_ONE_TRY, CHASE_CHECKS_NOTHING},
    {JUDGE_FIRST_ROW_PARTLY, GRID | LINE, JUDGE_CHASE, CHASE_FROM_ONE, 0},
    {JUDGE_FIRST_ROW_PARTLY, GRID, JUDGE_CHASE, CHASE_ONE_TRY_SHORT, 0},
    {JUDGE_FIRST_ROW_PARTLY, GRID, JUDGE_CHASE, CHASE_ONE_CELL_SHORT, 0},
    {JUDGE_FIRST_ROW_PARTLY, GRID, JUDGE_CHASE, CHASE_ONE_CELL_SHORT | CHASE_LOW_BIT_FIRST, 0},
    {JUDGE_NOT_FEWEST, GRID | LINE, JUDGE_CHASE, CHASE_TAKES_FIRST, ANY_ORDER},
    {JUDGE_FIRST_UNCOUNTED, GRID | LINE, JUDGE_CHASE, CHASE_FIRST_UNCOUNTED,
     CHASE_TAKES_FIRST | CHASE_TRIES_BACKWARDS},
    {JUDGE_NOT_COPIED, GRID | LINE, JUDGE_CHASE, CHASE_NO_COPY,
     ANY_ORDER | CHASE_TAKES_FIRST | CHASE_KEEPS_COUNT},
    {JUDGE_NOT_COPIED, GRID, JUDGE_CHASE, CHASE_NO_COPY | CHASE_BY_RECURSION, ANY_ORDER},
    {JUDGE_NOT_COPIED, LINE, JUDGE_CHASE, CHASE_NO_COPY | CHASE_PRESSED_EARLY, CHASE_TAKES_FIRST},
    {JUDGE_FAILURE_WINS, LINE, JUDGE_CHASE, CHASE_FAILURE_WINS, 0},
    {JUDGE_ZERO_IMPOSSIBLE, LINE | BLOCKS, JUDGE_MISREAD, READ_ZERO_IMPOSSIBLE, 0},
    {JUDGE_COUNT_KEPT, GRID | LINE, JUDGE_CHASE, CHASE_KEEPS_COUNT, ANY_ORDER},
    {JUDGE_END_UNCHECKED, GRID | LINE, JUDGE_CHASE, CHASE_CHECKS_NOTHING, 0},
    {JUDGE_END_UNCHECKED, GRID, JUDGE_CHASE, CHASE_CHECK_SHORT, 0},
    {JUDGE_END_UNPRESSED, GRID | LINE, JUDGE_CHASE, CHASE_STOPS_EARLY, CHASE_CHECKS_ALL},
    {JUDGE_END_BOUNDS, GRID | LINE, JUDGE_CHASE, CHASE_GUARDS_FIRST, ANY_GUARD},
    {JUDGE_END_BOUNDS, GRID | LINE, JUDGE_CHASE, CHASE_GUARDS_LAST, ANY_GUARD},
    {JUDGE_END_BOUNDS, GRID | LINE, JUDGE_CHASE, CHASE_FIRST_ALONE, 0},
    {JUDGE_END_BOUNDS, LINE, JUDGE_CHASE, CHASE_LAST_ALONE, CHASE_CHECKS_ALL},
    {JUDGE_END_BOUNDS, LINE, JUDGE_CHASE, CHASE_LAST_NOT_ITSELF, 0},
    {JUDGE_WRAPS_AROUND, GRID | LINE, JUDGE_CHASE, CHASE_WRAPS_BACK, ANY_AXIS | CHASE_WRAPS_ON},
    {JUDGE_WRAPS_AROUND, GRID | LINE, JUDGE_CHASE, CHASE_WRAPS_ON, ANY_AXIS},
    {JUDGE_WRAPS_AROUND, GRID, JUDGE_CHASE, CHASE_SPILLS, CHASE_CHECKS_ALL},
    {JUDGE_SWAPPED, GRID | LINE, JUDGE_CHASE, CHASE_PRESSES_IF_RIGHT, CHASE_CHECKS_ALL},

    {JUDGE_PARITY, FLIPS, JUDGE_EQUAL_ROWS, ROWS_ANY_PARITY, ROWS_BELOW_K},
    {JUDGE_K_UNBOUNDED, FLIPS, JUDGE_EQUAL_ROWS, ROWS_NO_BOUND, 0},
    {JUDGE_K_IGNORED, FLIPS, JUDGE_EQUAL_ROWS, ROWS_NO_BOUND | ROWS_ANY_PARITY, 0},
    {JUDGE_K_STRICT, FLIPS, JUDGE_EQUAL_ROWS, ROWS_BELOW_K, 0},
    {JUDGE_K_EXACT, FLIPS, JUDGE_EQUAL_ROWS, ROWS_EXACTLY_K, 0},
    {JUDGE_K_REVERSED, FLIPS, JUDGE_EQUAL_ROWS, ROWS_AT_LEAST_K, 0},
    {JUDGE_K_EITHER, FLIPS, JUDGE_EQUAL_ROWS, ROWS_EITHER, 0},
    {JUDGE_PARITY_WRONG, FLIPS, JUDGE_EQUAL_ROWS, ROWS_ODD, 0},
    {JUDGE_PARITY_WRONG, FLIPS, JUDGE_EQUAL_ROWS, ROWS_PARITY_OF_ZEROS, ROWS_ODD},
    {JUDGE_PARITY_WRONG, FLIPS, JUDGE_EQUAL_ROWS, ROWS_PARITY_OF_K, ROWS_ODD},
    {JUDGE_K_CHANGED, FLIPS, JUDGE_EQUAL_ROWS, ROWS_K_MORE, 0},
    {JUDGE_K_CHANGED, FLIPS, JUDGE_EQUAL_ROWS, ROWS_K_CAPPED, 0},
    {JUDGE_K_CHANGED, FLIPS, JUDGE_EQUAL_ROWS, ROWS_K_MODULO_TWO, 0},
    {JUDGE_K_EXTRA, FLIPS, JUDGE_EQUAL_ROWS, ROWS_NEEDS_K, 0},
    {JUDGE_K_EXTRA, FLIPS, JUDGE_EQUAL_ROWS, ROWS_NEEDS_ZEROS, 0},
    {JUDGE_K_EXTRA, FLIPS, JUDGE_EQUAL_ROWS, ROWS_NEEDS_SMALL_K, 0},
    {JUDGE_ZEROS_UNCOUNTED, FLIPS, JUDGE_EQUAL_ROWS, ROWS_NO_ZEROS, 0},
    {JUDGE_ROW_UNCOUNTED, FLIPS | UNIFORM, JUDGE_EQUAL_ROWS, ROWS_NOT_ITSELF, 0},
    {JUDGE_LINE_SKIPPED, FLIPS | UNIFORM, JUDGE_EQUAL_ROWS, ROWS_SKIPS_FIRST, ROWS_SKIPS_COLUMNS},
    {JUDGE_LINE_SKIPPED, FLIPS | UNIFORM, JUDGE_EQUAL_ROWS, ROWS_SKIPS_LAST, ROWS_SKIPS_COLUMNS},
    {JUDGE_WRONG_GROUPS, FLIPS, JUDGE_EQUAL_ROWS, ROWS_BY_ZEROS, 0},
    {JUDGE_WRONG_GROUPS, FLIPS, JUDGE_EQUAL_ROWS, ROWS_ALL_ALIKE, 0},
    {JUDGE_NOT_MOST, FLIPS | UNIFORM, JUDGE_EQUAL_ROWS, ROWS_TAKES_FIRST, 0},
    {JUDGE_NOT_MOST, FLIPS | UNIFORM, JUDGE_EQUAL_ROWS, ROWS_TAKES_LAST, 0},
    {JUDGE_COUNT_KEPT, FLIPS | UNIFORM, JUDGE_EQUAL_ROWS, ROWS_KEEPS_COUNT, 0},
    {JUDGE_OPPOSITES, UNIFORM, JUDGE_EQUAL_ROWS, ROWS_NO_OPPOSITES, 0},

    {JUDGE_REVERSED_EDGES, ARCS, JUDGE_MISREAD, READ_REVERSED, 0},
    {JUDGE_TWO_WAY_EDGES, ARCS, JUDGE_MISREAD, READ_TWO_WAY, 0},
    {JUDGE_NOT_ITSELF, GRAPH, JUDGE_MISREAD, READ_NOT_ITSELF, 0},
    {JUDGE_FREE_COUNT, ARCS, JUDGE_MISREAD, READ_FREE_COUNT, 0},
    {JUDGE_SMALL_BOARD, BLOCKS, JUDGE_MISREAD, READ_SMALL_IMPOSSIBLE, 0},
    {JUDGE_END_UNPRESSED, BLOCKS, JUDGE_MISREAD, READ_NO_LAST_BLOCKS, 0},
    {JUDGE_END_UNCHECKED, BLOCKS, JUDGE_MISREAD, READ_NO_FAR_EDGES, 0},
    {JUDGE_ONE_DIRECTION, COINS, JUDGE_MISREAD, READ_NO_ROW_MOVES, 0},
    {JUDGE_ONE_DIRECTION, COINS, JUDGE_MISREAD, READ_NO_COLUMN_MOVES, 0},

    /* Last, since it predicts the least. */
    {JUDGE_WRONG_IMPOSSIBLE, NO_ANSWER, JUDGE_MISREAD, 0, 0},
    /* clang-format on */
};

judge_variant *judge_variants_of(const judge_problem *problem, size_t *count) {
    unsigned traits = traits_of(problem);
    uint32_t pointless = traits & LINE ? CHASE_LOW_BIT_FIRST | EITHER_AXIS : 0;
    judge_variant *variants = NULL;
    *count = 0;
    for (size_t i = 0; i < JUDGE_COUNT(table); i++) {
        uint32_t also = table[i].also & ~pointless;
        uint32_t some = 0;
        do {
            if (table[i].traits & traits && (some & EITHER_AXIS) != EITHER_AXIS) {
                variants = judge_resize(variants, *count + 1, sizeof *variants);
                variants[(*count)++] =
                    (judge_variant){table[i].mistake, table[i].algorithm, table[i].slips | some};
            }
            some = (some - also) & also; /* the next subset */
        } while (some != 0);
    }
    return variants;
}

bool judge_predict(const judge_engine *engine, const judge_variant *variant,
                   const judge_case *right, judge_prediction *prediction) {
    *prediction = (judge_prediction){0};
    judge_case *item = judge_input_add_copy(&prediction->solved, right);
    uint32_t slips = variant->slips;
    if (!(variant->algorithm == JUDGE_CHASE ? judge_chase(item, slips)
          : variant->algorithm == JUDGE_EQUAL_ROWS
              ? judge_equal_rows(item, slips)
              : judge_misread(engine, item, slips, &prediction->problem))) {
        judge_input_free(&prediction->solved);
        return false;
    }
    judge_text expected = {0};
    judge_case original = *right;
    judge_output_write(&(judge_input){&original, 1}, &expected);
    judge_output_write(&prediction->solved, &prediction->output);
    prediction->own_value =
        variant->mistake == JUDGE_WRONG_IMPOSSIBLE &&
        (right->problem->max_flips ? right->answer.value == 0 : judge_counts_as_impossible(right));
    prediction->is_wrong =
        prediction->own_value || !judge_same_texts(&prediction->output, &expected);
    judge_text_free(&expected);
    return true;
}

bool judge_predictions_agree(const judge_prediction *a, const judge_prediction *b) {
    return a->own_value == b->own_value && judge_same_texts(&a->output, &b->output);
}

void judge_prediction_free(judge_prediction *prediction) {
    judge_input_free(&prediction->solved);
    judge_text_free(&prediction->output);
}
