#include "algebra/panel.h"

#include "base/memory.h"

#include <string.h>

static uint64_t *column_line(const lo_panel *panel, size_t column) {
    return panel->columns + (column - panel->first_column) * panel->stride;
}

static size_t end_column(const lo_panel *panel) {
    return lo_min(panel->first_column + panel->width, panel->echelon->columns);
}

static void set_unused(lo_panel *panel, size_t place, bool unused) {
    const lo_ring *ring = panel->echelon->ring;
    lo_row_set(ring, panel->unused, place, unused ? (1U << ring->value_bits) - 1 : 0);
}

/* The window leaves room for the rows that the panel may add. */
static void open_window(lo_panel *panel) {
    const lo_echelon *echelon = panel->echelon;
    const lo_ring *ring = echelon->ring;
    panel->first_row = panel->reduced ? 0 : lo_word_of(ring, echelon->rank) * lo_per_word(ring);
    size_t end = lo_min(echelon->count + panel->width, panel->capacity);
    panel->words = lo_words_for(ring, end - panel->first_row);
    size_t used = echelon->rank - panel->first_row;
    size_t used_words = lo_word_of(ring, used);
    memset(panel->unused, 0, used_words * sizeof(uint64_t));
    memset(panel->unused + used_words, 0xFF, (panel->words - used_words) * sizeof(uint64_t));
    for (size_t place = used_words * lo_per_word(ring); place < used; place++) {
        set_unused(panel, place, false);
    }
}

static void copy_tile(lo_panel *panel, size_t window_word, size_t column) {
    const lo_echelon *echelon = panel->echelon;
    const lo_ring *ring = echelon->ring;
    size_t first = panel->first_row + window_word * lo_per_word(ring);
    uint64_t tile[LO_MAX_PER_WORD];
    uint64_t any = 0;
    for (size_t i = 0; i < lo_per_word(ring); i++) {
        bool exists = first + i < echelon->count;
        tile[i] = exists ? echelon->rows[first + i].words[lo_word_of(ring, column)] : 0;
        any |= tile[i];
    }
    if (any) {
        lo_transpose_tile(ring, tile);
    }
    for (size_t i = 0; i < lo_per_word(ring); i++) {
        column_line(panel, column + i)[window_word] = tile[i];
    }
}

/* The place of the value whose gcd with the states is least; SIZE_MAX if all are 0. */
static size_t best_place(const lo_ring *ring, const uint64_t *values, size_t words) {
    size_t length = words * lo_per_word(ring);
    size_t best = SIZE_MAX;
    unsigned least = ring->states;
    for (size_t place = lo_row_first(ring, values, words); place < length && least > 1; place++) {
        unsigned divisor = ring->divisor[lo_row_get(ring, values, place)];
        if (divisor < least) {
            least = divisor;
            best = place;
        }
    }
    return best;
}

/* Replaces each value by the multiplier of `pivot` that leaves the least remainder when added. */
static void to_multipliers(const lo_ring *ring, uint64_t *values, size_t words, unsigned pivot) {
    unsigned divisor = ring->divisor[pivot];
    unsigned factor = lo_negate(ring, ring->to_divisor[pivot]);
    if (divisor == 1) {
        lo_row_add(ring, values, values, words, factor - 1);
        return;
    }
    uint8_t *bytes = (uint8_t *)values;
    for (size_t i = 0; i < words * 8; i++) {
        bytes[i] = bytes[i] ? (uint8_t)lo_times(ring, bytes[i] / divisor, factor) : 0;
    }
}

static bool divides_all(const uint64_t *values, size_t words, unsigned divisor) {
    const uint8_t *bytes = (const uint8_t *)values;
    for (size_t i = 0; divisor > 1 && i < words * 8; i++) {
        if (bytes[i] % divisor != 0) {
            return false;
        }
    }
    return true;
}

/* A multiple of a row whose pivot is no unit is 0 at the pivot, but maybe not after it. Howell's
 * form needs that multiple among the rows. */
static bool add_multiple(lo_panel *panel, uint64_t *multipliers, unsigned divisor) {
    lo_echelon *echelon = panel->echelon;
    const lo_ring *ring = echelon->ring;
    if (!lo_vector_init(&echelon->rows[echelon->count], echelon->columns, ring->states)) {
        return false;
    }
    lo_row_set(ring, multipliers, echelon->count - panel->first_row, ring->states / divisor);
    echelon->origins[echelon->count++] = LO_ADDED_ROW;
    return true;
}

static bool eliminate_column(lo_panel *panel, size_t column) {
    const lo_ring *ring = panel->echelon->ring;
    size_t words = panel->words;
    const uint64_t *values = column_line(panel, column);
    uint64_t *multipliers = panel->multipliers + panel->pivot_count * panel->stride;
    for (size_t i = 0; i < words; i++) {
        multipliers[i] = values[i] & panel->unused[i];
    }
    size_t place = best_place(ring, multipliers, words);
    if (place == SIZE_MAX) {
        return true;
    }
    unsigned pivot = lo_row_get(ring, values, place);
    unsigned divisor = ring->divisor[pivot];
    bool settles = divides_all(multipliers, words, divisor);
    if (panel->reduced) {
        memcpy(multipliers, values, words * sizeof(uint64_t));
    }
    to_multipliers(ring, multipliers, words, pivot);
    /* The pivot's row gains a multiple of itself, which scales it. */
    lo_row_set(ring, multipliers, place, ring->to_divisor[pivot] - 1U);
    panel->pivots[panel->pivot_count++] = (lo_pivot){panel->first_row + place, column};
    if (!settles) {
        return true;
    }
    if (divisor > 1 && !add_multiple(panel, multipliers, divisor)) {
        return false;
    }
    panel->settled++;
    set_unused(panel, place, false);
    for (size_t later = column + 1, end = end_column(panel); later < end; later++) {
        uint64_t *line = column_line(panel, later);
        lo_row_add(ring, line, multipliers, words, lo_row_get(ring, line, place));
    }
    return true;
}

static bool has_pivot(const lo_panel *panel) {
    const lo_echelon *echelon = panel->echelon;
    size_t first = lo_word_of(echelon->ring, panel->first_column);
    size_t end = lo_words_for(echelon->ring, end_column(panel));
    for (size_t row = echelon->rank; row < echelon->count; row++) {
        for (size_t word = first; word < end; word++) {
            if (echelon->rows[row].words[word]) {
                return true;
            }
        }
    }
    return false;
}

bool lo_panel_factor(lo_panel *panel) {
    size_t end = end_column(panel);
    panel->pivot_count = 0;
    panel->settled = 0;
    if (!has_pivot(panel)) {
        panel->next_column = end;
        return true;
    }
    open_window(panel);
    size_t per_word = lo_per_word(panel->echelon->ring);
    for (size_t word = 0; word < panel->words; word++) {
        for (size_t column = panel->first_column; column < end; column += per_word) {
            copy_tile(panel, word, column);
        }
    }
    for (; panel->next_column < end; panel->next_column++) {
        if (!eliminate_column(panel, panel->next_column)) {
            return false;
        }
        /* A pivot that leaves remainders is a step of Euclid's algorithm. The next panel starts
         * at the same column, where one of them is a better pivot. */
        if (panel->settled < panel->pivot_count) {
            break;
        }
    }
    return true;
}
