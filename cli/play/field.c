#include "cli/play/field.h"

enum { LOOSE_COLS = 10, NAMED_COLS = 5, MAX_EDGE = 64 };

unsigned play_value(const lightsout_puzzle *puzzle, lightsout_layer layer, size_t light) {
    uint8_t value = 0;
    lightsout_puzzle_get(puzzle, layer, light, 1, &value);
    return value;
}

static size_t larger(size_t left, size_t right) {
    return left > right ? left : right;
}

/* Whether the buttons are the rows, then the columns. */
static bool has_edge_switches(const lightsout_puzzle *puzzle) {
    size_t rows = lightsout_puzzle_rows(puzzle);
    size_t cols = lightsout_puzzle_cols(puzzle);
    bool fits = !lightsout_puzzle_is_grid(puzzle) && rows > 0 && larger(rows, cols) <= MAX_EDGE &&
                lightsout_puzzle_buttons(puzzle) == rows + cols;
    for (size_t button = 0; fits && button < rows + cols; button++) {
        size_t lights[MAX_EDGE];
        size_t reached = lightsout_puzzle_reach(puzzle, button, lights, MAX_EDGE);
        fits = reached == (button < rows ? cols : rows);
        for (size_t i = 0; fits && i < reached; i++) {
            fits = button == (button < rows ? lights[i] / cols : rows + lights[i] % cols);
        }
    }
    return fits;
}

static bool target_needs_picture(const lightsout_puzzle *puzzle) {
    bool varied = lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED);
    if (lightsout_puzzle_same(puzzle) || !lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET)) {
        return varied;
    }
    for (size_t light = 1; !varied && light < lightsout_puzzle_lights(puzzle); light++) {
        varied =
            play_value(puzzle, LIGHTSOUT_TARGET, light) != play_value(puzzle, LIGHTSOUT_TARGET, 0);
    }
    return varied;
}

static size_t loose_cols(const lightsout_puzzle *puzzle, size_t count) {
    bool named = io_widest_label(puzzle, LIGHTSOUT_LIGHT_LABEL) > 0 ||
                 io_widest_label(puzzle, LIGHTSOUT_BUTTON_LABEL) > 0;
    size_t most = named ? NAMED_COLS : LOOSE_COLS;
    return count < most ? larger(count, 1) : most;
}

play_field play_field_of(const lightsout_puzzle *puzzle) {
    play_field field = {.lights = lightsout_puzzle_lights(puzzle),
                        .buttons = lightsout_puzzle_buttons(puzzle),
                        .shape = io_shape_of(puzzle)};
    bool laid_out = lightsout_puzzle_rows(puzzle) > 0;
    field.cols = field.light_cols =
        laid_out ? lightsout_puzzle_cols(puzzle) : loose_cols(puzzle, field.lights);
    field.rows = field.light_rows = (field.lights + field.cols - 1) / field.cols;
    if (field.shape.layer_rows) {
        field.rows = field.light_rows += field.light_rows / field.shape.layer_rows;
    } else if (has_edge_switches(puzzle)) {
        field.place = PLAY_ON_EDGES;
        field.rows++;
        field.cols++;
    } else if (!io_has_rule(puzzle) && (!laid_out || field.buttons != field.lights)) {
        field.place = PLAY_BELOW;
        field.button_cols = loose_cols(puzzle, field.buttons);
        field.cols = larger(field.cols, field.button_cols);
        field.rows += 1 + (field.buttons + field.button_cols - 1) / field.button_cols;
    }
    if (target_needs_picture(puzzle)) {
        field.target_col = field.cols + 1;
        field.cols = field.target_col + field.light_cols;
    }
    return field;
}

static size_t button_at(const play_field *field, size_t row, size_t col) {
    if (field->place == PLAY_ON_EDGES && row < field->light_rows && col == field->light_cols) {
        return row;
    }
    if (field->place == PLAY_ON_EDGES && row == field->light_rows && col < field->light_cols) {
        return field->light_rows + col;
    }
    if (field->place == PLAY_BELOW && row > field->light_rows && col < field->button_cols) {
        size_t button = (row - field->light_rows - 1) * field->button_cols + col;
        return button < field->buttons ? button : SIZE_MAX;
    }
    return SIZE_MAX;
}

size_t play_layer_titled_at(const play_field *field, size_t row) {
    size_t height = field->shape.layer_rows;
    return height && row % (height + 1) == 0 ? row / (height + 1) + 1 : 0;
}

play_slot play_slot_at(const play_field *field, size_t row, size_t col) {
    play_slot slot = {.light = SIZE_MAX, .button = button_at(field, row, col)};
    slot.shows_target = field->target_col > 0 && col >= field->target_col;
    col -= slot.shows_target ? field->target_col : 0;
    if (play_layer_titled_at(field, row)) {
        return slot;
    }
    row -= field->shape.layer_rows ? row / (field->shape.layer_rows + 1) + 1 : 0;
    if (col < field->light_cols && row * field->light_cols + col < field->lights) {
        slot.light = row * field->light_cols + col;
    }
    if (field->place == PLAY_ON_LIGHTS && !slot.shows_target) {
        slot.button = slot.light;
    }
    return slot;
}

void play_find_light(const play_field *field, size_t light, size_t *row, size_t *col) {
    *row = light / field->light_cols;
    *row += field->shape.layer_rows ? *row / field->shape.layer_rows + 1 : 0;
    *col = light % field->light_cols;
}

void play_find_button(const play_field *field, size_t button, size_t *row, size_t *col) {
    if (field->place == PLAY_ON_LIGHTS) {
        play_find_light(field, button, row, col);
    } else if (field->place == PLAY_BELOW) {
        *row = field->light_rows + 1 + button / field->button_cols;
        *col = button % field->button_cols;
    } else {
        *row = button < field->light_rows ? button : field->light_rows;
        *col = button < field->light_rows ? field->light_cols : button - field->light_rows;
    }
}
