/* Finds the lines of a part: sets of buttons, such as the columns of a rowcol grid, that a quiet
 * pattern can shift as a whole. The shifts are independent, or tied only by having to sum to 0. */
#ifndef LO_SEARCH_LINES_LAYOUT_H
#define LO_SEARCH_LINES_LAYOUT_H

#include "search/search.h"
#include "search/span/basis.h"

/* A line's leader is its first button. Vectors here are relative: they hold a leader's count, and
 * for every other button what it has more than its leader. The kernel's members are then a choice
 * for the `head`, plus any multiples of `step` on the leaders; if `balanced`, those sum to 0. */
typedef struct {
    size_t lines;
    uint32_t *line_of; /* by button */
    uint32_t *leaders; /* ascending */
    lo_basis basis;
    lo_span head;
    unsigned step;
    bool balanced;
} lo_layout;

/* Leaves `lines` 0 where there are none. Release the layout after a failure too. */
lightsout_status lo_layout_init(lo_layout *layout, const lo_part *part);
void lo_layout_release(lo_layout *layout);

static inline bool lo_is_leader(const lo_layout *layout, size_t button) {
    return layout->leaders[layout->line_of[button]] == button;
}

void lo_make_relative(const lo_layout *layout, lo_vector *vector);
/* Offers the first of the cheapest solutions that differ from `relative` on leaders alone. That
 * vector is used up. `scratch` has lo_layout_scratch entries. */
void lo_offer_best_lines(const lo_layout *layout, lo_part *part, lo_vector *relative,
                         uint64_t *scratch);
size_t lo_layout_scratch(const lo_layout *layout, unsigned states);

#endif
