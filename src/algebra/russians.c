/* The method of Four Russians, for any number of states. A table holds every combination of a few
 * pivot rows, so one addition does the work of that many, and none needs a product. */
#include "algebra/panel.h"

#include "base/memory.h"
#include "base/threads.h"

#include <string.h>

enum {
    TABLE_WORDS = LO_TABLE_ENTRIES * LO_STRIP_WORDS,
    WORKER_WORDS = LO_TABLES * TABLE_WORDS,
    WORDS_FOR_A_THREAD = 1 << 18 /* about 0.4 ms: threads start anew for each panel */
};

typedef struct {
    const lo_panel *panel;
    size_t rows; /* the lookups */
    uint64_t pivot_picks[LO_MAX_PANEL];
    size_t first_word;
    size_t end_word;
    unsigned workers;
} update;

static const uint64_t *multiplier_line(const lo_panel *panel, size_t pivot) {
    return panel->multipliers + pivot * panel->stride;
}

static uint64_t *pivot_row(const lo_panel *panel, size_t pivot) {
    return panel->echelon->rows[panel->pivots[pivot].row].words;
}

/* Which table entries to add (the picks) to each row in one word of the window. A pick's digits, in
 * base `states`, are the multipliers of its table's pivots. For two states each digit is a bit, so
 * a transposition gives them. */
static void find_picks(const lo_panel *panel, size_t word, uint64_t *picks) {
    const lo_ring *ring = panel->echelon->ring;
    size_t digits = ring->states == 2 ? 1 : panel->digits;
    uint64_t any = 0;
    for (size_t i = 0; i < lo_per_word(ring); i++) {
        picks[i] = 0;
        for (size_t pivot = lo_min((i + 1) * digits, panel->pivot_count); pivot-- > i * digits;) {
            picks[i] = picks[i] * ring->states + multiplier_line(panel, pivot)[word];
        }
        any |= picks[i];
    }
    if (any) {
        lo_transpose_tile(ring, picks);
    }
}

static void list_lookups(update *job) {
    const lo_panel *panel = job->panel;
    size_t per_word = lo_per_word(panel->echelon->ring);
    for (size_t word = 0; word < panel->words; word++) {
        uint64_t picks[LO_MAX_PER_WORD];
        find_picks(panel, word, picks);
        const lo_vector *rows = panel->echelon->rows + panel->first_row + word * per_word;
        for (size_t i = 0; i < per_word; i++) {
            if (picks[i]) {
                panel->lookups[job->rows++] = (lo_lookup){rows[i].words, picks[i]};
            }
        }
    }
}

/* What each pivot's row gains from the pivots before it. */
static void find_pivot_picks(update *job) {
    const lo_panel *panel = job->panel;
    const lo_ring *ring = panel->echelon->ring;
    uint64_t weight = 1;
    for (size_t pivot = 0; pivot < panel->pivot_count; pivot++) {
        weight = pivot % panel->digits ? weight * ring->states
                                       : (uint64_t)1 << (8 * (pivot / panel->digits));
        for (size_t later = pivot + 1; later < panel->pivot_count; later++) {
            size_t place = panel->pivots[later].row - panel->first_row;
            job->pivot_picks[later] +=
                weight * lo_row_get(ring, multiplier_line(panel, pivot), place);
        }
    }
}

/* Past this word, all the pivots' rows are 0. */
static size_t find_end_word(const lo_panel *panel, size_t end) {
    for (size_t pivot = 0; pivot < panel->pivot_count; pivot++) {
        const uint64_t *row = pivot_row(panel, pivot);
        size_t last = lo_words_for(panel->echelon->ring, panel->echelon->columns);
        while (last > end && row[last - 1] == 0) {
            last--;
        }
        end = last;
    }
    return end;
}

static void fill_tables(const update *job, uint64_t *tables, size_t first, size_t words) {
    const lo_panel *panel = job->panel;
    const lo_ring *ring = panel->echelon->ring;
    size_t step = 1;
    for (size_t pivot = 0; pivot < panel->pivot_count; pivot++) {
        step = pivot % panel->digits ? step * ring->states : 1;
        uint64_t *table = tables + pivot / panel->digits * TABLE_WORDS;
        lo_lookup entry = {table + step * LO_STRIP_WORDS, job->pivot_picks[pivot]};
        memset(entry.row, 0, LO_STRIP_WORDS * sizeof(uint64_t));
        memcpy(entry.row, pivot_row(panel, pivot) + first, words * sizeof(uint64_t));
        ring->kernels->look_up(ring->states, &entry, 1, 0, LO_STRIP_WORDS, tables);
        ring->kernels->extend(ring->states, table, step);
    }
}

/* Each worker takes neighbouring strips, so that few cache lines are shared. */
static void update_strips(void *context, unsigned worker) {
    const update *job = context;
    const lo_panel *panel = job->panel;
    const lo_ring *ring = panel->echelon->ring;
    uint64_t *tables = panel->tables + (size_t)worker * WORKER_WORDS;
    for (size_t table = 0; table < LO_TABLES; table++) {
        memset(tables + table * TABLE_WORDS, 0, LO_STRIP_WORDS * sizeof(uint64_t));
    }
    uint64_t strips = (job->end_word - job->first_word + LO_STRIP_WORDS - 1) / LO_STRIP_WORDS;
    uint64_t end = strips * (worker + 1) / job->workers;
    for (uint64_t strip = strips * worker / job->workers; strip < end; strip++) {
        size_t first = job->first_word + (size_t)strip * LO_STRIP_WORDS;
        size_t words = lo_min(LO_STRIP_WORDS, job->end_word - first);
        fill_tables(job, tables, first, words);
        ring->kernels->look_up(ring->states, panel->lookups, job->rows, first, words, tables);
    }
}

static bool update_by_tables(lo_panel *panel, update *job) {
    size_t words = job->end_word - job->first_word;
    size_t useful = lo_min(job->rows * words / WORDS_FOR_A_THREAD, words / LO_STRIP_WORDS);
    job->workers = useful > 1 ? (unsigned)lo_min(useful, lo_thread_count(panel->control)) : 1;
    if (job->workers > panel->workers) {
        lo_free(panel->tables);
        panel->tables = lo_alloc_aligned(job->workers, WORKER_WORDS * sizeof(uint64_t));
        if (!panel->tables) {
            return false;
        }
        panel->workers = job->workers;
    }
    find_pivot_picks(job);
    lo_parallel(job->workers, update_strips, job);
    return true;
}

static void update_directly(const update *job) {
    const lo_panel *panel = job->panel;
    const lo_ring *ring = panel->echelon->ring;
    const lo_vector *rows = panel->echelon->rows + panel->first_row;
    size_t words = job->end_word - job->first_word;
    for (size_t pivot = 0; pivot < panel->pivot_count; pivot++) {
        const uint64_t *multipliers = multiplier_line(panel, pivot);
        uint64_t *source = pivot_row(panel, pivot) + job->first_word;
        size_t own = panel->pivots[pivot].row - panel->first_row;
        for (size_t place = 0; place < panel->words * lo_per_word(ring); place++) {
            if (multipliers[lo_word_of(ring, place)] == 0) {
                place += lo_per_word(ring) - 1;
                continue;
            }
            unsigned times = lo_row_get(ring, multipliers, place);
            if (times != 0 && place != own) {
                lo_row_add(ring, rows[place].words + job->first_word, source, words, times);
            }
        }
        lo_row_add(ring, source, source, words, lo_row_get(ring, multipliers, own));
    }
}

bool lo_panel_apply(lo_panel *panel) {
    update job = {.panel = panel};
    job.first_word = lo_word_of(panel->echelon->ring, panel->pivots[0].column);
    job.end_word = find_end_word(panel, job.first_word);
    list_lookups(&job);
    /* A table costs about as much to fill as 64 rows cost to update one pivot at a time. */
    if (job.rows <= 64 || panel->pivot_count <= 2) {
        update_directly(&job);
        return true;
    }
    return update_by_tables(panel, &job);
}
