/* What sets a mechanism apart from a plain switch: its lights' own states, how its buttons may be
 * pressed, and the shape of its grid. */
#include "base/error.h"
#include "base/gcd.h"
#include "base/memory.h"
#include "model/grid/pattern.h"

static lightsout_status out_of_range(int64_t value, int64_t least, int64_t most,
                                     lightsout_error *error) {
    if (value >= least && value <= most) {
        return LIGHTSOUT_OK;
    }
    return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the value %lld is not between %lld and %lld",
                   (long long)value, (long long)least, (long long)most);
}

static lightsout_status set_light_states(lightsout_puzzle *puzzle, size_t light, int64_t states,
                                         lightsout_error *error) {
    LO_TRY(out_of_range((int64_t)light, 0, (int64_t)puzzle->lights - 1, error));
    LO_TRY(out_of_range(states, 2, puzzle->states, error));
    if (states == lo_light_states(puzzle, light)) {
        return LIGHTSOUT_OK;
    }
    if (puzzle->steps_reduced) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "the lights' states must be set before their buttons' steps");
    }
    LO_TRY(out_of_range(lo_layer_get(puzzle, LIGHTSOUT_START, light), 0, states - 1, error));
    LO_TRY(out_of_range(lo_layer_get(puzzle, LIGHTSOUT_TARGET, light), 0, states - 1, error));
    if (!puzzle->states_lacked && !(puzzle->states_lacked = lo_alloc(puzzle->lights, 1))) {
        return lo_out_of_memory(error);
    }
    puzzle->mixed_lights -= puzzle->states_lacked[light] != 0;
    puzzle->states_lacked[light] = (uint8_t)(puzzle->states - states);
    puzzle->mixed_lights += puzzle->states_lacked[light] != 0;
    return LIGHTSOUT_OK;
}

static void change_range(lo_press_range *range, lightsout_trait trait, int64_t value) {
    if (trait == LIGHTSOUT_BOTH_WAYS) {
        range->both_ways = value;
    } else {
        range->limited = value >= 0;
        range->most = range->limited ? (uint32_t)value : 0;
    }
}

static lightsout_status set_press_range(lightsout_puzzle *puzzle, lightsout_trait trait,
                                        size_t button, int64_t value, lightsout_error *error) {
    LO_TRY(trait == LIGHTSOUT_BOTH_WAYS ? out_of_range(value, 0, 1, error)
                                        : out_of_range(value, -1, INT32_MAX, error));
    if (button == LIGHTSOUT_EVERY) {
        change_range(&puzzle->usual_range, trait, value);
        for (size_t i = 0; i < puzzle->range_count; i++) {
            change_range(&puzzle->ranges[i], trait, value);
        }
        return LIGHTSOUT_OK;
    }
    LO_TRY(lo_find_button(puzzle, button, error));
    lo_press_range *ranges =
        lo_grow(puzzle->ranges, &puzzle->range_capacity, button + 1, sizeof *ranges);
    if (!ranges) {
        return lo_out_of_memory(error);
    }
    puzzle->ranges = ranges;
    while (puzzle->range_count <= button) {
        ranges[puzzle->range_count++] = puzzle->usual_range;
    }
    change_range(&ranges[button], trait, value);
    return LIGHTSOUT_OK;
}

static lightsout_status set_shape(lightsout_puzzle *puzzle, lightsout_trait trait, int64_t value,
                                  lightsout_error *error) {
    if (value == lightsout_puzzle_trait(puzzle, trait, LIGHTSOUT_EVERY)) {
        return LIGHTSOUT_OK;
    }
    if (puzzle->kind == LO_WIRED) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a cylinder or layers need a grid, and this puzzle is not one");
    }
    lo_geometry geometry = lo_geometry_of(puzzle);
    if (trait == LIGHTSOUT_CYLINDER) {
        LO_TRY(out_of_range(value, 0, 1, error));
        geometry.cylinder = value;
    } else {
        LO_TRY(out_of_range(value, 1, (int64_t)puzzle->rows, error));
        geometry.depth = (size_t)value;
    }
    return lo_set_geometry(puzzle, geometry, error);
}

lightsout_status lightsout_puzzle_set_trait(lightsout_puzzle *puzzle, lightsout_trait trait,
                                            size_t index, int64_t value, lightsout_error *error) {
    switch (trait) {
    case LIGHTSOUT_LIGHT_STATES:
        return set_light_states(puzzle, index, value, error);
    case LIGHTSOUT_BOTH_WAYS:
    case LIGHTSOUT_MAX_PRESSES:
        return set_press_range(puzzle, trait, index, value, error);
    case LIGHTSOUT_CYLINDER:
    case LIGHTSOUT_LAYERS:
        return set_shape(puzzle, trait, value, error);
    case LIGHTSOUT_RULE:
        LO_TRY(out_of_range(value, LIGHTSOUT_ANY_ORDER, LIGHTSOUT_ALTERNATING, error));
        LO_TRY(lo_check_rule(puzzle, (lightsout_rule)value, error));
        puzzle->rule = (lightsout_rule)value;
        return LIGHTSOUT_OK;
    default:
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "there is no trait %d", (int)trait);
    }
}

static int64_t button_trait(lo_press_range range, lightsout_trait trait) {
    return trait == LIGHTSOUT_BOTH_WAYS ? range.both_ways
           : range.limited              ? (int64_t)range.most
                                        : -1;
}

static int64_t common_button_trait(const lightsout_puzzle *puzzle, lightsout_trait trait) {
    int64_t common = button_trait(lo_range_of(puzzle, 0), trait);
    for (size_t button = 1; button < lo_min(puzzle->range_count + 1, puzzle->buttons); button++) {
        if (button_trait(lo_range_of(puzzle, button), trait) != common) {
            return LIGHTSOUT_VARIES;
        }
    }
    return common;
}

int64_t lightsout_puzzle_trait(const lightsout_puzzle *puzzle, lightsout_trait trait,
                               size_t index) {
    switch (trait) {
    case LIGHTSOUT_LIGHT_STATES:
        if (index < puzzle->lights) {
            return lo_light_states(puzzle, index);
        }
        return lo_is_mixed(puzzle) ? LIGHTSOUT_VARIES : (int64_t)puzzle->states;
    case LIGHTSOUT_BOTH_WAYS:
    case LIGHTSOUT_MAX_PRESSES:
        return index < puzzle->buttons ? button_trait(lo_range_of(puzzle, index), trait)
                                       : common_button_trait(puzzle, trait);
    case LIGHTSOUT_CYLINDER:
        return puzzle->cylinder;
    case LIGHTSOUT_LAYERS:
        return (int64_t)puzzle->depth;
    case LIGHTSOUT_RULE:
        return puzzle->rule;
    default:
        return 0;
    }
}

lightsout_status lo_check_rule(const lightsout_puzzle *puzzle, lightsout_rule rule,
                               lightsout_error *error) {
    if (rule != LIGHTSOUT_ANY_ORDER && puzzle->states != 2) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a rule of order needs two states, and this puzzle has %u", puzzle->states);
    }
    if (rule != LIGHTSOUT_ANY_ORDER && puzzle->buttons != puzzle->lights) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a rule of order needs a button on each light, and this puzzle has %zu "
                       "buttons and %zu lights",
                       puzzle->buttons, puzzle->lights);
    }
    return LIGHTSOUT_OK;
}

uint64_t lo_common_period(const lightsout_puzzle *puzzle) {
    uint64_t period = lo_is_mixed(puzzle) ? 1 : puzzle->states;
    for (size_t light = 0; lo_is_mixed(puzzle) && light < puzzle->lights; light++) {
        unsigned states = lo_light_states(puzzle, light);
        unsigned factor = states / lo_gcd((unsigned)(period % states), states);
        if (__builtin_mul_overflow(period, factor, &period)) {
            return UINT64_MAX;
        }
    }
    return period;
}
