/* A contest problem is a table row: how its input looks, which puzzle that is, what is asked, and
 * how the answer is printed. Fields left at 0 give the commonest choice. */
#ifndef JUDGE_PROBLEMS_PROBLEM_H
#define JUDGE_PROBLEMS_PROBLEM_H

#include "lightsout.h"

typedef enum {
    JUDGE_ONE_CASE,
    JUDGE_COUNTED_CASES, /* their number comes first */
    JUDGE_NAMED_CASES,   /* a name before each; "end" stops */
    JUDGE_CASE_A_LINE    /* until the file ends */
} judge_batch;

typedef enum {
    JUDGE_ROWS,   /* the size unless it is fixed, then rows of symbols */
    JUDGE_MATRIX, /* [[0,1],[1,0]] */
    JUDGE_ARCS,   /* as JUDGE_ROWS, then one-way pairs until "0 0" */
    JUDGE_EDGES,  /* "N M", then M two-way pairs; all lights start off */
    JUDGE_MACHINE /* [.#] (0,1) (1) {3,4} */
} judge_shape;

typedef enum {
    JUDGE_PLUS,
    JUDGE_CROSS,   /* a cell's row and column */
    JUDGE_BLOCKS,  /* 3x3, wholly inside */
    JUDGE_LINES,   /* a row, or a column */
    JUDGE_COLUMNS, /* lamps */
    JUDGE_LISTED,  /* in the table row */
    JUDGE_GIVEN    /* in the input */
} judge_moves;

typedef enum {
    JUDGE_FEWEST_PRESSES,
    JUDGE_FEWEST_LEFT,
    JUDGE_SOLUTION_COUNT,
    JUDGE_LIT_ROWS,
    JUDGE_UNIFORM_ROWS,
    JUDGE_EXACT_COUNTERS
} judge_question;

typedef enum {
    JUDGE_NUMBER,       /* a line a case, after its name if it has one */
    JUDGE_SUM,          /* of all cases */
    JUDGE_PRESS_GRID,   /* under "PUZZLE #m" where there are many cases */
    JUDGE_PRESS_CELLS,  /* the count, then "row col" lines in any order */
    JUDGE_SORTED_MOVES, /* move numbers, spaced */
    JUDGE_FREE_MOVES    /* move digits, in any order */
} judge_style;

typedef struct {
    size_t rows, cols;
} judge_size;

typedef struct {
    const char *id;
    const char *site_title;                    /* as its site has it */
    const char *title, *task, *input, *output; /* marked with N_ */
    const char *function;                      /* where the site takes a bare function */
    const char *file_name;       /* where the site gives NAME.in, and takes NAME.out */
    unsigned seconds, kilobytes; /* 0: not known, so that our default holds */

    judge_batch batch;
    judge_shape shape;
    size_t max_cases;
    judge_size min, max;
    const char *symbols[4]; /* one a state */
    unsigned max_flips;     /* the number of flips follows the board */
    bool unbounded;         /* the site bounds no counts: the maxima only guide generation */
    bool blank_between;     /* cases */
    bool square;
    bool spaced;
    bool has_target;      /* a second board follows the first */
    bool board_is_target; /* and the start is all off */
    bool needs_light;     /* the board is never solved already */

    judge_moves moves;
    const char *const *listed; /* a string a button, ending with NULL; 'A' is light 0 */
    uint8_t goal;              /* the state to reach */
    bool any_one_state;        /* in place of `goal` */

    judge_question question;
    judge_style style;
    unsigned max_answer;    /* beyond it, a board counts as impossible */
    const char *impossible; /* NULL: an impossible board is not valid input */
} judge_problem;

/* From 0 until NULL. */
const judge_problem *judge_problem_at(size_t index);
lightsout_status judge_problem_find(const char *id, const judge_problem **problem,
                                    lightsout_error *error);
unsigned judge_problem_seconds(const judge_problem *problem);
/* Rounded up. */
unsigned judge_problem_megabytes(const judge_problem *problem);

static inline unsigned judge_states(const judge_problem *problem) {
    return problem->symbols[2] ? 4 : 2;
}

static inline size_t judge_cells(judge_size size) {
    return size.rows * size.cols;
}

static inline bool judge_size_is_fixed(const judge_problem *problem) {
    return judge_cells(problem->min) == judge_cells(problem->max);
}

/* Whether one number gives the size: a square's side, or a line's length. */
static inline bool judge_size_is_one_number(const judge_problem *problem) {
    return problem->square || problem->max.rows == 1;
}

static inline bool judge_moves_are_cells(const judge_problem *problem) {
    return problem->moves <= JUDGE_BLOCKS;
}

static inline bool judge_prints_presses(const judge_problem *problem) {
    return problem->style != JUDGE_NUMBER && problem->style != JUDGE_SUM;
}

#endif
