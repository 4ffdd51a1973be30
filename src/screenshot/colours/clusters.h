/* A grid's cells in groups of about one colour. */
#ifndef LO_SCREENSHOT_COLOURS_CLUSTERS_H
#define LO_SCREENSHOT_COLOURS_CLUSTERS_H

#include "screenshot/grid/cells.h"
#include "screenshot/shot.h"

enum { LO_MOST_CLUSTERS = 40 };
enum { LO_LEAST_LINK = 9 }; /* levels of 255 within which two tints are always one */

typedef struct {
    int count;
    int blanks;
    int marked;
    int tiles;
    bool flat; /* some cell is */
    int sums[3];
    lo_colour colour;
    bool ground; /* it shows the background */
    int state;   /* or LO_NO_CELL, or -1 for strays, which go to the nearest state */
} lo_tint_cluster;

typedef struct {
    lo_survey *survey;
    int count;
    int part; /* samples in a tint */
    int tiles;
    int cluster_count;
    int cells[LO_MOST_CELLS];
    lo_colour tints[LO_MOST_CELLS];
    bool bare[LO_MOST_CELLS]; /* nothing shows that a cell is there */
    int8_t cluster_of[LO_MOST_CELLS];
    lo_tint_cluster clusters[LO_MOST_CLUSTERS];
} lo_clustering;

/* Set `survey`, `count` and `cells`, and zero the rest. False if there are too many colours. */
bool lo_cluster_cells(lo_clustering *work, bool without_bare);
bool lo_surrounds(const lo_survey *survey, lo_colour colour);

static inline lo_cell_facts lo_facts_of(const lo_clustering *work, int n) {
    return work->survey->facts[work->cells[n]];
}

static inline bool lo_is_tiled(const lo_clustering *work) {
    return 3 * work->tiles > 2 * work->count;
}

#endif
