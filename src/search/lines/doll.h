/* Russian-doll search over the rows' moves. The floor of some rows is what they cost when each line
 * takes its cheapest move for them. No choice for all rows has a floor below that of the first rows
 * plus the least floor of the rest alone, and that least floor comes from the same search. */
#ifndef LO_SEARCH_LINES_DOLL_H
#define LO_SEARCH_LINES_DOLL_H

#include "search/lines/layout.h"
#include "search/run/pacer.h"
#include "simd/scoring/scoring.h"

/* The lines that count, and the moves of each row that differ on them. */
typedef struct {
    size_t line_count;
    uint32_t *lines;
    size_t counts[LO_MAX_ROWS];
    uint8_t moves[LO_MAX_ROWS][LO_MAX_MOVES];
} lo_line_view;

/* A few rows whose moves are chosen together; its last row is the lowest digit of a choice. */
typedef struct {
    size_t first_row;
    size_t end_row;
    size_t choices;
    int16_t *by_choice; /* an entry for each line and each of its moves */
    int16_t *by_lane;   /* the same, in blocks of LO_LINE_BLOCK choices for each entry */
    int rest;           /* the later levels alone have no lower floor */
} lo_doll_level;

typedef struct {
    const lo_layout *layout;
    const lo_line_view *view;
    lo_control *control;
    const lo_scoring *kernels;
    unsigned shift; /* costs lose this many bits in a floor, to fit 16 */
    size_t entries;
    size_t depth;
    lo_doll_level levels[LO_MAX_ROWS];
} lo_doll;

/* All lines and moves. False when out of memory. The caller frees view->lines. */
bool lo_line_view_init(lo_line_view *view, const lo_layout *layout);
/* Rough seconds on one core to find the least floor of a random board; HUGE_VAL if too large. */
double lo_doll_seconds(const lo_layout *layout, const lo_line_view *view);
/* How many times longer it takes where prices are too far apart for floors to prune. */
double lo_doll_looseness(const lo_part *part);
/* Release it after a failure too. */
lightsout_status lo_doll_init(lo_doll *doll, const lo_layout *layout, const lo_line_view *view,
                              const lo_part *part);
void lo_doll_release(lo_doll *doll);
/* For each row, the place in its view's moves that the levels' choices give. */
void lo_doll_digits(const lo_doll *doll, const uint8_t *choices, uint8_t *digits);

typedef struct lo_descent {
    const lo_doll *doll;
    lo_pacer pacer;
    int ceiling; /* `reach` may lower it */
    lightsout_status (*reach)(struct lo_descent *descent, int floor);
    uint8_t choices[LO_MAX_ROWS];
    int16_t *sums; /* for each level, the entries of the levels before it */
} lo_descent;

/* With no `reach`, the ceiling sinks to just under the least floor. False when out of memory. */
bool lo_descent_init(lo_descent *descent, const lo_doll *doll);
/* Makes the level's choice, and the sums for the next. */
void lo_descent_choose(lo_descent *descent, size_t level, size_t choice);
/* The floor of `sums` with each choice of the level, and the least of them. */
int lo_level_floors(const lo_doll *doll, size_t level, const int16_t *sums, int16_t *floors);
/* Calls `reach` for each choice of the levels from `level` on whose floor is within the ceiling. */
lightsout_status lo_descend(lo_descent *descent, size_t level);

/* The floors that can still matter to the search. */
static inline int lo_doll_ceiling(const lo_doll *doll, const lo_part *part) {
    uint64_t best = lo_part_best_cost(part);
    return best ? (int)((best - part->search->any_tie) >> doll->shift) : 0;
}

#endif
