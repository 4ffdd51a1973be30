/* Blocked Gaussian elimination takes a panel of a few columns at a time. It finds the panel's row
 * operations on a transposed copy of those columns (panel.c), then applies them all in one pass
 * over the rows (russians.c). */
#ifndef LO_ALGEBRA_PANEL_H
#define LO_ALGEBRA_PANEL_H

#include "algebra/howell.h"

enum { LO_MAX_PANEL = 64 };

typedef struct {
    size_t row;
    size_t column;
} lo_pivot;

typedef struct {
    lo_echelon *echelon;
    lo_control *control;
    bool reduced;    /* clear above the pivots too */
    size_t capacity; /* of the echelon's rows */
    size_t digits;   /* the pivots that share a table */
    size_t width;    /* in columns: LO_TABLES * digits */

    /* The window is the rows that take part. Each line below holds one value for each of them. */
    size_t first_row; /* a multiple of lo_per_word */
    size_t words;
    size_t stride;
    uint64_t *columns;     /* `width` lines */
    uint64_t *multipliers; /* a line for each pivot: how many times each row gains its row */
    uint64_t *unused;      /* a mask of the rows that are not pivots yet */

    size_t first_column; /* a multiple of lo_per_word */
    size_t next_column;
    lo_pivot pivots[LO_MAX_PANEL];
    size_t pivot_count;
    size_t settled; /* all the pivots, or all but the last */

    lo_lookup *lookups;
    uint64_t *tables; /* LO_TABLES for each of `workers`, made on first use */
    unsigned workers;
} lo_panel;

/* Both give false when out of memory. */
/* Finds pivots and multipliers from `next_column` on, and moves that on. Rows may be added. */
bool lo_panel_factor(lo_panel *panel);
bool lo_panel_apply(lo_panel *panel);

#endif
