/* A problem's input as data: its cases, how they are read and written, and their puzzles. */
#ifndef JUDGE_PROBLEMS_INPUT_H
#define JUDGE_PROBLEMS_INPUT_H

#include "judge/base/memory.h"
#include "judge/problems/problem.h"

enum { JUDGE_MAX_WIRED = 64, JUDGE_MAX_COUNTER = 1000000000 };

typedef struct {
    bool possible;
    uint64_t value; /* the number that the problem asks for */
    size_t buttons;
    uint32_t *presses; /* a count a button; NULL if impossible or not asked for */
} judge_answer;

typedef struct {
    const judge_problem *problem;
    judge_size size;
    uint8_t *board;  /* a state a cell */
    uint8_t *target; /* NULL unless the problem has one */
    char *name;      /* or NULL */
    unsigned flips;  /* lamps: K */
    size_t line;     /* where it was read, or 0 */

    /* JUDGE_GIVEN: the lights that each button reaches, as bits. */
    size_t buttons;
    uint64_t wires[JUDGE_MAX_WIRED];
    uint32_t counters[JUDGE_MAX_WIRED];
    uint64_t shuffle; /* seeds the order in which pairs are written; 0 is sorted */

    judge_answer answer; /* once solved */
} judge_case;

/* Starts as {0}. */
typedef struct {
    judge_case *cases;
    size_t count;
} judge_input;

/* Adds a case with all cells 0, and gives it. Earlier cases may move. */
judge_case *judge_input_add(judge_input *input, const judge_problem *problem, judge_size size);
/* Adds a copy, without the answer. */
judge_case *judge_input_add_copy(judge_input *input, const judge_case *original);
size_t judge_input_cells(const judge_input *input);
void judge_input_free(judge_input *input);

/* The state that a cell has on a solved board. */
static inline uint8_t judge_case_goal(const judge_case *item, size_t cell) {
    return item->target ? item->target[cell] : item->problem->goal;
}

/* The number of cells that are not in that state. */
size_t judge_case_lights(const judge_case *item);
/* The number of pairs that JUDGE_ARCS or JUDGE_EDGES lists, or of a machine's connections. */
size_t judge_case_links(const judge_case *item);
/* Joins or parts a button and a light: both ways under JUDGE_EDGES. */
void judge_case_link(judge_case *item, size_t button, size_t light, bool joined);

/* Without `strict`, a BOM, UTF-16, CRLF and stray white space are forgiven.
 * `input` is left empty on failure. */
lightsout_status judge_input_read(const judge_problem *problem, const char *data, size_t size,
                                  bool strict, judge_input *input, lightsout_error *error);
void judge_input_write(const judge_input *input, judge_text *text);
/* A machine's button, such as (0,2). */
void judge_write_button(uint64_t lights, judge_text *text);

/* For any problem but those of JUDGE_COLUMNS. JUDGE_FEWEST_LEFT asks for its nearest board. */
lightsout_status judge_case_puzzle(const judge_case *item, lightsout_puzzle **puzzle,
                                   lightsout_error *error);
/* For JUDGE_COLUMNS. Under JUDGE_UNIFORM_ROWS, rows that start with 0 are inverted. */
lightsout_status judge_case_lamps(const judge_case *item, lightsout_lamps **lamps,
                                  lightsout_error *error);

#endif
