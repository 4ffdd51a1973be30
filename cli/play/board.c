#include "cli/play/board.h"

#include "cli/play/text.h"
#include "i18n/translate.h"

#include <curses.h>

enum { MAX_REACH_SHOWN = 256, SEAM_WIDTH = 2 };

play_board play_board_of(const lightsout_puzzle *puzzle) {
    play_board board = {.field = play_field_of(puzzle)};
    board.widths = play_tile_widths_of(&board.field, puzzle);
    if (board.field.buttons > 0) {
        play_find_button(&board.field, 0, &board.down.cursor, &board.across.cursor);
    }
    return board;
}

size_t play_board_button(const play_board *board, const lightsout_puzzle *puzzle) {
    size_t button = play_slot_at(&board->field, board->down.cursor, board->across.cursor).button;
    bool dead = button == SIZE_MAX || play_value(puzzle, LIGHTSOUT_HOLES, button) ||
                play_value(puzzle, LIGHTSOUT_LOCKED, button);
    return dead ? SIZE_MAX : button;
}

/* Centres the slots in `room`, or scrolls to keep the cursor and its neighbours in sight. */
static bool fit_axis(play_axis *axis, size_t slots, int tile, int gap, int start, int room) {
    size_t most = room > tile ? (size_t)((room + gap) / (tile + gap)) : 1;
    axis->tile = tile;
    axis->pitch = tile + gap;
    axis->shown = slots < most ? slots : most;
    axis->origin = start + (room + gap - (int)axis->shown * axis->pitch) / 2;
    size_t margin = axis->shown > 2;
    if (axis->cursor < axis->first + margin) {
        axis->first = axis->cursor > margin ? axis->cursor - margin : 0;
    } else if (axis->cursor + margin >= axis->first + axis->shown) {
        axis->first = axis->cursor + margin + 1 - axis->shown;
    }
    axis->first = axis->first < slots - axis->shown ? axis->first : slots - axis->shown;
    return axis->shown == slots && tile <= room;
}

/* Tries the scales in turn. The first has three lines, and so room for names. */
static void fit(play_board *board, int top, int height) {
    static const struct {
        int padding, gap_across, height, gap_down;
    } SCALES[] = {{6, 2, 3, 1}, {6, 1, 3, 0}, {2, 1, 1, 1}, {2, 0, 1, 0}};
    const play_field *field = &board->field;
    io_tiling tiling = field->shape.tiling;
    int seams = field->shape.cylinder ? SEAM_WIDTH : 0;
    play_axis down = board->down;
    play_axis across = board->across;
    bool fits = false;
    for (size_t i = 0; !fits && i < sizeof SCALES / sizeof *SCALES; i++) {
        bool tall = SCALES[i].height > 1;
        bool interlocking = tiling == IO_HEXAGONS || tiling == IO_TRIANGLES;
        bool bare = tiling == IO_SQUARES && board->widths.name == 0;
        if (tall && (SCALES[i].gap_down ? interlocking : bare)) {
            continue; /* rows that belong together would part, or squares would run together */
        }
        int tile = board->widths.label + SCALES[i].padding;
        int gap = SCALES[i].gap_across;
        tile = tall && tile < board->widths.name ? board->widths.name : tile;
        if (tiling == IO_TRIANGLES) { /* they lean into one another, and need their sides */
            tile += tall ? 0 : 2;
            gap = tall ? -1 : 0;
        } else if (tiling == IO_HEXAGONS) {
            gap = (gap > 0 || tile % 2 ? 2 : 0) - tile % 2;
        }
        board->shift = tiling == IO_HEXAGONS ? (tile + gap) / 2 : 0;
        board->down = down;
        board->across = across;
        fits =
            fit_axis(&board->down, field->rows, SCALES[i].height, SCALES[i].gap_down, top, height);
        fits &= fit_axis(&board->across, field->cols, tile, gap, seams,
                         COLS - board->shift - 2 * seams);
    }
}

static int position(const play_axis *axis, size_t slot) {
    return axis->origin + (int)(slot - axis->first) * axis->pitch;
}

static int shift_of(const play_board *board, size_t row) {
    return io_is_shifted(board->field.shape, row) ? board->shift : 0;
}

static void draw_tile(const play_board *board, const lightsout_puzzle *puzzle, size_t row,
                      size_t col, bool reached) {
    play_tile tile = {
        .slot = play_slot_at(&board->field, row, col),
        .y = position(&board->down, row),
        .x = position(&board->across, col) + shift_of(board, row),
        .height = board->down.tile,
        .width = board->across.tile,
        .reached = reached,
    };
    if (row == board->down.cursor && col == board->across.cursor) {
        tile.cursor = board->hinting ? "><" : "[]";
    }
    play_tile_draw(&tile, &board->field, puzzle);
}

static bool in_view(const play_axis *axis, size_t slot) {
    return slot >= axis->first && slot < axis->first + axis->shown;
}

/* Underlines the lights that a press would change. */
static void draw_reach(const play_board *board, const lightsout_puzzle *puzzle) {
    size_t button = play_board_button(board, puzzle);
    size_t lights[MAX_REACH_SHOWN];
    size_t reached =
        button == SIZE_MAX ? 0 : lightsout_puzzle_reach(puzzle, button, lights, MAX_REACH_SHOWN);
    for (size_t i = 0; i < reached && reached <= MAX_REACH_SHOWN; i++) {
        size_t row = 0;
        size_t col = 0;
        play_find_light(&board->field, lights[i], &row, &col);
        if (in_view(&board->down, row) && in_view(&board->across, col)) {
            draw_tile(board, puzzle, row, col, true);
        }
    }
}

/* A layer's title, or the ends of a cylinder's row. */
static void draw_signs(const play_board *board, size_t row) {
    const play_axis *across = &board->across;
    size_t layer = play_layer_titled_at(&board->field, row);
    size_t last = board->field.light_cols - 1;
    int y = position(&board->down, row);
    if (layer) {
        char title[64];
        snprintf(title, sizeof title, _("Layer %zu"), layer);
        play_put_text(y + board->down.tile - 1, across->origin, COLS - across->origin, title);
        return;
    }
    y += board->down.tile / 2;
    if (board->field.shape.cylinder && in_view(across, 0)) {
        mvaddch(y, across->origin - SEAM_WIDTH, '~');
    }
    if (board->field.shape.cylinder && in_view(across, last)) {
        mvaddch(y, position(across, last) + board->shift + across->tile + SEAM_WIDTH - 1, '~');
    }
}

void play_board_draw(play_board *board, const lightsout_puzzle *puzzle, int top, int height) {
    fit(board, top, height);
    for (size_t row = board->down.first; in_view(&board->down, row); row++) {
        for (size_t col = board->across.first; in_view(&board->across, col); col++) {
            draw_tile(board, puzzle, row, col, false);
        }
        draw_signs(board, row);
    }
    draw_reach(board, puzzle);
    size_t target = board->field.target_col;
    if (target > 0 && in_view(&board->across, target) &&
        position(&board->across, target) + (int)i18n_width(_("Target")) <= COLS) {
        int x = position(&board->across, target);
        play_put_text(board->down.origin - 1, x, COLS - x, _("Target"));
    }
}

static bool slot_under(const play_axis *axis, int place, size_t *slot) {
    int offset = place - axis->origin;
    if (offset < 0 || axis->pitch == 0 || offset % axis->pitch >= axis->tile) {
        return false;
    }
    *slot = axis->first + (size_t)(offset / axis->pitch);
    return in_view(axis, *slot);
}

bool play_board_point(play_board *board, int y, int x) {
    size_t row = 0;
    size_t col = 0;
    if (!slot_under(&board->down, y, &row) || play_layer_titled_at(&board->field, row) ||
        !slot_under(&board->across, x - shift_of(board, row), &col)) {
        return false;
    }
    board->down.cursor = row;
    board->across.cursor = col;
    return true;
}
