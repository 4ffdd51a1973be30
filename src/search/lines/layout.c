/* The rows and columns are guessed from the numbering. A guess is used only once it has been tested
 * against the kernel, so a wrong one costs time and never a proof. */
#include "search/lines/layout.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/run/pacer.h"
#include "search/span/members.h"
#include "search/span/prices.h"

#include <string.h>

void lo_layout_release(lo_layout *layout) {
    lo_free(layout->line_of);
    lo_free(layout->leaders);
    lo_basis_release(&layout->basis);
    *layout = (lo_layout){0};
}

static void add_leaders(const lo_layout *layout, lo_vector *vector, unsigned times) {
    for (size_t i = 0; i < vector->length; i++) {
        unsigned lead = lo_vector_get(vector, layout->leaders[layout->line_of[i]]);
        if (lead && !lo_is_leader(layout, i)) {
            lo_vector_set(vector, i, (lo_vector_get(vector, i) + times * lead) % vector->states);
        }
    }
}

void lo_make_relative(const lo_layout *layout, lo_vector *vector) {
    add_leaders(layout, vector, vector->states - 1);
}

/* Numbers the lines, and lists in `order` the other buttons and then the leaders. */
static void number_lines(lo_layout *layout, const lo_part *part, size_t width, bool columns,
                         uint32_t *order) {
    uint32_t *numbers = order + part->length; /* by row or column: its line, plus 1 */
    size_t listed = 0;
    for (uint32_t i = 0; i < part->length; i++) {
        uint32_t *number = &numbers[columns ? part->buttons[i] % width : part->buttons[i] / width];
        if (*number == 0) {
            layout->leaders[layout->lines++] = i;
            *number = (uint32_t)layout->lines;
        } else {
            order[listed++] = i;
        }
        layout->line_of[i] = *number - 1;
    }
    memcpy(order + listed, layout->leaders, layout->lines * sizeof *order);
}

/* The generators after the head are multiples of `step` on leaders. With one of full order for
 * each line, they span all such vectors; with one fewer, and each summing to 0, all that do. */
static bool describe_tail(lo_layout *layout, unsigned states) {
    const lo_span *span = &layout->basis.span;
    size_t head = 0;
    while (head < span->count && !lo_is_leader(layout, span->pivots[head])) {
        head++;
    }
    layout->head = lo_span_slice(span, 0, head);
    layout->balanced = span->count - head + 1 == layout->lines;
    if (head == span->count || (!layout->balanced && span->count - head != layout->lines)) {
        return false;
    }
    layout->step = states / span->orders[head];
    for (size_t j = head; j < span->count; j++) {
        unsigned sum = 0;
        for (size_t line = 0; line < layout->lines; line++) {
            unsigned value = lo_vector_get(&span->generators[j], layout->leaders[line]);
            sum = (sum + value) % states;
            if (value % layout->step != 0) {
                return false;
            }
        }
        if (span->orders[j] != span->orders[head] || (layout->balanced && sum != 0)) {
            return false;
        }
    }
    return lo_member_count(&layout->head) <= LO_MAX_LISTED;
}

static lightsout_status pivot_on_leaders(lo_layout *layout, const lo_part *part,
                                         const uint32_t *order) {
    lo_pacer pacer = {part->search->control, 0};
    LO_TRY(lo_basis_copy(&layout->basis, &part->kernel, pacer.control));
    for (size_t j = 0; j < layout->basis.span.count; j++) {
        lo_make_relative(layout, &layout->basis.span.generators[j]);
        LO_TRY(lo_pace(&pacer, part->length));
    }
    return lo_basis_pivot(&layout->basis, order, part->length, pacer.control, NULL);
}

/* Replaces `best` where this layout works, and has a smaller head. */
static lightsout_status try_layout(lo_layout *best, const lo_part *part, size_t width,
                                   bool columns) {
    size_t most = columns ? width : part->search->solution->length / width;
    lo_layout layout = {
        .line_of = lo_alloc(part->length, sizeof *layout.line_of),
        .leaders = lo_alloc(most, sizeof *layout.leaders),
    };
    uint32_t *order = lo_alloc(part->length + most, sizeof *order);
    lightsout_status status = LIGHTSOUT_ERROR_MEMORY;
    if (layout.line_of && layout.leaders && order) {
        number_lines(&layout, part, width, columns, order);
        status = LIGHTSOUT_OK;
    }
    size_t count = part->kernel.count;
    if (status == LIGHTSOUT_OK && count + 1 >= layout.lines &&
        count < layout.lines + LO_MAX_DIGITS) {
        status = pivot_on_leaders(&layout, part, order);
        if (status == LIGHTSOUT_OK && describe_tail(&layout, part->offset.states) &&
            (!best->lines || lo_member_count(&layout.head) < lo_member_count(&best->head))) {
            lo_layout worse = *best;
            *best = layout;
            layout = worse;
        }
    }
    lo_free(order);
    lo_layout_release(&layout);
    return status;
}

static lightsout_status try_width(lo_layout *layout, const lo_part *part, size_t width) {
    LO_TRY(width > 1 ? try_layout(layout, part, width, true) : LIGHTSOUT_OK);
    return width > 1 ? try_layout(layout, part, width, false) : LIGHTSOUT_OK;
}

lightsout_status lo_layout_init(lo_layout *layout, const lo_part *part) {
    *layout = (lo_layout){0};
    const lightsout_puzzle *puzzle = part->search->puzzle;
    if (puzzle && (puzzle->kind == LO_STENCIL_GRID || puzzle->kind == LO_TILED_GRID)) {
        return LIGHTSOUT_OK;
    }
    if (puzzle && puzzle->kind == LO_ROWCOL_GRID) {
        return try_width(layout, part, puzzle->cols);
    }
    /* With no grid to go by: the last generator covers the last row, or the last two. The rows end
     * with the puzzle, or else with the part. */
    size_t ends[] = {part->search->solution->length, part->buttons[part->length - 1] + (size_t)1};
    size_t last_pivot = part->buttons[part->kernel.pivots[part->kernel.count - 1]];
    for (size_t i = 0; i < (ends[0] == ends[1] ? 2 : 4); i++) {
        size_t width = (ends[i / 2] - last_pivot) >> i % 2;
        if (width > 0 && ends[i / 2] % width == 0) {
            LO_TRY(try_width(layout, part, width));
        }
    }
    return LIGHTSOUT_OK;
}

size_t lo_layout_scratch(const lo_layout *layout, unsigned states) {
    return (2 * layout->lines + 1) * (states / layout->step);
}

/* The best choice for a line, the least of equals, where it and the later lines sum to `sum`. */
static unsigned best_choice(const uint64_t *own, const uint64_t *later, unsigned choices,
                            unsigned sum, uint64_t *cost) {
    unsigned best = 0;
    *cost = UINT64_MAX;
    for (unsigned choice = 0; choice < choices; choice++) {
        uint64_t total = own[choice] + later[sum >= choice ? sum - choice : sum + choices - choice];
        if (total < *cost) {
            *cost = total;
            best = choice;
        }
    }
    return best;
}

/* Two such solutions first differ at a leader, so the lines choose in that order. */
void lo_offer_best_lines(const lo_layout *layout, lo_part *part, lo_vector *relative,
                         uint64_t *scratch) {
    unsigned states = relative->states;
    unsigned step = layout->step;
    unsigned choices = states / step;
    lo_prices prices = lo_part_prices(part);
    uint64_t *own = memset(scratch, 0, lo_layout_scratch(layout, states) * sizeof *scratch);
    uint64_t *from = own + layout->lines * choices; /* the least cost from a line on, by sum */
    unsigned sum = 0;
    for (size_t line = 0; line < layout->lines; line++) {
        unsigned lead = lo_vector_get(relative, layout->leaders[line]);
        sum = (sum + lead / step) % choices;
        lo_vector_set(relative, layout->leaders[line], lead % step);
    }
    for (size_t i = 0; i < part->length; i++) {
        size_t line = layout->line_of[i];
        unsigned count = lo_vector_get(relative, layout->leaders[line]) +
                         (lo_is_leader(layout, i) ? 0 : lo_vector_get(relative, i));
        for (unsigned choice = 0; choice < choices; choice++, count += step) {
            count -= count >= states ? states : 0;
            own[line * choices + choice] += lo_price(&prices, i, count);
        }
    }
    for (unsigned left = 1; layout->balanced && left < choices; left++) {
        from[layout->lines * choices + left] = UINT64_MAX / 2;
    }
    for (size_t line = layout->lines; line-- > 0;) {
        uint64_t *row = from + line * choices;
        for (unsigned left = 0; left < choices; left++) {
            best_choice(own + line * choices, row + choices, choices, left, &row[left]);
        }
    }
    if (from[sum] > lo_part_best_cost(part)) {
        return;
    }
    for (size_t line = 0; line < layout->lines; line++) {
        uint64_t cost = 0;
        unsigned choice =
            best_choice(own + line * choices, from + (line + 1) * choices, choices, sum, &cost);
        sum = sum >= choice ? sum - choice : sum + choices - choice;
        uint32_t leader = layout->leaders[line];
        lo_vector_set(relative, leader, lo_vector_get(relative, leader) + choice * step);
    }
    add_leaders(layout, relative, 1);
    lo_part_offer(part, relative);
}
