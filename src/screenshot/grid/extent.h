/* Where on a lattice the board begins and ends, and how much it looks like one. */
#ifndef LO_SCREENSHOT_GRID_EXTENT_H
#define LO_SCREENSHOT_GRID_EXTENT_H

#include "screenshot/grid/cells.h"

typedef struct {
    float evidence; /* about the number of cells that plainly are cells */
    int odd;        /* cells that are neither tiles nor like any other */
    int tiles;
    int looks;
    bool open; /* a line next to it might belong to it */
} lo_grid_merit;

/* Drops outer lines of the survey's extent that hold no cells, and adds lines that do. */
void lo_settle_extent(lo_survey *survey);
/* Makes it `sides` columns and rows, if that loses no cells and adds only what might be cells. */
bool lo_force_extent(lo_survey *survey, const int sides[2]);
lo_grid_merit lo_weigh_extent(lo_survey *survey);

#endif
