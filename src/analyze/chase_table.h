/* The look-up table for light chasing (model/chase.h), which lightsout.h describes. */
#ifndef LO_ANALYZE_CHASE_TABLE_H
#define LO_ANALYZE_CHASE_TABLE_H

#include "base/control.h"
#include "model/puzzle.h"
#include "model/span.h"

enum { LO_MAX_TABLE_CELLS = 40000, LO_MAX_TABLE_WIDTH = 128, LO_MAX_COMPLETE_ENDINGS = 64 };

typedef struct {
    size_t count;
    size_t cells[LO_MAX_TABLE_WIDTH];
} lo_chase_cells;

typedef struct {
    lightsout_chase kind;
    lo_offset step;
    lo_chase_cells ends;
    lo_chase_cells starts;
    /* Each line is the ending and then the counts. Only the generators matter. */
    lo_span lines;
    size_t line_count;
} lo_chase_table;

/* Release `lines`, whatever the status. */
lightsout_status lo_make_chase_table(const lightsout_puzzle *puzzle, lo_control *control,
                                     lo_chase_table *table);

#endif
