/* The best reading so far, and enough of the others to tell whether one rivals it. */
#ifndef LO_SCREENSHOT_RANKING_H
#define LO_SCREENSHOT_RANKING_H

#include "screenshot/shot.h"

enum { LO_MOST_RANKED = 16 };

typedef struct {
    float score;
    lo_xy centre;
    lo_xy size;
    uint32_t digest; /* of what was read */
} lo_ranked_grid;

typedef struct {
    lo_shot *best;
    lo_cell_lattice lattice;              /* of the best */
    lo_ranked_grid grids[LO_MOST_RANKED]; /* the best is first */
} lo_ranking;

/* Also sets the shot's corners, in the working image. */
void lo_rank(lo_ranking *ranking, const lo_cell_lattice *lattice, lo_shot *shot, float score);
/* Whether another reading of this place scores about as well, or one elsewhere half as well. */
bool lo_has_rival(const lo_ranking *ranking);

#endif
