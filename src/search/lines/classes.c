#include "search/lines/classes.h"

#include "base/memory.h"

/* Moves form a group, so two lines tell the same ones apart if the same ones leave them alone. */
static bool are_alike(const lo_layout *layout, size_t line, size_t other) {
    for (const lo_line_moves *row = layout->row_moves; row < layout->row_moves + layout->rows;
         row++) {
        for (size_t move = 0; move < row->count; move++) {
            if (!lo_move_steps(row, move)[line] != !lo_move_steps(row, move)[other]) {
                return false;
            }
        }
    }
    return true;
}

static bool sort_lines(lo_line_classes *classes, const lo_layout *layout) {
    for (size_t line = 0; line < layout->lines; line++) {
        lo_line_view *view = classes->views;
        while (view->line_count && !are_alike(layout, line, view->lines[0])) {
            if (++view == classes->views + LO_THIRDS) {
                return false;
            }
        }
        view->lines[view->line_count++] = (uint32_t)line;
    }
    return classes->views[LO_THIRDS - 1].line_count > 0;
}

static size_t digit_of(lo_line_view *view, const lo_layout *layout, size_t row, size_t move) {
    const lo_line_moves *moves = &layout->row_moves[row];
    size_t line = view->lines[0];
    size_t digit = 0;
    while (digit < view->counts[row] && lo_move_steps(moves, view->moves[row][digit])[line] !=
                                            lo_move_steps(moves, move)[line]) {
        digit++;
    }
    if (digit == view->counts[row]) {
        view->moves[row][view->counts[row]++] = (uint8_t)move;
    }
    return digit;
}

static bool pair_digits(lo_line_classes *classes, const lo_layout *layout, size_t row) {
    size_t moves = layout->row_moves[row].count;
    for (size_t c = 0; c < LO_THIRDS; c++) {
        lo_line_view *views = classes->views;
        bool seen[LO_MAX_MOVES] = {0};
        for (size_t move = 0; move < moves; move++) {
            digit_of(&views[c], layout, row, move);
        }
        size_t count = views[c].counts[row];
        for (size_t move = 0; move < moves; move++) {
            size_t next = digit_of(&views[(c + 1) % LO_THIRDS], layout, row, move);
            size_t pair = digit_of(&views[c], layout, row, move) * count + next;
            if (count * count != moves || next >= count || seen[pair]) {
                return false;
            }
            seen[pair] = true;
            classes->moves[c][row][pair] = (uint8_t)move;
            classes->thirds[c][row][pair] =
                (uint8_t)digit_of(&views[(c + 2) % LO_THIRDS], layout, row, move);
        }
    }
    return true;
}

bool lo_line_classes_init(lo_line_classes *classes, const lo_layout *layout) {
    for (lo_line_view *view = classes->views; view < classes->views + LO_THIRDS; view++) {
        view->lines = lo_alloc(layout->lines, sizeof *view->lines);
        if (!view->lines) {
            return false;
        }
    }
    classes->found = sort_lines(classes, layout);
    for (size_t row = 0; classes->found && row < layout->rows; row++) {
        classes->found = pair_digits(classes, layout, row);
    }
    return true;
}

void lo_line_classes_release(lo_line_classes *classes) {
    for (size_t c = 0; c < LO_THIRDS; c++) {
        lo_free(classes->views[c].lines);
    }
}
