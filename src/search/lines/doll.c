#include "search/lines/doll.h"

#include "base/error.h"
#include "search/span/prices.h"
#include "search/span/rough.h"

#include <math.h>
#include <string.h>

enum { LEVEL_CHOICES = 36, MAX_ENTRIES = 1 << 23 };
static const double ENTRY_SECONDS = 0.05e-9; /* for one choice */
static const double FILL_SECONDS = 3e-9;

bool lo_line_view_init(lo_line_view *view, const lo_layout *layout) {
    view->line_count = layout->lines;
    view->lines = lo_alloc(layout->lines, sizeof *view->lines);
    for (size_t line = 0; view->lines && line < layout->lines; line++) {
        view->lines[line] = (uint32_t)line;
    }
    for (size_t row = 0; row < layout->rows; row++) {
        view->counts[row] = layout->row_moves[row].count;
        for (size_t move = 0; move < view->counts[row]; move++) {
            view->moves[row][move] = (uint8_t)move;
        }
    }
    return view->lines != NULL;
}

/* Costs are taken for normal variables. A line gains by its choice in proportion to the root of its
 * length, and the bound counts that gain twice; the rest is how far the best lies below the mean.
 */
double lo_doll_seconds(const lo_layout *layout, const lo_line_view *view) {
    double rows = (double)layout->rows;
    double entries = (double)(view->line_count * layout->most_line_moves);
    double gain = (0.55 + 0.75 * lo_rough_log2((double)layout->most_line_moves)) *
                  lo_rough_root((double)view->line_count);
    double all_bits = 0;
    double table_rows = 0;
    for (size_t row = 0; row < layout->rows; row++) {
        all_bits += lo_rough_log2((double)view->counts[row]);
        table_rows += (double)lo_max(view->counts[row], LEVEL_CHOICES);
    }
    double bits = 0;
    double widest = 0;
    for (size_t row = 0; row + 1 < layout->rows; row++) {
        double before = (double)row + 1;
        bits += lo_rough_log2((double)view->counts[row]);
        double slack =
            gain * (lo_rough_root(before) + lo_rough_root(rows - before) - lo_rough_root(rows));
        double depth = lo_rough_root(1.39 * rows * all_bits) -
                       lo_rough_root(1.39 * (rows - before) * (all_bits - bits));
        double below = depth > slack ? (depth - slack) / lo_rough_root(before) : 0;
        double alive = bits - 0.72 * below * below + 6;
        widest = alive > widest ? alive : widest;
    }
    double visits = lo_rough_power(widest < all_bits ? widest : all_bits);
    return table_rows * entries > MAX_ENTRIES
               ? HUGE_VAL
               : entries * (table_rows * FILL_SECONDS + visits * ENTRY_SECONDS);
}

static unsigned shift_for(const lo_part *part) {
    unsigned shift = 0;
    for (uint64_t dearest = lo_dearest(part); dearest >> shift >= INT16_MAX;) {
        shift++;
    }
    return shift;
}

double lo_doll_looseness(const lo_part *part) {
    return shift_for(part) > 0 && part->search->tariff.barred ? 1e4 : 1;
}

/* From the last row, so that the levels with most of the work are full. */
static void group_rows(lo_doll *doll) {
    size_t limit = doll->control->settings->tuning.list_limit;
    size_t most = limit ? lo_min(limit, LEVEL_CHOICES) : LEVEL_CHOICES;
    const size_t *counts = doll->view->counts;
    lo_doll_level *level = doll->levels + LO_MAX_ROWS;
    for (size_t row = doll->layout->rows; row-- > 0;) {
        if (!doll->depth || (counts[row] > 1 && level->choices * counts[row] > most)) {
            *--level = (lo_doll_level){.end_row = row + 1, .choices = 1};
            doll->depth++;
        }
        level->first_row = row;
        level->choices *= counts[row];
    }
    memmove(doll->levels, level, doll->depth * sizeof *level);
}

static void level_digits(const lo_doll *doll, const lo_doll_level *level, size_t choice,
                         uint8_t *digits) {
    for (size_t row = level->end_row; row-- > level->first_row;) {
        digits[row] = (uint8_t)(choice % doll->view->counts[row]);
        choice /= doll->view->counts[row];
    }
}

void lo_doll_digits(const lo_doll *doll, const uint8_t *choices, uint8_t *digits) {
    for (size_t level = 0; level < doll->depth; level++) {
        level_digits(doll, &doll->levels[level], choices[level], digits);
    }
}

/* A line that has fewer moves than others repeats its first. */
static void price_line(const lo_doll *doll, const lo_part *part, const lo_doll_level *level,
                       const uint8_t *digits, size_t line, int16_t *entries) {
    const lo_layout *layout = doll->layout;
    const lo_line_moves *moves = &layout->line_moves[line];
    lo_prices prices = lo_part_prices(part);
    unsigned states = part->offset.states;
    uint64_t costs[LO_MAX_MOVES];
    memset(costs, 0, moves->count * sizeof *costs);
    for (size_t row = level->first_row; row < level->end_row; row++) {
        size_t button = lo_button_at(layout, row, line);
        const uint8_t *steps =
            lo_move_steps(&layout->row_moves[row], doll->view->moves[row][digits[row]]);
        unsigned start = (lo_vector_get(&part->offset, button) + steps[line]) % states;
        for (size_t move = 0; move < moves->count; move++) {
            unsigned count = start + lo_move_steps(moves, move)[row];
            costs[move] += lo_price(&prices, button, count < states ? count : count - states);
        }
    }
    for (size_t move = 0; move < layout->most_line_moves; move++) {
        entries[move] = (int16_t)(costs[move < moves->count ? move : 0] >> doll->shift);
    }
}

/* Spare lanes repeat the first choices. */
static lightsout_status fill_level(lo_doll *doll, const lo_part *part, lo_doll_level *level) {
    size_t entries = doll->entries;
    size_t lanes = (level->choices + LO_LINE_BLOCK - 1) / LO_LINE_BLOCK * LO_LINE_BLOCK;
    level->by_lane = lo_alloc_aligned(lanes * entries, sizeof(int16_t));
    level->by_choice = lo_alloc(level->choices * entries + LO_LINE_BLOCK, sizeof(int16_t));
    LO_TRY(level->by_lane && level->by_choice ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
    lo_pacer pacer = {doll->control, 0};
    for (size_t lane = 0; lane < lanes; lane++) {
        int16_t *prices = level->by_choice + lane % level->choices * entries;
        uint8_t digits[LO_MAX_ROWS];
        level_digits(doll, level, lane, digits);
        for (size_t i = 0; lane < level->choices && i < doll->view->line_count; i++) {
            price_line(doll, part, level, digits, doll->view->lines[i],
                       prices + i * doll->layout->most_line_moves);
        }
        int16_t *block = level->by_lane + (lane - lane % LO_LINE_BLOCK) * entries;
        for (size_t entry = 0; entry < entries; entry++) {
            block[entry * LO_LINE_BLOCK + lane % LO_LINE_BLOCK] = prices[entry];
        }
        LO_TRY(lo_pace(&pacer, entries));
    }
    return LIGHTSOUT_OK;
}

/* Little is cut off in the first half of the rows, so the larger dolls are not worth solving. */
static lightsout_status find_rests(lo_doll *doll) {
    lo_descent descent;
    lightsout_status status =
        lo_descent_init(&descent, doll) ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY;
    for (size_t level = doll->depth; status == LIGHTSOUT_OK && level-- > 1;) {
        if (2 * doll->levels[level].first_row >= doll->layout->rows) {
            descent.ceiling = INT16_MAX;
            status = lo_descend(&descent, level);
        }
        doll->levels[level - 1].rest = descent.ceiling < INT16_MAX ? descent.ceiling + 1 : 0;
    }
    lo_free(descent.sums);
    return status;
}

lightsout_status lo_doll_init(lo_doll *doll, const lo_layout *layout, const lo_line_view *view,
                              const lo_part *part) {
    *doll = (lo_doll){.layout = layout,
                      .view = view,
                      .control = part->search->control,
                      .kernels = lo_part_prices(part).kernels,
                      .shift = shift_for(part),
                      .entries = view->line_count * layout->most_line_moves};
    group_rows(doll);
    for (size_t level = 0; level < doll->depth; level++) {
        LO_TRY(fill_level(doll, part, &doll->levels[level]));
    }
    return find_rests(doll);
}

void lo_doll_release(lo_doll *doll) {
    for (size_t level = 0; level < doll->depth; level++) {
        lo_free(doll->levels[level].by_lane);
        lo_free(doll->levels[level].by_choice);
    }
}

static lightsout_status sink(lo_descent *descent, int floor) {
    descent->ceiling = floor - 1;
    return LIGHTSOUT_OK;
}

bool lo_descent_init(lo_descent *descent, const lo_doll *doll) {
    *descent = (lo_descent){.doll = doll,
                            .pacer = {doll->control, 0},
                            .ceiling = INT16_MAX,
                            .reach = sink,
                            .sums = lo_alloc((doll->depth + 1) * doll->entries, sizeof(int16_t))};
    return descent->sums != NULL;
}

void lo_descent_choose(lo_descent *descent, size_t level, size_t choice) {
    const lo_doll *doll = descent->doll;
    int16_t *sums = descent->sums + level * doll->entries;
    descent->choices[level] = (uint8_t)choice;
    doll->kernels->add_entries(sums + doll->entries, sums,
                               doll->levels[level].by_choice + choice * doll->entries,
                               doll->entries);
}

int lo_level_floors(const lo_doll *doll, size_t level, const int16_t *sums, int16_t *floors) {
    return doll->kernels->least_lines(sums, doll->levels[level].by_lane, doll->view->line_count,
                                      doll->layout->most_line_moves, doll->levels[level].choices,
                                      floors);
}

lightsout_status lo_descend(lo_descent *descent, size_t level) {
    const lo_doll *doll = descent->doll;
    const lo_doll_level *here = &doll->levels[level];
    int16_t floors[LO_MAX_MOVES];
    LO_TRY(lo_pace(&descent->pacer, doll->entries));
    int least = lo_level_floors(doll, level, descent->sums + level * doll->entries, floors);
    for (size_t choice = 0; choice < here->choices && least + here->rest <= descent->ceiling;
         choice++) {
        if (floors[choice] + here->rest > descent->ceiling) {
            continue;
        }
        if (level + 1 == doll->depth) {
            descent->choices[level] = (uint8_t)choice;
            LO_TRY(descent->reach(descent, floors[choice]));
        } else {
            lo_descent_choose(descent, level, choice);
            LO_TRY(lo_descend(descent, level + 1));
        }
    }
    return LIGHTSOUT_OK;
}
