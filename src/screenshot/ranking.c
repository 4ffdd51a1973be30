#include "screenshot/ranking.h"

void lo_rank(lo_ranking *ranking, const lo_cell_lattice *lattice, lo_shot *shot, float score) {
    const lo_extent *extent = &lattice->extent;
    for (int i = 0; i < 4; i++) {
        shot->corners[i] = lo_lattice_point(
            lattice,
            i == 1 || i == 2 ? (float)extent->last[0] + 0.5F : (float)extent->first[0] - 0.5F,
            i >= 2 ? (float)extent->last[1] + 0.5F : (float)extent->first[1] - 0.5F);
    }
    lo_xy from = shot->corners[0];
    lo_xy to = shot->corners[2];
    lo_ranked_grid grid = {score,
                           {(from.x + to.x) / 2, (from.y + to.y) / 2},
                           {to.x - from.x, to.y - from.y},
                           (uint32_t)shot->cols};
    for (int n = 0; n < shot->rows * shot->cols; n++) {
        grid.digest = grid.digest * 31 + (shot->cells[n] == shot->cells[0]);
    }
    if (score > ranking->grids[0].score) {
        *ranking->best = *shot;
        ranking->lattice = *lattice;
    }
    for (int i = 0; i < LO_MOST_RANKED; i++) {
        if (grid.score > ranking->grids[i].score) {
            lo_ranked_grid worse = ranking->grids[i];
            ranking->grids[i] = grid;
            grid = worse;
        }
    }
}

bool lo_has_rival(const lo_ranking *ranking) {
    const lo_ranked_grid *grids = ranking->grids;
    for (int i = 1; i < LO_MOST_RANKED; i++) {
        bool elsewhere = 2 * lo_magnitude(grids[i].centre.x - grids->centre.x) > grids->size.x ||
                         2 * lo_magnitude(grids[i].centre.y - grids->centre.y) > grids->size.y;
        if (grids[i].digest != grids->digest &&
            grids[i].score > (elsewhere ? 0.5F : 0.95F) * grids->score) {
            return true;
        }
    }
    return false;
}
