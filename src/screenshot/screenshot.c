/* The likeliest board on any lattice wins. Failing a sure one, two other ways are tried. */
#include "screenshot/screenshot.h"

#include "base/memory.h"
#include "screenshot/checks/pattern.h"
#include "screenshot/checks/verdict.h"
#include "screenshot/colours/states.h"
#include "screenshot/grid/extent.h"
#include "screenshot/mosaic.h"
#include "screenshot/scatter.h"
#include "screenshot/search.h"

#include <string.h>

static const float MOSAIC_OVERLAP = 0.07F; /* more is a glow or a gradient */

/* With a size, the whole region may be the board. A crop vouches for that. */
static void try_whole_region(lo_board_search *search) {
    lo_shot_hints hints = search->hints;
    lo_xy pitch = {(float)search->image.width / (float)hints.cols,
                   (float)search->image.height / (float)hints.rows};
    lo_cell_lattice lattice = {{pitch.x / 2, pitch.y / 2},
                               {pitch.x, 0},
                               {0, pitch.y},
                               .extent = {{0, 0}, {hints.cols - 1, hints.rows - 1}}};
    lo_survey_start(&search->survey, &lattice, &search->blobs, NULL);
    lo_grid_merit merit = lo_weigh_extent(&search->survey);
    if ((hints.cropped || !merit.odd) &&
        lo_sort_states(&search->survey, hints.states, &search->shot) &&
        (hints.cropped ||
         (search->shot.states > 1 && !search->shot.doubts && !lo_count_unsure(&search->shot)))) {
        search->shot.doubts |= 4 * merit.odd > hints.rows * hints.cols ? LO_DOUBT_EDGE : 0;
        lo_rank(&search->ranking, &search->survey.lattice, &search->shot,
                search->ranking.grids[0].score + 1);
    }
}

static float area_of(const lo_cell_lattice *lattice) {
    return lattice->across.x * lattice->down.y *
           (float)(lo_extent_side(&lattice->extent, 0) * lo_extent_side(&lattice->extent, 1));
}

/* A mosaic's outline settles where it ends, so it replaces a reading that is not much larger. */
static void try_mosaic(lo_board_search *search) {
    lo_ranking *ranking = &search->ranking;
    lo_shot *shot = &search->shot;
    lo_cell_lattice lattice;
    if (!lo_find_mosaic(&search->image, search->hints, &lattice) ||
        area_of(&lattice) < 0.9F * area_of(&ranking->lattice)) {
        return;
    }
    lo_survey_start(&search->survey, &lattice, &search->blobs, NULL);
    if (lo_sort_states(&search->survey, search->hints.states, shot) && !lo_count_unsure(shot) &&
        lo_measure_scatter(&search->survey, shot).overlap < MOSAIC_OVERLAP &&
        (search->hints.rows || !lo_is_orderly(shot))) {
        shot->doubts |= search->hints.rows || lo_shows_a_press(shot) ? 0 : LO_DOUBT_GAME;
        lo_rank(ranking, &lattice, shot, ranking->grids[0].score + 1);
    }
}

static void try_all(lo_board_search *search) {
    lo_try_lattices(search);
    search->ranking.best->doubts |= lo_has_rival(&search->ranking) ? LO_DOUBT_RIVAL : 0;
    const lo_shot *best = search->ranking.best;
    if (!best->rows || best->doubts & LO_DOUBTS_OF_GRID) {
        try_mosaic(search);
    }
    if (search->hints.rows &&
        (!best->rows || (search->hints.cropped && best->doubts & LO_DOUBTS_OF_GRID))) {
        try_whole_region(search);
    }
}

/* False if the best grid is no game. It is then barred, and the ranking is emptied. */
static bool choose(lo_board_search *search) {
    lo_shot *best = search->ranking.best;
    try_all(search);
    if (!best->rows) {
        return true;
    }
    lo_survey_start(&search->survey, &search->ranking.lattice, &search->blobs, NULL);
    if (lo_passes_for_a_board(&search->survey, search->hints, best)) {
        return true;
    }
    search->barred[0] = best->corners[0];
    search->barred[1] = best->corners[2];
    search->ranking = (lo_ranking){.best = best};
    best->rows = 0;
    return false;
}

static bool run(lo_board_search *search, const lo_shrinker *picture) {
    if (!lo_image_make(&search->image, picture) || !lo_find_blobs(&search->image, &search->blobs)) {
        return false;
    }
    search->survey.image = &search->image;
    search->peers = lo_alloc(search->blobs.count, sizeof(const lo_blob *));
    search->joined = lo_alloc(search->blobs.count, sizeof *search->joined);
    search->tried = lo_alloc(search->blobs.count, sizeof *search->tried);
    if (!search->peers || !search->joined || !search->tried) {
        return false;
    }
    /* A board may stand beside a larger keypad, but only a sure one is believed there. */
    if (!choose(search) && choose(search) && search->ranking.best->doubts) {
        search->ranking.best->rows = 0;
    }
    for (lo_xy *corner = search->ranking.best->corners; corner < search->ranking.best->corners + 4;
         corner++) {
        corner->x = corner->x * search->image.scale + (float)picture->region.x;
        corner->y = corner->y * search->image.scale + (float)picture->region.y;
    }
    return true;
}

bool lo_read_screenshot(const lo_shrinker *picture, lo_shot_hints hints, lo_shot *shot) {
    memset(shot, 0, sizeof *shot);
    if (!picture->width || !picture->height || lo_larger(hints.rows, hints.cols) > LO_MOST_SIDE) {
        return true;
    }
    lo_board_search *search = lo_alloc(1, sizeof *search);
    if (!search) {
        return false;
    }
    search->hints = hints;
    search->ranking.best = shot;
    bool done = run(search, picture);
    lo_image_release(&search->image);
    lo_free(search->blobs.items);
    lo_free((void *)search->peers);
    lo_free(search->joined);
    lo_free(search->tried);
    lo_free(search);
    return done;
}
