/* What the cells of a lattice look like. Each is sampled when it is first asked for. */
#ifndef LO_SCREENSHOT_GRID_CELLS_H
#define LO_SCREENSHOT_GRID_CELLS_H

#include "screenshot/grid/lattice.h"

enum { LO_PATCH = 8, LO_SAMPLES = LO_PATCH * LO_PATCH, LO_MOST_LOOKS = 48 };

typedef struct {
    bool sampled;
    bool tile;    /* a large solid blob lies in its middle */
    bool marked;  /* a blob of any kind does */
    bool flat;    /* nothing shows inside its rim */
    bool split;   /* a straight edge halves it, as if it were two cells */
    bool outside; /* much of it is beyond the image */
    uint8_t look; /* shared by cells that look alike; LO_MOST_LOOKS once those run out */
} lo_cell_facts;

typedef struct {
    lo_colour samples[LO_SAMPLES];
    lo_colour mean; /* inside its rim */
    int texture;    /* the samples' summed distance from the mean */
} lo_patch;

typedef struct {
    const lo_image *image;
    lo_cell_lattice lattice;
    size_t samplings; /* over every lattice so far */
    int look_count;
    int looks[LO_MOST_LOOKS]; /* the first cell of each */
    lo_cell_facts facts[LO_SPAN * LO_SPAN];
    lo_patch patches[LO_SPAN * LO_SPAN];
} lo_survey;

/* `seed` is the blob that the lattice grew from, or NULL. */
void lo_survey_start(lo_survey *survey, const lo_cell_lattice *lattice, const lo_blobs *blobs,
                     const lo_blob *seed);
/* The cell's index in `facts` and `patches`. */
int lo_survey_cell(lo_survey *survey, int col, int row);
/* The cell at `along` in column (axis 0) or row (axis 1) number `line`. */
int lo_survey_line_cell(lo_survey *survey, int axis, int line, int along);
/* The colour just beyond a cell's edge: `step` is -1 or 1 along `axis`. False off the image. */
bool lo_survey_beyond(const lo_survey *survey, int axis, int line, int along, int step,
                      lo_colour *colour);

/* Nothing shows that a cell is there. */
static inline bool lo_is_bare(lo_cell_facts facts) {
    return facts.flat && !facts.tile;
}

#endif
