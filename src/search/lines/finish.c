#include "search/lines/finish.h"

#include "search/span/prices.h"

static const uint64_t NO_WAY = UINT64_MAX / 2;

bool lo_finisher_init(lo_finisher *finisher, const lo_layout *layout, lo_part *part) {
    *finisher = (lo_finisher){
        .layout = layout,
        .part = part,
        .own = lo_alloc(layout->lines * layout->most_line_moves, sizeof *finisher->own),
        .from = lo_alloc((layout->lines + 1) * layout->modulus, sizeof *finisher->from),
    };
    return finisher->own && finisher->from && lo_vector_clone(&finisher->solution, &part->offset);
}

void lo_finisher_release(lo_finisher *finisher) {
    lo_vector_release(&finisher->solution);
    lo_free(finisher->own);
    lo_free(finisher->from);
}

static unsigned moved(const lo_vector *solution, size_t button, unsigned step) {
    unsigned count = lo_vector_get(solution, button) + step;
    return count < solution->states ? count : count - solution->states;
}

static void make_move(lo_vector *solution, const lo_line_moves *moves, size_t move, size_t first,
                      size_t stride) {
    for (size_t i = 0; i < moves->length; i++) {
        size_t button = first + i * stride;
        lo_vector_set(solution, button, moved(solution, button, lo_move_steps(moves, move)[i]));
    }
}

static bool comes_before(const lo_finisher *self, size_t line, size_t move, size_t other) {
    const lo_line_moves *moves = &self->layout->line_moves[line];
    size_t row = 0;
    while (lo_move_steps(moves, move)[row] == lo_move_steps(moves, other)[row]) {
        row++;
    }
    size_t button = lo_button_at(self->layout, row, line);
    return moved(&self->solution, button, lo_move_steps(moves, move)[row]) <
           moved(&self->solution, button, lo_move_steps(moves, other)[row]);
}

static unsigned tag_after(const lo_layout *layout, size_t line, size_t move, unsigned tag) {
    tag += lo_move_tag(&layout->line_moves[line], move);
    return layout->modulus > 1 ? tag % layout->modulus : 0;
}

/* The first of the line's best moves, where the tags so far sum to `tag`. */
static size_t best_move(const lo_finisher *self, size_t line, unsigned tag, uint64_t *cost) {
    const lo_layout *layout = self->layout;
    const uint64_t *later = self->from + (line + 1) * layout->modulus;
    size_t best = 0;
    *cost = UINT64_MAX;
    for (size_t move = 0; move < layout->line_moves[line].count; move++) {
        uint64_t total = self->own[line * layout->most_line_moves + move] +
                         later[tag_after(layout, line, move, tag)];
        if (total < *cost || (total == *cost && comes_before(self, line, move, best))) {
            *cost = total;
            best = move;
        }
    }
    return best;
}

static void price_line(lo_finisher *self, const lo_prices *prices, size_t line) {
    const lo_layout *layout = self->layout;
    const lo_line_moves *moves = &layout->line_moves[line];
    for (size_t move = 0; move < moves->count; move++) {
        uint64_t cost = 0;
        for (size_t row = 0; row < layout->rows; row++) {
            size_t button = lo_button_at(layout, row, line);
            cost += lo_price(prices, button,
                             moved(&self->solution, button, lo_move_steps(moves, move)[row]));
        }
        self->own[line * layout->most_line_moves + move] = cost;
    }
}

void lo_finish(lo_finisher *finisher, const uint8_t *row_moves) {
    const lo_layout *layout = finisher->layout;
    lo_prices prices = lo_part_prices(finisher->part);
    lo_vector_assign(&finisher->solution, &finisher->part->offset);
    unsigned tag = 0;
    for (size_t row = 0; row < layout->rows; row++) {
        make_move(&finisher->solution, &layout->row_moves[row], row_moves[row],
                  lo_button_at(layout, row, 0), layout->line_stride);
        tag = (tag + lo_move_tag(&layout->row_moves[row], row_moves[row])) % layout->modulus;
    }
    for (unsigned sum = 1; sum < layout->modulus; sum++) {
        finisher->from[layout->lines * layout->modulus + sum] = NO_WAY;
    }
    for (size_t line = layout->lines; line-- > 0;) {
        price_line(finisher, &prices, line);
        for (unsigned sum = 0; sum < layout->modulus; sum++) {
            best_move(finisher, line, sum, &finisher->from[line * layout->modulus + sum]);
        }
    }
    if (finisher->from[tag] > lo_part_best_cost(finisher->part)) {
        return;
    }
    for (size_t line = 0; line < layout->lines; line++) {
        uint64_t cost = 0;
        size_t move = best_move(finisher, line, tag, &cost);
        make_move(&finisher->solution, &layout->line_moves[line], move,
                  lo_button_at(layout, 0, line), layout->row_stride);
        tag = tag_after(layout, line, move, tag);
    }
    lo_part_offer(finisher->part, &finisher->solution);
}
