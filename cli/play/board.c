#include "cli/play/board.h"

#include "i18n/translate.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

enum { PAIR_OFF = 1, PAIR_LIT, LIT_COLOURS = 6, MAX_REACH_SHOWN = 256, LABEL_SIZE = 24 };

void play_board_colours(void) {
    static const short LIT[LIT_COLOURS] = {COLOR_YELLOW,  COLOR_GREEN, COLOR_CYAN,
                                           COLOR_MAGENTA, COLOR_RED,   COLOR_WHITE};
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && *no_colour) || !has_colors() || start_color() == ERR) {
        return;
    }
    use_default_colors();
    init_pair(PAIR_OFF, COLOR_WHITE, COLOR_BLUE);
    for (int i = 0; i < LIT_COLOURS; i++) {
        init_pair((short)(PAIR_LIT + i), COLOR_BLACK, LIT[i]);
    }
}

play_board play_board_of(const lightsout_puzzle *puzzle) {
    play_board board = {.field = play_field_of(puzzle)};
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

static void fit(play_board *board, const lightsout_puzzle *puzzle, int top, int height) {
    static const struct {
        int padding, gap_across, height, gap_down;
    } SCALES[] = {{6, 2, 3, 1}, {2, 1, 1, 1}, {2, 0, 1, 0}};
    const play_field *field = &board->field;
    size_t widest = lightsout_puzzle_states(puzzle) - 1;
    widest = field->place == PLAY_BELOW && 10 * field->buttons > widest
                 ? 10 * field->buttons
                 : widest; /* a place for the # */
    int digits = snprintf(NULL, 0, "%zu", widest);
    play_axis down = board->down;
    play_axis across = board->across;
    bool fits = false;
    for (size_t i = 0; !fits && i < sizeof SCALES / sizeof *SCALES; i++) {
        board->down = down;
        board->across = across;
        fits =
            fit_axis(&board->down, field->rows, SCALES[i].height, SCALES[i].gap_down, top, height);
        fits &= fit_axis(&board->across, field->cols, digits + SCALES[i].padding,
                         SCALES[i].gap_across, 0, COLS);
    }
}

/* The label alone tells the state; colour or reverse video repeats it. */
static attr_t describe_light(const lightsout_puzzle *puzzle, play_slot slot, char *label) {
    unsigned state =
        play_value(puzzle, slot.shows_target ? LIGHTSOUT_TARGET : LIGHTSOUT_START, slot.light);
    if (slot.shows_target && play_value(puzzle, LIGHTSOUT_IGNORED, slot.light)) {
        snprintf(label, LABEL_SIZE, "?");
        return A_NORMAL;
    }
    if (slot.shows_target && lightsout_puzzle_same(puzzle)) {
        snprintf(label, LABEL_SIZE, "=");
        return A_NORMAL;
    }
    if (lightsout_puzzle_states(puzzle) == 2) {
        snprintf(label, LABEL_SIZE, "%c", state ? 'O' : '.');
    } else {
        snprintf(label, LABEL_SIZE, "%u", state);
    }
    if (COLOR_PAIRS == 0) {
        return state ? A_REVERSE : A_NORMAL;
    }
    return (attr_t)COLOR_PAIR(state ? PAIR_LIT + (state - 1) % LIT_COLOURS : PAIR_OFF);
}

static attr_t describe(const play_field *field, const lightsout_puzzle *puzzle, play_slot slot,
                       char *label) {
    if (slot.light != SIZE_MAX && !play_value(puzzle, LIGHTSOUT_HOLES, slot.light)) {
        return describe_light(puzzle, slot, label);
    }
    if (slot.button == SIZE_MAX || field->place == PLAY_ON_LIGHTS) {
        snprintf(label, LABEL_SIZE, " ");
    } else if (field->place == PLAY_ON_EDGES) {
        snprintf(label, LABEL_SIZE, "+");
    } else {
        snprintf(label, LABEL_SIZE, "#%zu", slot.button + 1);
    }
    return A_BOLD;
}

static int position(const play_axis *axis, size_t slot) {
    return axis->origin + (int)(slot - axis->first) * axis->pitch;
}

static void draw_tile(const play_board *board, const lightsout_puzzle *puzzle, size_t row,
                      size_t col, bool reached) {
    play_slot slot = play_slot_at(&board->field, row, col);
    char label[LABEL_SIZE];
    attr_t look = describe(&board->field, puzzle, slot, label);
    int y = position(&board->down, row);
    int x = position(&board->across, col);
    for (int line = 0; line < board->down.tile; line++) {
        mvhline(y + line, x, ' ' | look, board->across.tile);
    }
    y += board->down.tile / 2;
    attron(look | (reached ? A_UNDERLINE : A_NORMAL));
    mvaddstr(y, x + (board->across.tile - (int)strlen(label)) / 2, label);
    attrset(A_NORMAL);
    const char *frame = NULL;
    if (row == board->down.cursor && col == board->across.cursor) {
        frame = board->hinting ? "><" : "[]";
    } else if (slot.button != SIZE_MAX && play_value(puzzle, LIGHTSOUT_LOCKED, slot.button)) {
        frame = "()";
    }
    if (frame) {
        int inset = board->down.tile > 1;
        mvaddch(y, x + inset, (chtype)frame[0] | look | A_BOLD);
        mvaddch(y, x + board->across.tile - 1 - inset, (chtype)frame[1] | look | A_BOLD);
    }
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
        size_t row = lights[i] / board->field.light_cols;
        size_t col = lights[i] % board->field.light_cols;
        if (in_view(&board->down, row) && in_view(&board->across, col)) {
            draw_tile(board, puzzle, row, col, true);
        }
    }
}

void play_board_draw(play_board *board, const lightsout_puzzle *puzzle, int top, int height) {
    fit(board, puzzle, top, height);
    for (size_t row = board->down.first; in_view(&board->down, row); row++) {
        for (size_t col = board->across.first; in_view(&board->across, col); col++) {
            draw_tile(board, puzzle, row, col, false);
        }
    }
    draw_reach(board, puzzle);
    size_t target = board->field.target_col;
    if (target > 0 && in_view(&board->across, target) &&
        position(&board->across, target) + (int)i18n_width(_("Target")) <= COLS) {
        mvaddstr(board->down.origin - 1, position(&board->across, target), _("Target"));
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
    if (!slot_under(&board->down, y, &row) || !slot_under(&board->across, x, &col)) {
        return false;
    }
    board->down.cursor = row;
    board->across.cursor = col;
    return true;
}
