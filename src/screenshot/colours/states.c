#include "screenshot/colours/states.h"

#include "screenshot/colours/clusters.h"

/* In levels of 255. */
enum { PLAIN_CONTRAST = 48, VIVID = 170, MOST_CHROMA = 128 };
enum { UNSURE = 25 };

/* Lit is brighter or more coloured. */
static int vividness(lo_colour colour) {
    const uint8_t *rgb = colour.rgb;
    int chroma = lo_larger(rgb[0], lo_larger(rgb[1], rgb[2])) -
                 lo_smaller(rgb[0], lo_smaller(rgb[1], rgb[2]));
    return lo_luma(colour) + 3 * lo_smaller(chroma, MOST_CHROMA) / 2;
}

static lo_tint_cluster *largest_left(lo_clustering *work, bool ground) {
    lo_tint_cluster *largest = NULL;
    for (int k = 0; k < work->cluster_count; k++) {
        lo_tint_cluster *cluster = &work->clusters[k];
        if (cluster->state < 0 && cluster->ground == ground &&
            (!largest || cluster->count > largest->count)) {
            largest = cluster;
        }
    }
    return largest;
}

/* Unlit cells that are just background show as tiles only where lit ones enclose them. */
static bool is_rare(const lo_tint_cluster *cluster, const lo_tint_cluster *ground) {
    return 3 * cluster->count < ground->count;
}

/* A state whose cells could be taken for the background, or NULL. */
static const lo_tint_cluster *state_like(const lo_clustering *work, const lo_tint_cluster *ground) {
    for (int k = 0; k < work->cluster_count; k++) {
        const lo_tint_cluster *cluster = &work->clusters[k];
        bool rare = is_rare(cluster, ground);
        if (!cluster->ground && cluster->state >= 0 &&
            (rare || cluster->flat || cluster->marked < cluster->count) &&
            lo_contrast(cluster->colour, ground->colour) <=
                (rare ? PLAIN_CONTRAST : 2 * LO_LEAST_LINK)) {
            return cluster;
        }
    }
    return NULL;
}

/* Bare cells are holes only beside states that can be told from them. */
static void place_holes(lo_clustering *work, lo_shot *shot) {
    bool holes = !(shot->doubts & LO_DOUBT_UNSEEN);
    for (lo_tint_cluster *ground; holes && (ground = largest_left(work, true));) {
        const lo_tint_cluster *like = state_like(work, ground);
        bool unseen = like && (is_rare(like, ground) || 4 * like->marked <= 3 * like->count);
        ground->state = unseen ? like->state : LO_NO_CELL;
        shot->doubts |= unseen ? LO_DOUBT_UNSEEN : 0;
    }
}

/* A lone cell of a third colour is more likely under the pointer than in a third state. Where just
 * one state shows, the background is the other. */
static void choose_states(lo_clustering *work, int most, lo_shot *shot) {
    lo_tint_cluster *chosen[LO_MOST_COLOURS];
    int count = 0;
    for (lo_tint_cluster *next;
         count < (most ? lo_smaller(most, LO_MOST_COLOURS) : LO_MOST_COLOURS) &&
         (next = largest_left(work, false));) {
        bool faint = 2 * next->tiles < next->count && lo_is_tiled(work);
        if (count >= 2 && !most && (faint || next->count < 2 + work->count / 50)) {
            break;
        }
        next->state = 0;
        chosen[count++] = next;
    }
    lo_tint_cluster *ground = largest_left(work, true);
    if (ground && count < lo_smaller(lo_larger(most, 2), LO_MOST_COLOURS)) {
        chosen[count++] = ground;
        shot->doubts |= LO_DOUBT_UNSEEN;
    }
    for (int k = 0; k < count; k++) {
        int order = vividness(chosen[k]->colour);
        chosen[k]->state = 0;
        for (int other = 0; other < count; other++) {
            int other_order = vividness(chosen[other]->colour);
            chosen[k]->state += other_order < order || (other_order == order && other < k);
        }
        shot->colours[chosen[k]->state] = chosen[k]->colour;
    }

    shot->states = count;
}

/* Glow and flicker split a state into shades, which lie much nearer each other than states do. */
static void join_shades(lo_clustering *work, lo_shot *shot) {
    lo_colour *colours = shot->colours;
    for (int lit = 1; lit < shot->states && shot->states > 2; lit++) {
        int within = 0;
        for (int k = 0; k < shot->states; k++) {
            within = lo_larger(within, lo_contrast(colours[k], colours[k < lit ? lit - 1 : lit]));
        }
        if (5 * within < 2 * lo_contrast(colours[lit - 1], colours[lit])) {
            for (int k = 0; k < work->cluster_count; k++) {
                int *state = &work->clusters[k].state;
                *state = *state < 0 ? *state : *state >= lit;
            }
            colours[1] = colours[shot->states - 1];
            shot->states = 2;
            shot->doubts |= within > LO_LEAST_LINK ? LO_DOUBT_STATES : 0;
        }
    }
}

/* Sureness falls as the cell's tint lies farther from its state's, against the next state's. */
static void place_cell(const lo_clustering *work, int n, lo_shot *shot) {
    const lo_tint_cluster *cluster = &work->clusters[work->cluster_of[n]];
    int state = cluster->state;
    int own = 255;
    int next = 255;
    for (int k = 0; k < shot->states; k++) {
        int contrast = lo_contrast(work->tints[n], shot->colours[k]);
        if (cluster->state < 0 ? k == 0 || contrast < own : k == state) {
            next = lo_smaller(next, own);
            own = contrast;
            state = k;
        } else {
            next = lo_smaller(next, contrast);
        }
    }
    if (cluster->state >= 0 && !cluster->ground) {
        own = lo_contrast(work->tints[n], cluster->colour);
    }
    int sureness = lo_larger(0, 100 - (cluster->state < 0 ? 250 : 130) * own / lo_larger(next, 1));
    bool covered = cluster->state < 0 && lo_is_tiled(work) && !lo_facts_of(work, n).tile;
    bool highlighted =
        cluster->count == 1 && (next < PLAIN_CONTRAST || work->part < LO_SAMPLES / 8);
    bool like_a_hole = work->bare[n] && !cluster->ground && 2 * cluster->blanks < cluster->count &&
                       lo_surrounds(work->survey, work->tints[n]);
    if (state == LO_NO_CELL) {
        sureness = lo_facts_of(work, n).flat && !state_like(work, cluster) ? 100 : UNSURE;
    } else if (covered || highlighted || like_a_hole) {
        sureness = lo_smaller(sureness, UNSURE);
    }
    shot->cells[n] = (uint8_t)state;
    shot->sureness[n] = (uint8_t)sureness;
}

/* Whether a state, of three or more, keeps to one outer line: a row of buttons, perhaps. Or whether
 * a whole line is holes, which may part the board from something else. */
static bool has_foreign_line(const lo_shot *shot) {
    for (int line = 0; line < shot->rows + shot->cols; line++) {
        unsigned on = 0;
        unsigned off = 0;
        for (int n = 0; n < shot->rows * shot->cols; n++) {
            bool within = n / shot->cols == line || n % shot->cols == line - shot->rows;
            *(within ? &on : &off) |= shot->cells[n] == LO_NO_CELL ? 0 : 1U << shot->cells[n];
        }
        if (!on || (!(on & off) && shot->states > 2)) {
            return true;
        }
    }
    return false;
}

/* Three or more states that keep to alternate lines are the parts of larger cells. */
static bool alternates(const lo_shot *shot) {
    unsigned seen[2][2] = {{0}};
    for (int n = 0; n < shot->rows * shot->cols; n++) {
        unsigned state = 1U << lo_smaller(shot->cells[n], LO_MOST_COLOURS);
        seen[0][n % shot->cols % 2] |= state;
        seen[1][n / shot->cols % 2] |= state;
    }
    return shot->states > 2 && ((shot->cols > 3 && !(seen[0][0] & seen[0][1])) ||
                                (shot->rows > 3 && !(seen[1][0] & seen[1][1])));
}

static bool sort(lo_survey *survey, int most, bool without_bare, lo_shot *shot) {
    const lo_extent *extent = &survey->lattice.extent;
    *shot = (lo_shot){.rows = lo_extent_side(extent, 1), .cols = lo_extent_side(extent, 0)};
    lo_clustering work = {.survey = survey, .count = shot->rows * shot->cols};
    for (int n = 0; n < work.count; n++) {
        work.cells[n] = lo_survey_cell(survey, extent->first[0] + n % shot->cols,
                                       extent->first[1] + n / shot->cols);
    }
    if (!lo_cluster_cells(&work, without_bare)) {
        return false;
    }
    shot->coloured = 100 * work.part / LO_SAMPLES;
    choose_states(&work, most, shot);
    if (!most) {
        join_shades(&work, shot);
    }
    place_holes(&work, shot);
    for (int n = 0; n < work.count; n++) {
        place_cell(&work, n, shot);
    }
    shot->doubts |= has_foreign_line(shot) ? LO_DOUBT_EDGE : 0;
    if (shot->states == 1) {
        shot->doubts |= LO_DOUBT_ONE_COLOUR;
        shot->colours[0] = shot->colours[1] = survey->patches[work.cells[0]].mean;
        for (int n = 0; n < work.count && vividness(shot->colours[0]) > VIVID; n++) {
            shot->cells[n] = shot->cells[n] ? shot->cells[n] : 1;
            shot->states = 2;
        }
    }
    return !alternates(shot);
}

/* Holes may differ from cells more than the states do from each other, and so hide them. */
bool lo_sort_states(lo_survey *survey, int most, lo_shot *shot) {
    bool sorted = sort(survey, most, false, shot);
    lo_shot second;
    if (sorted && shot->doubts & LO_DOUBT_UNSEEN && sort(survey, most, true, &second) &&
        !second.doubts && second.coloured > 5 &&
        10 * lo_count_unsure(&second) < second.rows * second.cols) {
        *shot = second;
    }
    return sorted;
}
