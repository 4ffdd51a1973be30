#include "algebra/echelon.h"

#include "algebra/panel.h"
#include "base/error.h"
#include "base/memory.h"

#include <string.h>

/* The most pivots that one given row can lead to: each at least doubles the span, and a row has at
 * most 2^8 multiples. */
enum { MAX_PIVOTS_A_ROW = 8 };

/* A row joins the elimination only at its first nonzero column, so a banded matrix costs only its
 * band. */
typedef struct {
    lo_span *matrix;
    size_t *starts; /* the first column of this row and all later ones */
    size_t next;
} row_queue;

static void find_starts(const lo_ring *ring, row_queue *queue, size_t columns) {
    size_t start = columns;
    for (size_t row = queue->matrix->count; row-- > 0;) {
        const uint64_t *words = queue->matrix->generators[row].words;
        start = lo_min(start, lo_row_first(ring, words, lo_words_for(ring, start)));
        queue->starts[row] = start;
    }
}

static void admit_rows(lo_echelon *echelon, row_queue *queue, size_t end_column) {
    for (; queue->next < echelon->given && queue->starts[queue->next] < end_column; queue->next++) {
        echelon->origins[echelon->count] = queue->next;
        echelon->rows[echelon->count++] = queue->matrix->generators[queue->next];
        queue->matrix->generators[queue->next] = (lo_vector){0};
    }
}

static bool reserve_steps(lo_echelon *echelon, size_t steps, size_t words) {
    lo_row_step *grown = lo_grow(echelon->steps, &echelon->step_capacity,
                                 echelon->step_count + steps, sizeof *grown);
    if (!grown) {
        return false;
    }
    echelon->steps = grown;
    uint64_t *pool =
        lo_grow(echelon->pool, &echelon->pool_capacity, echelon->pool_size + words, sizeof *pool);
    if (!pool) {
        return false;
    }
    echelon->pool = pool;
    return true;
}

static bool record_multipliers(const lo_panel *panel) {
    lo_echelon *echelon = panel->echelon;
    /* Half of the room is for the exchanges that follow. */
    if (!reserve_steps(echelon, 2 * panel->pivot_count, panel->pivot_count * panel->words)) {
        return false;
    }
    for (size_t i = 0; i < panel->pivot_count; i++) {
        echelon->steps[echelon->step_count++] = (lo_row_step){
            .row = panel->pivots[i].row,
            .first_word = lo_word_of(echelon->ring, panel->first_row),
            .words = panel->words,
            .multipliers = echelon->pool_size,
        };
        memcpy(echelon->pool + echelon->pool_size, panel->multipliers + i * panel->stride,
               panel->words * sizeof(uint64_t));
        echelon->pool_size += panel->words;
    }
    return true;
}

static void move_pivots_up(lo_panel *panel) {
    lo_echelon *echelon = panel->echelon;
    for (size_t i = 0; i < panel->settled; i++) {
        size_t from = panel->pivots[i].row;
        size_t to = echelon->rank++;
        echelon->pivots[to] = panel->pivots[i].column;
        if (from == to) {
            continue;
        }
        lo_vector displaced = echelon->rows[to];
        echelon->rows[to] = echelon->rows[from];
        echelon->rows[from] = displaced;
        for (size_t later = i + 1; later < panel->settled; later++) {
            if (panel->pivots[later].row == to) {
                panel->pivots[later].row = from;
            }
        }
        if (!panel->reduced) {
            echelon->steps[echelon->step_count++] = (lo_row_step){.row = from, .other = to};
        }
    }
}

static bool eliminate_panel(lo_panel *panel) {
    if (!lo_panel_factor(panel)) {
        return false;
    }
    if (panel->pivot_count > 0 &&
        (!lo_panel_apply(panel) || (!panel->reduced && !record_multipliers(panel)))) {
        return false;
    }
    move_pivots_up(panel);
    return true;
}

static lightsout_status eliminate_panels(lo_panel *panel, row_queue *queue) {
    lo_echelon *echelon = panel->echelon;
    const lo_ring *ring = echelon->ring;
    find_starts(ring, queue, echelon->columns);
    while (panel->next_column < echelon->columns &&
           (echelon->rank < echelon->count || queue->next < echelon->given)) {
        if (panel->reduced ? lo_should_stop(panel->control) : lo_interrupted(panel->control)) {
            return LIGHTSOUT_STOPPED;
        }
        lo_report(panel->control, (double)panel->next_column / (double)echelon->columns);
        panel->first_column = lo_word_of(ring, panel->next_column) * lo_per_word(ring);
        admit_rows(echelon, queue, panel->first_column + panel->width);
        if (!eliminate_panel(panel)) {
            return lo_out_of_memory(panel->control->error);
        }
    }
    admit_rows(echelon, queue, SIZE_MAX);
    return LIGHTSOUT_OK;
}

static size_t digits_in_a_pick(unsigned states) {
    size_t digits = 0;
    for (unsigned entries = states; entries <= LO_TABLE_ENTRIES; entries *= states) {
        digits++;
    }
    return digits;
}

static lightsout_status eliminate(lo_echelon *echelon, lo_span *matrix, bool reduced,
                                  lo_control *control) {
    const lo_ring *ring = echelon->ring;
    size_t most_pivots = lo_min(echelon->columns, MAX_PIVOTS_A_ROW * echelon->given);
    lo_panel panel = {.echelon = echelon, .control = control, .reduced = reduced};
    panel.capacity = echelon->given + (ring->prime ? 0 : most_pivots);
    panel.digits = digits_in_a_pick(ring->states);
    panel.width = LO_TABLES * panel.digits;
    panel.stride = lo_words_for(ring, panel.capacity);
    panel.columns = lo_alloc_aligned(panel.stride, (2 * panel.width + 1) * sizeof(uint64_t));
    panel.lookups = lo_alloc(panel.capacity, sizeof *panel.lookups);
    row_queue queue = {matrix, lo_alloc(echelon->given, sizeof *queue.starts), 0};
    echelon->rows = lo_alloc(panel.capacity, sizeof *echelon->rows);
    echelon->origins = lo_alloc(panel.capacity, sizeof *echelon->origins);
    echelon->pivots = lo_alloc(most_pivots, sizeof *echelon->pivots);
    lightsout_status status = LIGHTSOUT_OK;
    if (panel.columns && panel.lookups && queue.starts && echelon->rows && echelon->origins &&
        echelon->pivots && lo_vector_init(&echelon->mix, panel.capacity, ring->states)) {
        panel.multipliers = panel.columns + panel.width * panel.stride;
        panel.unused = panel.multipliers + panel.width * panel.stride;
        status = eliminate_panels(&panel, &queue);
    } else {
        status = lo_out_of_memory(control->error);
    }
    lo_free(panel.columns);
    lo_free(panel.lookups);
    lo_free(panel.tables);
    lo_free(queue.starts);
    lo_span_release(matrix);
    return status;
}

lightsout_status lo_echelon_init(lo_echelon *echelon, const lo_ring *ring, lo_span *matrix,
                                 size_t columns, lo_control *control) {
    *echelon = (lo_echelon){.ring = ring, .given = matrix->count, .columns = columns};
    return eliminate(echelon, matrix, false, control);
}

void lo_echelon_release(lo_echelon *echelon) {
    for (size_t row = 0; row < echelon->count; row++) {
        lo_vector_release(&echelon->rows[row]);
    }
    lo_free(echelon->rows);
    lo_free(echelon->pivots);
    lo_free(echelon->origins);
    lo_free(echelon->steps);
    lo_free(echelon->pool);
    lo_vector_release(&echelon->mix);
    *echelon = (lo_echelon){0};
}

static bool move_to_span(lo_echelon *echelon, lo_span *span) {
    unsigned *orders = lo_alloc(echelon->rank, sizeof *orders);
    if (!orders) {
        return false;
    }
    for (size_t row = 0; row < echelon->rank; row++) {
        orders[row] = echelon->ring->states / lo_echelon_lead(echelon, echelon->pivots[row]);
    }
    while (echelon->count > echelon->rank) {
        lo_vector_release(&echelon->rows[--echelon->count]);
    }
    *span = (lo_span){echelon->rank, echelon->rows, orders, echelon->pivots};
    echelon->count = 0;
    echelon->rows = NULL;
    echelon->pivots = NULL;
    return true;
}

lightsout_status lo_span_reduce(lo_span *span, const lo_ring *ring, lo_control *control) {
    if (span->count == 0) {
        return LIGHTSOUT_OK;
    }
    lo_echelon echelon = {.ring = ring, .given = span->count};
    echelon.columns = span->generators[0].length;
    lightsout_status status = eliminate(&echelon, span, true, control);
    if (status == LIGHTSOUT_OK && !move_to_span(&echelon, span)) {
        status = lo_out_of_memory(control->error);
    }
    lo_echelon_release(&echelon);
    return status;
}
