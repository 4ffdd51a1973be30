#include "cli/play/tile.h"

#include "cli/play/text.h"

#include <curses.h>
#include <stdlib.h>

enum { PAIR_OFF = 1, PAIR_LIT, LIT_COLOURS = 6, LABEL_SIZE = 24, MAX_WORD_WIDTH = 14 };

/* One line of a tile: how far in it starts, its two ends, and what lies between. */
typedef struct {
    int inset;
    char left;
    char fill;
    char right;
} stripe;

typedef struct {
    stripe lines[3];
} tile_outline;

static const tile_outline SQUARE = {{{0, ' ', ' ', ' '}, {0, ' ', ' ', ' '}, {0, ' ', ' ', ' '}}};
static const tile_outline HEXAGON = {
    {{1, '/', ' ', '\\'}, {0, '|', ' ', '|'}, {1, '\\', '_', '/'}}};
static const tile_outline UP = {{{2, '/', ' ', '\\'}, {1, '/', ' ', '\\'}, {0, '/', '_', '\\'}}};
static const tile_outline DOWN = {{{0, '\\', '-', '/'}, {1, '\\', ' ', '/'}, {2, '\\', ' ', '/'}}};
static const tile_outline DIAL = {{{0, '.', '-', '.'}, {0, '(', ' ', ')'}, {0, '\'', '-', '\''}}};

void play_tile_colours(void) {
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

static int larger(int left, int right) {
    return left > right ? left : right;
}

static int digits_in(size_t number) {
    return snprintf(NULL, 0, "%zu", number);
}

static int word_width(const lightsout_puzzle *puzzle, lightsout_labelled kind) {
    size_t width = io_widest_label(puzzle, kind);
    return width < MAX_WORD_WIDTH ? (int)width : MAX_WORD_WIDTH;
}

play_tile_widths play_tile_widths_of(const play_field *field, const lightsout_puzzle *puzzle) {
    unsigned states = lightsout_puzzle_states(puzzle);
    int label = digits_in(states - 1) + (io_has_mixed_states(puzzle) ? 1 + digits_in(states) : 0);
    label = larger(label, word_width(puzzle, LIGHTSOUT_STATE_LABEL));
    label = larger(label, field->place == PLAY_BELOW ? 1 + digits_in(field->buttons) : 0);
    return (play_tile_widths){label, larger(word_width(puzzle, LIGHTSOUT_LIGHT_LABEL),
                                            word_width(puzzle, LIGHTSOUT_BUTTON_LABEL))};
}

const char *play_slot_name(const lightsout_puzzle *puzzle, play_slot slot) {
    const char *button = lightsout_puzzle_label(puzzle, LIGHTSOUT_BUTTON_LABEL, slot.button);
    return button ? button : lightsout_puzzle_label(puzzle, LIGHTSOUT_LIGHT_LABEL, slot.light);
}

/* The label alone tells the state; colour or reverse video repeats it. `room` may hold it. */
static const char *label_light(const lightsout_puzzle *puzzle, play_slot slot, char *room,
                               attr_t *look) {
    unsigned state =
        play_value(puzzle, slot.shows_target ? LIGHTSOUT_TARGET : LIGHTSOUT_START, slot.light);
    *look = A_NORMAL;
    if (slot.shows_target && play_value(puzzle, LIGHTSOUT_IGNORED, slot.light)) {
        return "?";
    }
    if (slot.shows_target && lightsout_puzzle_same(puzzle)) {
        return "=";
    }
    if (COLOR_PAIRS > 0) {
        *look = (attr_t)COLOR_PAIR(state ? PAIR_LIT + (state - 1) % LIT_COLOURS : PAIR_OFF);
    } else if (state) {
        *look = A_REVERSE;
    }
    const char *word = lightsout_puzzle_label(puzzle, LIGHTSOUT_STATE_LABEL, state);
    if (word || lightsout_puzzle_states(puzzle) == 2) {
        return word ? word : state ? "O" : ".";
    }
    if (io_has_mixed_states(puzzle)) {
        snprintf(room, LABEL_SIZE, "%u/%d", state,
                 (int)lightsout_puzzle_trait(puzzle, LIGHTSOUT_LIGHT_STATES, slot.light));
    } else {
        snprintf(room, LABEL_SIZE, "%u", state);
    }
    return room;
}

static const char *label_button(const play_field *field, size_t button, char *room) {
    if (button == SIZE_MAX || field->place == PLAY_ON_LIGHTS) {
        return "";
    }
    snprintf(room, LABEL_SIZE, "#%zu", button + 1);
    return field->place == PLAY_ON_EDGES ? "+" : room;
}

/* In one line, only a triangle needs its sides. */
static const tile_outline *outline_of(const play_tile *tile, const play_field *field) {
    size_t light = tile->slot.light;
    if (field->shape.tiling == IO_TRIANGLES) {
        return io_points_up(light / field->light_cols, light % field->light_cols) ? &UP : &DOWN;
    }
    if (tile->height == 1 || field->shape.tiling == IO_SQUARES) {
        return &SQUARE;
    }
    return field->shape.tiling == IO_HEXAGONS ? &HEXAGON : &DIAL;
}

static void draw_outline(const play_tile *tile, const tile_outline *outline, attr_t look) {
    for (int i = 0; i < tile->height; i++) {
        stripe line = outline->lines[tile->height == 1 ? 1 : i];
        int inset = tile->height == 1 ? 0 : line.inset;
        mvhline(tile->y + i, tile->x + inset, (chtype)line.fill | look, tile->width - 2 * inset);
        mvaddch(tile->y + i, tile->x + inset, (chtype)line.left | look);
        mvaddch(tile->y + i, tile->x + tile->width - 1 - inset, (chtype)line.right | look);
    }
}

static void draw_brackets(const play_tile *tile, const lightsout_puzzle *puzzle, int inset,
                          attr_t look) {
    size_t button = tile->slot.button;
    bool locked =
        button != SIZE_MAX && (play_value(puzzle, LIGHTSOUT_LOCKED, button) ||
                               lightsout_puzzle_trait(puzzle, LIGHTSOUT_MAX_PRESSES, button) == 0);
    const char *brackets = tile->cursor ? tile->cursor : locked ? "()" : NULL;
    if (brackets) {
        int y = tile->y + tile->height / 2;
        mvaddch(y, tile->x + inset, (chtype)brackets[0] | look | A_BOLD);
        mvaddch(y, tile->x + tile->width - 1 - inset, (chtype)brackets[1] | look | A_BOLD);
    }
}

void play_tile_draw(const play_tile *tile, const play_field *field,
                    const lightsout_puzzle *puzzle) {
    play_slot slot = tile->slot;
    bool is_light = slot.light != SIZE_MAX && !play_value(puzzle, LIGHTSOUT_HOLES, slot.light);
    char room[LABEL_SIZE];
    attr_t look = A_BOLD;
    const char *label =
        is_light ? label_light(puzzle, slot, room, &look) : label_button(field, slot.button, room);
    int inset = (tile->height > 1) + (field->shape.tiling == IO_TRIANGLES);
    if (is_light) {
        draw_outline(tile, outline_of(tile, field), look);
    }
    attron(look);
    if (tile->height > 1 && play_slot_name(puzzle, slot)) {
        play_put_centred(tile->y, tile->x, tile->width, play_slot_name(puzzle, slot));
    }
    attron(tile->reached ? A_UNDERLINE : A_NORMAL);
    play_put_centred(tile->y + tile->height / 2, tile->x + inset + 1, tile->width - 2 * inset - 2,
                     label);
    attrset(A_NORMAL);
    if (tile->cursor || *label) {
        draw_brackets(tile, puzzle, inset, look);
    }
}
