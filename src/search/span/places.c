#include "search/span/places.h"

#include "base/memory.h"

size_t lo_grid_width(const lo_search *search) {
    const lightsout_puzzle *puzzle = search->puzzle;
    if (!puzzle) {
        return search->grid_width;
    }
    return puzzle->kind == LO_STENCIL_GRID || puzzle->kind == LO_TILED_GRID ? puzzle->cols : 0;
}

lo_frame lo_part_frame(const lo_part *part) {
    size_t width = lo_max(lo_grid_width(part->search), 1);
    size_t left = width;
    size_t right = 0;
    for (size_t place = 0; place < part->length; place++) {
        left = lo_min(left, part->buttons[place] % width);
        right = lo_max(right, part->buttons[place] % width);
    }
    size_t top = part->buttons[0] / width;
    size_t bottom = part->buttons[part->length - 1] / width;
    return (lo_frame){part, width, top, left, bottom - top + 1, right - left + 1};
}

uint32_t lo_place_at(const lo_frame *frame, size_t row, size_t col) {
    const uint32_t *buttons = frame->part->buttons;
    size_t button = (frame->top + row) * frame->width + frame->left + col;
    size_t place = 0;
    for (size_t count = frame->part->length; count > 1; count -= count / 2) {
        place += buttons[place + count / 2] <= button ? count / 2 : 0;
    }
    return buttons[place] == button ? (uint32_t)place : LO_NO_PLACE;
}

uint32_t lo_place_moved(const lo_frame *frame, size_t place, unsigned motion) {
    size_t row = frame->part->buttons[place] / frame->width - frame->top;
    size_t col = frame->part->buttons[place] % frame->width - frame->left;
    row = motion & LO_FLIP_ROWS ? frame->rows - 1 - row : row;
    col = motion & LO_FLIP_COLS ? frame->cols - 1 - col : col;
    if (motion & LO_TRANSPOSE) {
        size_t new_row = col;
        size_t new_col = row;
        return frame->rows == frame->cols ? lo_place_at(frame, new_row, new_col) : LO_NO_PLACE;
    }
    return lo_place_at(frame, row, col);
}
