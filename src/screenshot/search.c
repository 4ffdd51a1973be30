/* Each blob in turn seeds lattices with the blobs like it. */
#include "screenshot/search.h"

#include "screenshot/colours/states.h"
#include "screenshot/grid/extent.h"
#include "screenshot/scatter.h"
#include "screenshot/score.h"

#include <string.h>

/* The first two bound the time that a busy picture takes. */
enum { MOST_SAMPLINGS = 12000, MOST_PEER_VISITS = 600000, LEAST_PITCH = 6 };

/* Drops outer lines that are all holes. False if there are none. */
static bool trim_holes(const lo_shot *shot, lo_extent *extent) {
    lo_extent cells = {{LO_REACH, LO_REACH}, {-LO_REACH, -LO_REACH}};
    for (int n = 0; n < shot->rows * shot->cols; n++) {
        const int cell[] = {extent->first[0] + n % shot->cols, extent->first[1] + n / shot->cols};
        for (int axis = 0; axis < 2 && shot->cells[n] != LO_NO_CELL; axis++) {
            cells.first[axis] = lo_smaller(cells.first[axis], cell[axis]);
            cells.last[axis] = lo_larger(cells.last[axis], cell[axis]);
        }
    }
    bool trimmed = memcmp(&cells, extent, sizeof cells) != 0;
    *extent = cells;
    return trimmed;
}

static bool is_board_shaped(const lo_board_search *search) {
    int cols = lo_extent_side(&search->survey.lattice.extent, 0);
    int rows = lo_extent_side(&search->survey.lattice.extent, 1);
    int shorter = lo_smaller(rows, cols);
    int longer = lo_larger(rows, cols);
    return longer <= LO_MOST_SIDE &&
           (search->hints.rows || (shorter >= 3 && longer <= 3 * shorter));
}

/* Reads the survey's extent into `shot`, unless it is no board or cannot come near the best. */
static bool read_extent(lo_board_search *search, lo_grid_merit *merit) {
    lo_survey *survey = &search->survey;
    lo_cell_lattice *lattice = &survey->lattice;
    do {
        if (!is_board_shaped(search)) {
            return false;
        }
        int count = lo_extent_side(&lattice->extent, 0) * lo_extent_side(&lattice->extent, 1);
        *merit = lo_weigh_extent(survey);
        merit->evidence -= 0.4F * (float)lo_larger(0, merit->looks - 2);
        if (merit->evidence < 1.5F || merit->evidence < 0.12F * (float)count ||
            4 * merit->odd > count || merit->looks > 4 + count / 4 ||
            merit->evidence * (lattice->across.x + lattice->down.y) <
                0.5F * search->ranking.grids[0].score ||
            !lo_sort_states(survey, search->hints.states, &search->shot)) {
            return false;
        }
    } while (!search->hints.rows && trim_holes(&search->shot, &lattice->extent));
    return true;
}

static void consider(lo_board_search *search, bool forced) {
    lo_grid_merit merit;
    if (read_extent(search, &merit)) {
        float score = lo_score_shot(&search->survey, merit, search->hints, forced, &search->shot);
        if (score > 0) {
            lo_rank(&search->ranking, &search->survey.lattice, &search->shot, score);
        }
    }
}

static bool is_near(float value, float other, float share) {
    return lo_magnitude(value - other) <= share * (value + other) / 2 + 1;
}

static bool is_plausible(const lo_board_search *search, const lo_cell_lattice *lattice) {
    lo_xy pitch = {lattice->across.x, lattice->down.y};
    float least = search->image.scale < 1 ? LEAST_PITCH / search->image.scale : LEAST_PITCH;
    return pitch.x >= least && pitch.y >= least && is_near(pitch.x, pitch.y, 0.9F) &&
           lo_magnitude(lattice->across.y / pitch.x + lattice->down.x / pitch.y) < 0.2F;
}

/* A lattice gets a second seed, in case the first led it astray. */
static bool was_tried(const lo_pitch_history *history, lo_xy pitch) {
    int times = 0;
    for (int i = 0; i < LO_HISTORY; i++) {
        times += is_near(history->pitches[i].x, pitch.x, 0.05F) &&
                 is_near(history->pitches[i].y, pitch.y, 0.05F);
    }
    return times >= 2;
}

static void remember(lo_pitch_history *history, lo_xy pitch) {
    if (!was_tried(history, pitch)) {
        history->pitches[history->count++ % LO_HISTORY] = pitch;
    }
}

static void try_extent(lo_board_search *search, const lo_cell_lattice *lattice,
                       const lo_blob *seed) {
    lo_survey_start(&search->survey, lattice, &search->blobs, seed);
    lo_settle_extent(&search->survey);
    const int sides[] = {search->hints.cols, search->hints.rows};
    const lo_extent *extent = &search->survey.lattice.extent;
    if (!sides[0] ||
        (lo_extent_side(extent, 0) == sides[0] && lo_extent_side(extent, 1) == sides[1])) {
        consider(search, false);
    } else if (lo_force_extent(&search->survey, sides)) {
        consider(search, true);
    }
}

static void try_lattice(lo_board_search *search, const lo_blob *seed, lo_xy across, lo_xy down) {
    lo_cell_lattice lattice = {seed->centre, across, down, .members = 0};

    if (!is_plausible(search, &lattice) ||
        was_tried(&search->tried[seed - search->blobs.items], (lo_xy){across.x, down.y})) {
        return;
    }
    search->peer_visits += search->peer_count;
    bool grown = lo_lattice_grow(&lattice, search->peers, search->peer_count, search->joined);
    if (!grown || !is_plausible(search, &lattice)) {
        return;
    }
    for (size_t i = 0; i < search->peer_count; i++) {
        if (search->joined[i]) {
            remember(&search->tried[search->peers[i] - search->blobs.items],
                     (lo_xy){lattice.across.x, lattice.down.y});
        }
    }
    if (seed->corner) {
        lattice.origin = lo_lattice_point(&lattice, 0.5F, 0.5F);
        lattice.extent.first[0]--;
        lattice.extent.first[1]--;
    }
    try_extent(search, &lattice, seed);
    /* A blob that fills much of its cell is the cell. */
    if (!seed->corner && seed->size.x * seed->size.y < 0.3F * lattice.across.x * lattice.down.y) {
        lo_xy shift = {lo_centring_shift(&search->survey, 0),
                       lo_centring_shift(&search->survey, 1)};
        lattice.origin = lo_lattice_point(&lattice, shift.x, shift.y);
        if (shift.x != 0 || shift.y != 0) {
            try_extent(search, &lattice, seed);
        }
    }
}

/* Lists the blobs of the seed's size, and gives the step to the nearest along each axis, or 0. */
static void find_peers(lo_board_search *search, const lo_blob *seed, lo_xy steps[2]) {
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
            (steps[0].x == 0 || x < steps[0].x)) {
            steps[0] = (lo_xy){x, y};
        }
        if (y > 0.85F * seed->size.y && lo_magnitude(x) < slant * y &&
            (steps[1].y == 0 || y < steps[1].y)) {
            steps[1] = (lo_xy){x, y};
        }
    }
}

/* The shortest move along `way` that comes level with another peer, in lengths of `way`. */
static lo_xy nearest_line(const lo_board_search *search, const lo_blob *seed, lo_xy way) {
    float nearest = 2;
    for (size_t i = 0; i < search->peer_count; i++) {
        lo_xy centre = search->peers[i]->centre;
        float along = lo_magnitude((centre.x - seed->centre.x) * way.x +
                                   (centre.y - seed->centre.y) * way.y) /
                      (way.x * way.x + way.y * way.y);
        nearest = along > 0.6F && along < nearest ? along : nearest;
    }
    return (lo_xy){nearest * way.x, nearest * way.y};
}

/* The nearest peer may be several cells away, so each step is also tried with a guess at the other:
 * that cells are square, or for corners, which are few, that the nearest line of them is next. */
static void try_seed(lo_board_search *search, const lo_blob *seed) {
    lo_xy steps[2] = {{0, 0}, {0, 0}};
    find_peers(search, seed, steps);
    lo_xy across = steps[0];
    lo_xy down = steps[1];
    if (across.x > 0 && (down.y == 0 || down.y > 1.7F * across.x)) {
        lo_xy square = {-across.y, across.x};
        try_lattice(search, seed, across, square);
        if (seed->corner) {
            try_lattice(search, seed, across, nearest_line(search, seed, square));
        }
    } else if (down.y > 0 && (across.x == 0 || across.x > 1.7F * down.y)) {
        lo_xy square = {down.y, -down.x};
        try_lattice(search, seed, square, down);
        if (seed->corner) {
            try_lattice(search, seed, nearest_line(search, seed, square), down);
        }
    }
    try_lattice(search, seed, across, down);
}

static bool is_within(lo_xy point, lo_xy from, lo_xy to) {
    return point.x > from.x && point.x < to.x && point.y > from.y && point.y < to.y;
}

void lo_try_lattices(lo_board_search *search) {
    /* Corners are listed first, but tried last: blobs place a board more often. */
    for (int corners = 0; corners < 2; corners++) {
        search->peer_visits = search->survey.samplings = 0;
        for (size_t i = 0;
             i < search->blobs.count && search->peer_visits < MOST_PEER_VISITS &&
             search->survey.samplings < (corners ? MOST_SAMPLINGS / 4 : MOST_SAMPLINGS);
             i++) {
            const lo_blob *seed = &search->blobs.items[i];
            if (seed->corner == corners &&
                !is_within(seed->centre, search->barred[0], search->barred[1])) {
                try_seed(search, seed);
            }
        }
    }
}
