/* The quiet patterns that are 0 on the first few lines leave the rows no freedom, so what they do
 * on a later line is a guess at that line's moves. The guess is used only once it has been tested
 * against the kernel, so a wrong one costs time and never a proof. */
#include "search/lines/layout.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/run/pacer.h"
#include "search/span/basis.h"
#include "search/span/members.h"

/* The guess has failed. */
#define NO_LAYOUT LIGHTSOUT_ERROR_LIMIT

/* Vectors here end in one more value, the tag. */
typedef struct {
    lo_layout *layout;
    const lo_part *part;
    lo_pacer pacer;
    uint32_t *order;
    lo_basis whole;
    lo_span *line_spans;
    lo_vector button_values;
    lo_vector line_values;
} finder;

void lo_layout_release(lo_layout *layout) {
    for (size_t i = 0; layout->row_moves && i < layout->rows + layout->lines; i++) {
        lo_free(layout->row_moves[i].values);
    }
    lo_free(layout->row_moves);
    *layout = (lo_layout){0};
}

static size_t line_of(const lo_layout *layout, size_t button) {
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): try_shape takes two lines or more
    return button / layout->line_stride % layout->lines;
}

static size_t row_of(const lo_layout *layout, size_t button) {
    return button / layout->row_stride % layout->rows;
}

static lightsout_status pivot_by_lines(finder *self, bool backwards) {
    const lo_layout *layout = self->layout;
    for (size_t i = 0; i < self->part->length; i++) {
        size_t line = backwards ? layout->lines - 1 - i / layout->rows : i / layout->rows;
        self->order[i] = (uint32_t)lo_button_at(layout, i % layout->rows, line);
    }
    return lo_basis_pivot(&self->whole, self->order, self->part->length, self->pacer.control, NULL);
}

static size_t pivots_on(const finder *self, size_t first_line, size_t end_line) {
    size_t count = 0;
    for (size_t j = 0; j < self->whole.span.count; j++) {
        size_t line = line_of(self->layout, self->whole.span.pivots[j]);
        count += line >= first_line && line < end_line;
    }
    return count;
}

/* What the generators from `first` on do to the line. */
static lightsout_status guess_line(finder *self, size_t line, size_t first) {
    const lo_layout *layout = self->layout;
    const lo_span *span = &self->whole.span;
    lo_basis moves = {.ring = self->whole.ring};
    bool made = true;
    for (size_t j = first; made && j < span->count; j++) {
        for (size_t row = 0; row < layout->rows; row++) {
            lo_vector_set(&self->line_values, row,
                          lo_vector_get(&span->generators[j], lo_button_at(layout, row, line)));
        }
        made = lo_basis_add(&moves, &self->line_values);
    }
    lightsout_status status =
        made ? lo_basis_pivot(&moves, NULL, layout->rows, self->pacer.control, NULL)
             : LIGHTSOUT_ERROR_MEMORY;
    self->line_spans[line] = moves.span;
    LO_TRY(status);
    LO_TRY(lo_pace(&self->pacer, span->count * layout->rows));
    return moves.span.count && lo_member_count(&moves.span) <= LO_MAX_MOVES ? LIGHTSOUT_OK
                                                                            : NO_LAYOUT;
}

static lightsout_status guess_lines(finder *self) {
    size_t lines = self->layout->lines;
    LO_TRY(pivot_by_lines(self, false));
    size_t usual = pivots_on(self, lines / 2, lines / 2 + 1);
    size_t held = 0;
    while (pivots_on(self, held, held + 1) > usual) {
        held++;
    }
    for (size_t line = held, first = pivots_on(self, 0, held); line < lines; line++) {
        LO_TRY(guess_line(self, line, first));
    }
    LO_TRY(pivot_by_lines(self, true));
    for (size_t line = 0, first = pivots_on(self, lines - held, lines); line < held; line++) {
        LO_TRY(guess_line(self, line, first));
    }
    return LIGHTSOUT_OK;
}

static void spread_line(finder *self, size_t line, const lo_vector *values) {
    lo_vector_fill(&self->button_values, 0);
    for (size_t row = 0; row < self->layout->rows; row++) {
        lo_vector_set(&self->button_values, lo_button_at(self->layout, row, line),
                      lo_vector_get(values, row));
    }
}

/* Adds one move of the first line to the kernel, with the tag 1. A member is then quiet just when
 * its tag is one that also stands on no buttons at all. */
static lightsout_status pivot_with_tag(finder *self) {
    lo_layout *layout = self->layout;
    size_t tag = self->part->length;
    spread_line(self, 0, self->line_spans[0].generators);
    lo_vector_set(&self->button_values, tag, 1);
    LO_TRY(lo_basis_add(&self->whole, &self->button_values) ? LIGHTSOUT_OK
                                                            : LIGHTSOUT_ERROR_MEMORY);
    for (size_t i = 0; i < tag; i++) {
        self->order[i] = (uint32_t)lo_button_at(layout, i / layout->lines, i % layout->lines);
    }
    self->order[tag] = (uint32_t)tag;
    LO_TRY(lo_basis_pivot(&self->whole, self->order, tag + 1, self->pacer.control, NULL));
    const lo_span *span = &self->whole.span;
    layout->modulus = self->button_values.states;
    layout->modulus /= span->pivots[span->count - 1] == tag ? span->orders[span->count - 1] : 1;
    return LIGHTSOUT_OK;
}

/* Fails where the move is no member of the span. */
static lightsout_status tag_move(finder *self, size_t line, lo_vector *move) {
    lo_vector *left = &self->button_values;
    spread_line(self, line, move);
    for (size_t j = 0; j < self->whole.span.count; j++) {
        lo_steer(left, &self->whole.span, j, 0);
    }
    unsigned tag = left->states - lo_vector_get(left, self->part->length);
    lo_vector_set(move, self->layout->rows, tag % left->states);
    lo_vector_set(left, self->part->length, 0);
    LO_TRY(lo_pace(&self->pacer, self->part->length));
    return lo_vector_is_zero(left) ? LIGHTSOUT_OK : NO_LAYOUT;
}

/* The span's members at `length` places from `first`, and then at their last place. */
static lightsout_status list_moves(lo_line_moves *moves, const lo_span *span, unsigned states,
                                   size_t first, size_t stride, size_t length) {
    LO_TRY(lo_member_count(span) <= LO_MAX_MOVES ? LIGHTSOUT_OK : NO_LAYOUT);
    *moves = (lo_line_moves){1, length, lo_alloc((size_t)lo_member_count(span), length + 1)};
    LO_TRY(moves->values ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
    for (size_t j = span->count; j-- > 0;) {
        const lo_vector *generator = &span->generators[j];
        size_t known = moves->count * (length + 1);
        moves->count *= span->orders[j];
        for (size_t at = known; at < moves->count * (length + 1); at++) {
            size_t i = at % (length + 1);
            unsigned step =
                lo_vector_get(generator, i < length ? first + i * stride : generator->length - 1);
            moves->values[at] = (uint8_t)((moves->values[at - known] + step) % states);
        }
    }
    return LIGHTSOUT_OK;
}

/* `deciding` gets the number of first rows on which all of a line's moves differ. */
static lightsout_status list_line_moves(finder *self, size_t *deciding) {
    lo_layout *layout = self->layout;
    for (size_t line = 0; line < layout->lines; line++) {
        lo_span *span = &self->line_spans[line];
        for (size_t j = 0; j < span->count; j++) {
            LO_TRY(tag_move(self, line, &span->generators[j]));
            LO_TRY(layout->modulus == 1 || span->pivots[j] == 0 ? LIGHTSOUT_OK : NO_LAYOUT);
            *deciding = lo_max(*deciding, span->pivots[j] + 1);
        }
        lo_line_moves *moves = &layout->line_moves[line];
        LO_TRY(list_moves(moves, span, self->line_values.states, 0, 1, layout->rows));
        layout->most_line_moves = lo_max(layout->most_line_moves, moves->count);
    }
    return LIGHTSOUT_OK;
}

/* The lines' moves are members, so they give all that the deciding rows can show if they are as
 * many. Each line has no more than its share, so it is enough to compare line by line. */
static bool lines_fill_rows(const finder *self, size_t end) {
    const lo_layout *layout = self->layout;
    uint32_t *choices = self->order;
    for (size_t line = 0; line < layout->lines; line++) {
        choices[line] = (uint32_t)layout->line_moves[line].count;
    }
    for (size_t j = 0; j < end; j++) {
        uint32_t *left = &choices[line_of(layout, self->whole.span.pivots[j])];
        if (*left % self->whole.span.orders[j] != 0) {
            return false;
        }
        *left /= self->whole.span.orders[j];
    }
    return true;
}

static bool keeps_to_row(const finder *self, const lo_vector *generator, size_t row) {
    uint64_t inside = lo_vector_get(generator, self->part->length) != 0;
    for (size_t line = 0; line < self->layout->lines; line++) {
        inside += lo_vector_get(generator, lo_button_at(self->layout, row, line)) != 0;
    }
    return inside == lo_vector_support(generator);
}

/* The deciding rows need no moves of their own: the lines' moves stand in for them. */
static lightsout_status list_row_moves(finder *self, size_t deciding) {
    lo_layout *layout = self->layout;
    const lo_span *span = &self->whole.span;
    for (size_t row = 0, end = 0; row < layout->rows; row++) {
        size_t first = end;
        for (; end < span->count && span->pivots[end] < self->part->length &&
               row_of(layout, span->pivots[end]) == row;
             end++) {
            LO_TRY(row < deciding || keeps_to_row(self, &span->generators[end], row) ? LIGHTSOUT_OK
                                                                                     : NO_LAYOUT);
        }
        LO_TRY(row + 1 != deciding || lines_fill_rows(self, end) ? LIGHTSOUT_OK : NO_LAYOUT);
        lo_span own = lo_span_slice(span, row < deciding ? end : first, end);
        LO_TRY(list_moves(&layout->row_moves[row], &own, self->line_values.states,
                          lo_button_at(layout, row, 0), layout->line_stride, layout->lines));
    }
    return LIGHTSOUT_OK;
}

static bool start_finder(finder *self) {
    lo_layout *layout = self->layout;
    const lo_part *part = self->part;
    layout->row_moves = lo_alloc(layout->rows + layout->lines, sizeof *layout->row_moves);
    layout->line_moves = layout->row_moves ? layout->row_moves + layout->rows : NULL;
    self->order = lo_alloc(part->length + 1, sizeof *self->order);
    self->line_spans = lo_alloc(layout->lines, sizeof *self->line_spans);
    bool made = layout->row_moves && self->order && self->line_spans &&
                lo_vector_init(&self->button_values, part->length + 1, part->offset.states) &&
                lo_vector_init(&self->line_values, layout->rows + 1, part->offset.states);
    for (size_t j = 0; made && j < part->kernel.count; j++) {
        lo_vector untagged = self->button_values;
        untagged.length--;
        lo_vector_assign(&untagged, &part->kernel.generators[j]);
        made = lo_basis_add(&self->whole, &self->button_values);
    }
    return made;
}

static lightsout_status find_moves(finder *self) {
    size_t deciding = 0;
    LO_TRY(start_finder(self) ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
    LO_TRY(guess_lines(self));
    LO_TRY(pivot_with_tag(self));
    LO_TRY(list_line_moves(self, &deciding));
    return list_row_moves(self, deciding);
}

static double row_choices(const lo_layout *layout) {
    double choices = 1;
    for (size_t row = 0; row < layout->rows; row++) {
        choices *= (double)layout->row_moves[row].count;
    }
    return choices;
}

/* Replaces `best` where this shape works, and leaves the rows fewer choices. */
static lightsout_status try_shape(lo_layout *best, const lo_part *part, lo_layout layout) {
    if (layout.rows > LO_MAX_ROWS || layout.lines < 2 || part->kernel.count + 1 < layout.lines) {
        return LIGHTSOUT_OK;
    }
    finder self = {.layout = &layout, .part = part, .pacer = {part->search->control, 0}};
    lightsout_status status = find_moves(&self);
    for (size_t line = 0; self.line_spans && line < layout.lines; line++) {
        lo_span_release(&self.line_spans[line]);
    }
    lo_free(self.line_spans);
    lo_free(self.order);
    lo_basis_release(&self.whole);
    lo_vector_release(&self.button_values);
    lo_vector_release(&self.line_values);
    if (status == LIGHTSOUT_OK && (!best->lines || row_choices(&layout) < row_choices(best))) {
        lo_layout worse = *best;
        *best = layout;
        layout = worse;
    }
    lo_layout_release(&layout);
    return status == NO_LAYOUT ? LIGHTSOUT_OK : status;
}

/* The part's buttons in the puzzle's first row that has any are taken for one side. */
static lightsout_status try_width(lo_layout *layout, const lo_part *part, size_t width) {
    size_t across = 1;
    while (across < part->length && part->buttons[across] / width == part->buttons[0] / width) {
        across++;
    }
    size_t down = part->length / across;
    if (across * down != part->length) {
        return LIGHTSOUT_OK;
    }
    lo_layout columns = {.rows = down, .lines = across, .row_stride = across, .line_stride = 1};
    lo_layout rows = {.rows = across, .lines = down, .row_stride = 1, .line_stride = across};
    LO_TRY(try_shape(layout, part, columns));
    return across == down && layout->lines ? LIGHTSOUT_OK : try_shape(layout, part, rows);
}

lightsout_status lo_layout_init(lo_layout *layout, const lo_part *part) {
    *layout = (lo_layout){0};
    const lightsout_puzzle *puzzle = part->search->puzzle;
    if (puzzle && puzzle->kind != LO_WIRED) {
        return lo_is_plain(puzzle) ? LIGHTSOUT_OK : try_width(layout, part, puzzle->cols);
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
