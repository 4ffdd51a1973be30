#include "io/shape.h"

#include "i18n/translate.h"

#include <string.h>

static int64_t trait_of(const lightsout_puzzle *puzzle, lightsout_trait trait) {
    return lightsout_puzzle_trait(puzzle, trait, LIGHTSOUT_EVERY);
}

bool io_has_mixed_states(const lightsout_puzzle *puzzle) {
    return trait_of(puzzle, LIGHTSOUT_LIGHT_STATES) == LIGHTSOUT_VARIES;
}

bool io_has_rule(const lightsout_puzzle *puzzle) {
    return trait_of(puzzle, LIGHTSOUT_RULE) != LIGHTSOUT_ANY_ORDER;
}

bool io_has_backward_presses(const lightsout_puzzle *puzzle) {
    return trait_of(puzzle, LIGHTSOUT_BOTH_WAYS) != 0;
}

bool io_has_wide_counts(const lightsout_puzzle *puzzle) {
    return io_has_mixed_states(puzzle) || io_has_rule(puzzle) || io_has_backward_presses(puzzle);
}

bool io_is_mechanism(const lightsout_puzzle *puzzle) {
    return io_has_wide_counts(puzzle) || trait_of(puzzle, LIGHTSOUT_MAX_PRESSES) != -1;
}

size_t io_widest_label(const lightsout_puzzle *puzzle, lightsout_labelled kind) {
    const size_t counts[] = {lightsout_puzzle_states(puzzle), lightsout_puzzle_lights(puzzle),
                             lightsout_puzzle_buttons(puzzle)};
    size_t widest = 0;
    for (size_t index = 0; index < counts[kind]; index++) {
        const char *label = lightsout_puzzle_label(puzzle, kind, index);
        size_t width = label ? i18n_width(label) : 0;
        widest = width > widest ? width : widest;
    }
    return widest;
}

const char *io_button_label(const lightsout_puzzle *puzzle, size_t button) {
    const char *own = lightsout_puzzle_label(puzzle, LIGHTSOUT_BUTTON_LABEL, button);
    bool on_light = lightsout_puzzle_is_grid(puzzle) || io_has_rule(puzzle);
    return own || !on_light ? own : lightsout_puzzle_label(puzzle, LIGHTSOUT_LIGHT_LABEL, button);
}

static io_tiling tiling_of(const lightsout_puzzle *puzzle) {
    const char *pattern = lightsout_puzzle_pattern(puzzle);
    if (pattern && strcmp(pattern, "hex") == 0) {
        return IO_HEXAGONS;
    }
    if (pattern && strcmp(pattern, "triangle") == 0) {
        return IO_TRIANGLES;
    }
    bool turns =
        !lightsout_puzzle_is_grid(puzzle) && lightsout_puzzle_states(puzzle) > 2 &&
        (io_has_backward_presses(puzzle) || io_widest_label(puzzle, LIGHTSOUT_STATE_LABEL));
    return turns || io_has_mixed_states(puzzle) ? IO_DIALS : IO_SQUARES;
}

io_shape io_shape_of(const lightsout_puzzle *puzzle) {
    size_t layers = (size_t)trait_of(puzzle, LIGHTSOUT_LAYERS);
    return (io_shape){tiling_of(puzzle), layers > 1 ? lightsout_puzzle_rows(puzzle) / layers : 0,
                      trait_of(puzzle, LIGHTSOUT_CYLINDER) && !lightsout_puzzle_wrap(puzzle)};
}

bool io_is_shifted(io_shape shape, size_t row) {
    return shape.tiling == IO_HEXAGONS && row % 2 == 1;
}

bool io_points_up(size_t row, size_t col) {
    return (row + col) % 2 == 0;
}
