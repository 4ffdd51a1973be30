/* Each blob in turn seeds lattices with the blobs like it. The likeliest board on any wins. */
#include "screenshot/screenshot.h"

#include "base/memory.h"
#include "screenshot/extent.h"
#include "screenshot/states.h"

#include <string.h>

/* The first two bound the time that a busy picture takes. */
enum { MOST_SAMPLINGS = 12000, MOST_PEER_VISITS = 600000, LEAST_PITCH = 6, MOST_GRIDS = 16 };

typedef struct {
    float score;
    lo_point centre;
    lo_point size;
    uint32_t digest; /* of what was read */
} grid_found;

typedef struct {
    lo_shot_hints hints;
    lo_image image;
    lo_blobs blobs;
    const lo_blob **peers;
    size_t peer_count;
    size_t peer_visits;
    bool *joined;    /* for each peer */
    lo_point *tried; /* for each blob: the pitch of the last lattice that it was on */
    lo_shot *best;
    grid_found grids[MOST_GRIDS]; /* the best is first */
    lo_shot shot;
    lo_survey survey;
} board_search;

static void record(board_search *search, float score) {
    lo_shot *shot = &search->shot;
    const lo_extent *extent = &search->survey.lattice.extent;
    for (int i = 0; i < 4; i++) {
        shot->corners[i] = lo_lattice_point(
            &search->survey.lattice,
            i == 1 || i == 2 ? (float)extent->last[0] + 0.5F : (float)extent->first[0] - 0.5F,
            i >= 2 ? (float)extent->last[1] + 0.5F : (float)extent->first[1] - 0.5F);
    }
    lo_point from = shot->corners[0];
    lo_point to = shot->corners[2];
    grid_found grid = {score,
                       {(from.x + to.x) / 2, (from.y + to.y) / 2},
                       {to.x - from.x, to.y - from.y},
                       (uint32_t)shot->cols};
    for (int n = 0; n < shot->rows * shot->cols; n++) {
        grid.digest = grid.digest * 31 + (shot->cells[n] == shot->cells[0]);
    }
    if (score > search->grids[0].score) {
        *search->best = *shot;
    }
    for (int i = 0; i < MOST_GRIDS; i++) {
        if (grid.score > search->grids[i].score) {
            grid_found worse = search->grids[i];
            search->grids[i] = grid;
            grid = worse;
        }
    }
}

static bool has_rival(const grid_found *grids) {
    for (int i = 1; i < MOST_GRIDS; i++) {
        bool elsewhere = 2 * lo_magnitude(grids[i].centre.x - grids->centre.x) > grids->size.x ||
                         2 * lo_magnitude(grids[i].centre.y - grids->centre.y) > grids->size.y;
        if (grids[i].digest != grids->digest &&
            grids[i].score > (elsewhere ? 0.5F : 0.95F) * grids->score) {
            return true;
        }
    }
    return false;
}

static int count_unsure(const lo_shot *shot) {
    int unsure = 0;
    for (int n = 0; n < shot->rows * shot->cols; n++) {
        unsure += shot->sureness[n] < LO_SURE;
    }
    return unsure;
}

/* Scores the survey's extent: larger and plainer boards come first. */
static void consider(board_search *search, unsigned doubts) {
    lo_survey *survey = &search->survey;
    lo_shot *shot = &search->shot;
    int cols = lo_extent_side(&survey->lattice.extent, 0);
    int rows = lo_extent_side(&survey->lattice.extent, 1);
    int shorter = lo_smaller(rows, cols);
    int longer = lo_larger(rows, cols);
    if (longer > LO_MOST_SIDE || (!search->hints.rows && (shorter < 3 || longer > 3 * shorter))) {
        return;
    }
    lo_grid_merit merit = lo_weigh_extent(survey);
    float pitch = survey->lattice.across.x + survey->lattice.down.y;
    float evidence = merit.evidence - 0.4F * (float)lo_larger(0, merit.looks - 2);
    if (evidence < (shorter < 3 ? 1.5F : 2) || evidence < 0.12F * (float)(rows * cols) ||
        4 * merit.odd > rows * cols || merit.looks > 4 + rows * cols / 4 ||
        evidence * pitch < 0.5F * search->grids[0].score ||
        !lo_sort_states(survey, search->hints.states, shot)) {
        return;
    }
    int unsure = count_unsure(shot);
    shot->doubts |= doubts | (merit.open && !search->hints.rows ? LO_DOUBT_EDGE : 0);
    if (4 * unsure > rows * cols || (!search->hints.states && 3 * shot->states > rows * cols) ||
        (shot->doubts && evidence < 5 && !search->hints.rows)) {
        return;
    }
    evidence -= 0.5F * (float)(unsure + lo_larger(0, shot->states - 2));
    record(search, evidence * pitch * (shot->doubts & LO_DOUBT_ONE_COLOUR ? 0.7F : 1));
}

static bool is_near(float value, float other, float share) {
    return lo_magnitude(value - other) <= share * (value + other) / 2 + 1;
}

static bool is_plausible(const board_search *search, const lo_lattice *lattice) {
    lo_point pitch = {lattice->across.x, lattice->down.y};
    float least = search->image.scale < 1 ? LEAST_PITCH / search->image.scale : LEAST_PITCH;
    return pitch.x >= least && pitch.y >= least && is_near(pitch.x, pitch.y, 0.9F) &&
           lo_magnitude(lattice->across.y / pitch.x + lattice->down.x / pitch.y) < 0.2F;
}

static void try_lattice(board_search *search, const lo_blob *seed, lo_point across, lo_point down) {
    lo_lattice lattice = {seed->centre, across, down, .members = 0};
    lo_point tried = search->tried[seed - search->blobs.items];
    if (!is_plausible(search, &lattice) ||
        (is_near(tried.x, across.x, 0.1F) && is_near(tried.y, down.y, 0.1F))) {
        return;
    }
    search->peer_visits += search->peer_count;
    bool grown = lo_lattice_grow(&lattice, search->peers, search->peer_count, search->joined);
    if (!grown || !is_plausible(search, &lattice)) {
        return;
    }
    for (size_t i = 0; i < search->peer_count; i++) {
        if (search->joined[i]) {
            search->tried[search->peers[i] - search->blobs.items] =
                (lo_point){lattice.across.x, lattice.down.y};
        }
    }
    if (seed->corner) {
        lattice.origin = lo_lattice_point(&lattice, 0.5F, 0.5F);
        lattice.extent.first[0]--;
        lattice.extent.first[1]--;
    }
    lo_survey_start(&search->survey, &lattice, &search->blobs, seed);
    lo_settle_extent(&search->survey);
    const int sides[] = {search->hints.cols, search->hints.rows};
    const lo_extent *extent = &search->survey.lattice.extent;
    if (!sides[0] ||
        (lo_extent_side(extent, 0) == sides[0] && lo_extent_side(extent, 1) == sides[1])) {
        consider(search, 0);
    } else if (lo_force_extent(&search->survey, sides)) {
        consider(search, LO_DOUBT_EDGE);
    }
}

/* Lists the blobs of the seed's size, and gives the step to the nearest along each axis, or 0. */
static void find_peers(board_search *search, const lo_blob *seed, lo_point steps[2]) {
    search->peer_count = 0;
    for (size_t i = 0; i < search->blobs.count; i++) {
        const lo_blob *blob = &search->blobs.items[i];
        if (!is_near(blob->size.x, seed->size.x, 0.2F) ||
            !is_near(blob->size.y, seed->size.y, 0.2F) || blob->corner != seed->corner) {
            continue;
        }
        search->peers[search->peer_count++] = blob;
        float x = blob->centre.x - seed->centre.x;
        float y = blob->centre.y - seed->centre.y;
        float slant = seed->corner ? 0.15F : 0.22F;
        if (x > 0.85F * seed->size.x && lo_magnitude(y) < slant * x &&
            (!steps[0].x || x < steps[0].x)) {
            steps[0] = (lo_point){x, y};
        }
        if (y > 0.85F * seed->size.y && lo_magnitude(x) < slant * y &&
            (!steps[1].y || y < steps[1].y)) {
            steps[1] = (lo_point){x, y};
        }
    }
}

/* The nearest peer may be several cells away, so square cells are tried from either step too. */
static void try_seed(board_search *search, const lo_blob *seed) {
    lo_point steps[2] = {{0, 0}, {0, 0}};
    find_peers(search, seed, steps);
    lo_point across = steps[0];
    lo_point down = steps[1];
    if (across.x && (!down.y || down.y > 1.7F * across.x)) {
        try_lattice(search, seed, across, (lo_point){-across.y, across.x});
    } else if (down.y && (!across.x || across.x > 1.7F * down.y)) {
        try_lattice(search, seed, (lo_point){down.y, -down.x}, down);
    }
    try_lattice(search, seed, across, down);
}

/* With a size, the whole region may be the board. A crop vouches for that. */
static void try_whole_region(board_search *search) {
    lo_shot_hints hints = search->hints;
    lo_point pitch = {(float)search->image.width / (float)hints.cols,
                      (float)search->image.height / (float)hints.rows};
    lo_lattice lattice = {{pitch.x / 2, pitch.y / 2},
                          {pitch.x, 0},
                          {0, pitch.y},
                          .extent = {{0, 0}, {hints.cols - 1, hints.rows - 1}}};
    lo_survey_start(&search->survey, &lattice, &search->blobs, NULL);
    lo_grid_merit merit = lo_weigh_extent(&search->survey);
    if ((hints.cropped || !merit.odd) &&
        lo_sort_states(&search->survey, hints.states, &search->shot) &&
        (hints.cropped ||
         (search->shot.states > 1 && !search->shot.doubts && !count_unsure(&search->shot)))) {
        search->shot.doubts |= 4 * merit.odd > hints.rows * hints.cols ? LO_DOUBT_EDGE : 0;
        record(search, search->grids[0].score + 1);
    }
}

static void try_all(board_search *search) {
    /* Corners are listed first, but tried last: blobs place a board more often. */
    for (int corners = 0; corners < 2; corners++) {
        search->peer_visits = search->survey.samplings = 0;
        for (size_t i = 0;
             i < search->blobs.count && search->peer_visits < MOST_PEER_VISITS &&
             search->survey.samplings < (corners ? MOST_SAMPLINGS / 4 : MOST_SAMPLINGS);
             i++) {
            if (search->blobs.items[i].corner == corners) {
                try_seed(search, &search->blobs.items[i]);
            }
        }
    }
    search->best->doubts |= has_rival(search->grids) ? LO_DOUBT_RIVAL : 0;
    if (search->hints.rows &&
        (!search->best->rows ||
         (search->hints.cropped && search->best->doubts & ~(unsigned)LO_DOUBT_ONE_COLOUR))) {
        try_whole_region(search);
    }
}

static bool run(board_search *search, const lo_shrinker *picture) {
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
    try_all(search);
    for (lo_point *corner = search->best->corners; corner < search->best->corners + 4; corner++) {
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
    board_search *search = lo_alloc(1, sizeof *search);
    if (!search) {
        return false;
    }
    search->hints = hints;
    search->best = shot;
    bool done = run(search, picture);
    lo_image_release(&search->image);
    lo_free(search->blobs.items);
    lo_free((void *)search->peers);
    lo_free(search->joined);
    lo_free(search->tried);
    lo_free(search);
    return done;
}
