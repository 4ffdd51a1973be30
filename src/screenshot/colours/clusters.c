/* Single-linkage clustering of the cells' tints, which follows uneven lighting across a photo. */
#include "screenshot/colours/clusters.h"

#include "screenshot/colours/tints.h"

enum { GROUND_LINK = 5 };

/* A hole may be nearly the colour of an unlit cell, so blank cells join others less readily. */
static bool are_linked(const lo_clustering *work, int one, int other, int link) {
    lo_cell_facts a = lo_facts_of(work, one);
    lo_cell_facts b = lo_facts_of(work, other);
    int contrast = lo_contrast(work->tints[one], work->tints[other]);
    return work->bare[one] == work->bare[other] ? contrast <= link
                                                : a.flat && b.flat && contrast <= GROUND_LINK;
}

static void gather(lo_clustering *work, int first, int link) {
    lo_tint_cluster *cluster = &work->clusters[work->cluster_count];
    int16_t queue[LO_MOST_CELLS] = {(int16_t)first};
    *cluster = (lo_tint_cluster){.count = 1, .state = -1};
    work->cluster_of[first] = (int8_t)work->cluster_count;
    for (int done = 0; done < cluster->count; done++) {
        for (int n = first; n < work->count; n++) {
            if (work->cluster_of[n] < 0 && are_linked(work, queue[done], n, link)) {
                work->cluster_of[n] = (int8_t)work->cluster_count;
                queue[cluster->count++] = (int16_t)n;
            }
        }
        cluster->tiles += lo_facts_of(work, queue[done]).tile;
        cluster->marked += lo_facts_of(work, queue[done]).marked;
        cluster->flat |= lo_facts_of(work, queue[done]).flat;
        cluster->blanks += work->bare[queue[done]];
        for (int c = 0; c < 3; c++) {
            cluster->sums[c] += work->tints[queue[done]].rgb[c];
            cluster->colour.rgb[c] = (uint8_t)(cluster->sums[c] / (done + 1));
        }
    }
    work->cluster_count++;
}

static bool cluster_tints(lo_clustering *work) {
    int spread = 0;
    for (int n = 0; n < work->count; n++) {
        work->cluster_of[n] = -1;
        for (int other = 0; other < n; other++) {
            spread = lo_larger(spread, lo_contrast(work->tints[n], work->tints[other]));
        }
    }
    for (int n = 0; n < work->count; n++) {
        if (work->cluster_of[n] < 0) {
            if (work->cluster_count == LO_MOST_CLUSTERS) {
                return false;
            }
            gather(work, n, lo_larger(LO_LEAST_LINK, spread / 6));
        }
    }
    return true;
}

/* Whether the colour goes on beyond at least half of one side of the board. */
bool lo_surrounds(const lo_survey *survey, lo_colour colour) {
    const lo_extent *extent = &survey->lattice.extent;
    for (int side = 0; side < 4; side++) {
        int axis = side % 2;
        int line = side < 2 ? extent->first[axis] : extent->last[axis];
        int same = 0;
        for (int along = extent->first[!axis]; along <= extent->last[!axis]; along++) {
            lo_colour beyond;
            same += lo_survey_beyond(survey, axis, line, along, side < 2 ? -1 : 1, &beyond) &&
                    lo_contrast(beyond, colour) <= 2 * LO_LEAST_LINK;
        }
        if (2 * same >= lo_extent_side(extent, !axis)) {
            return true;
        }
    }
    return false;
}

/* Among tiles, a place with none that has the background's colour is bare, even if a neighbour's
 * glow or the pointer falls on it. */
static void find_bare_cells(lo_clustering *work) {
    bool tiled[LO_MOST_LOOKS + 1] = {false};

    for (int n = 0; n < work->count; n++) {
        lo_cell_facts facts = lo_facts_of(work, n);
        work->tiles += facts.tile;
        tiled[facts.look] |= facts.tile && facts.look < LO_MOST_LOOKS;
    }
    for (int n = 0; n < work->count; n++) {
        lo_cell_facts facts = lo_facts_of(work, n);
        work->bare[n] =
            lo_is_bare(facts) ||
            (!facts.tile && !tiled[facts.look] && 3 * work->tiles > work->count &&
             lo_contrast(work->survey->patches[work->cells[n]].mean, work->tints[n]) <=
                 2 * LO_LEAST_LINK &&
             (!facts.marked || lo_is_tiled(work)) && lo_surrounds(work->survey, work->tints[n]));
    }
}

static void find_ground(lo_clustering *work) {
    int outlined = 0;
    for (int k = 0; k < work->cluster_count; k++) {
        outlined +=
            work->clusters[k].count > 1 && 4 * work->clusters[k].blanks < work->clusters[k].count;
    }
    for (int k = 0; k < work->cluster_count; k++) {
        lo_tint_cluster *cluster = &work->clusters[k];
        cluster->ground = cluster->flat && 4 * cluster->blanks > 3 * cluster->count &&
                          (outlined >= 2 || lo_surrounds(work->survey, cluster->colour));
    }
}

bool lo_cluster_cells(lo_clustering *work, bool without_bare) {
    work->part = lo_take_tints(work->survey, work->cells, work->count, without_bare, work->tints);
    find_bare_cells(work);
    if (!cluster_tints(work)) {
        return false;
    }
    find_ground(work);
    return true;
}
