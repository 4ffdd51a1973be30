/* Checks an answer to any puzzle, one press and one light at a time. */
#include "base/error.h"
#include "base/memory.h"
#include "check/check.h"

typedef struct {
    lightsout_puzzle *board;
    uint32_t *times; /* by button, in an order so far */
} replay;

static lightsout_status naming(const lightsout_puzzle *puzzle, size_t button,
                               lightsout_status status, lightsout_error *error) {
    if (status != LIGHTSOUT_OK) {
        lo_add_button_name(puzzle, button, error);
    }
    return status;
}

static lightsout_status check_range(const lightsout_puzzle *puzzle, size_t button, int64_t count,
                                    lightsout_error *error) {
    lo_press_range range = lo_range_of(puzzle, button);
    if (count < 0 && !range.both_ways) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "button %zu cannot be pressed backwards",
                       button + 1);
    }
    if (range.limited && (count > (int64_t)range.most || count < -(int64_t)range.most)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "button %zu is pressed more often than its limit, %u", button + 1,
                       (unsigned)range.most);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status check_length(size_t length, size_t expected, lightsout_error *error) {
    return length == expected
               ? LIGHTSOUT_OK
               : LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                         "the answer has %zu values, and this puzzle needs %zu", length, expected);
}

static lightsout_status play_counts(lightsout_puzzle *board, const int64_t *counts, size_t length,
                                    lightsout_error *error) {
    if (board->rule != LIGHTSOUT_ANY_ORDER) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "under a rule of order, an answer must give the order of its presses");
    }
    LO_TRY(check_length(length, board->buttons, error));
    for (size_t button = 0; button < length; button++) {
        LO_TRY(naming(board, button, check_range(board, button, counts[button], error), error));
        LO_TRY(counts[button] ? lightsout_puzzle_turn(board, button, counts[button], error)
                              : LIGHTSOUT_OK);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status check_rule(const lightsout_puzzle *board, size_t turn, size_t button,
                                   lightsout_error *error) {
    bool needs_lit = board->rule == LIGHTSOUT_LIT_ONLY ||
                     (board->rule == LIGHTSOUT_ALTERNATING && turn % 2 == 0);
    if (board->rule != LIGHTSOUT_ANY_ORDER &&
        lo_layer_get(board, LIGHTSOUT_START, button) != needs_lit) {
        return needs_lit
                   ? LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                             "press %zu is of button %zu, whose light is off", turn + 1, button + 1)
                   : LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                             "press %zu is of button %zu, whose light is on", turn + 1, button + 1);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status play_press(const replay *self, size_t turn, int64_t pressed,
                                   lightsout_error *error) {
    lightsout_puzzle *board = self->board;
    if (pressed < 0 || (uint64_t)pressed >= board->buttons) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "press %zu is of no button", turn + 1);
    }
    size_t button = (size_t)pressed;
    LO_TRY(naming(board, button, check_rule(board, turn, button, error), error));
    LO_TRY(naming(board, button, check_range(board, button, ++self->times[button], error), error));
    return lightsout_puzzle_turn(board, button, 1, error);
}

static lightsout_status play_order(lightsout_puzzle *board, const int64_t *order, size_t length,
                                   lightsout_error *error) {
    LO_TRY(lo_check_rule(board, board->rule, error));
    replay self = {board, lo_alloc(board->buttons, sizeof *self.times)};
    lightsout_status status = self.times ? LIGHTSOUT_OK : lo_out_of_memory(error);
    for (size_t turn = 0; status == LIGHTSOUT_OK && turn < length; turn++) {
        status = play_press(&self, turn, order[turn], error);
    }
    lo_free(self.times);
    return status;
}

lightsout_status lightsout_check_presses(const lightsout_puzzle *puzzle, lightsout_list list,
                                         const int64_t *values, size_t length, size_t *wrong,
                                         lightsout_error *error) {
    *wrong = puzzle->lights;
    if (list != LIGHTSOUT_COUNTS && list != LIGHTSOUT_ORDER) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "presses come as counts, or as an order");
    }
    lightsout_puzzle *board = NULL;
    LO_TRY(lightsout_puzzle_copy(puzzle, &board, error));
    lightsout_status status =
        (list == LIGHTSOUT_ORDER ? play_order : play_counts)(board, values, length, error);
    if (status == LIGHTSOUT_OK) {
        *wrong = lo_count_wrong(board, &board->layers[LIGHTSOUT_START]);
    }
    lightsout_puzzle_free(board);
    return status;
}

/* A weighted sum, which stays below the modulus. */
typedef struct {
    const int64_t *weights;
    int64_t modulus;
} scales;

static int64_t weigh(const scales *self, int64_t sum, size_t light, int64_t value) {
    int64_t added = (sum + self->weights[light] % self->modulus * value) % self->modulus;
    return added < 0 ? added + self->modulus : added;
}

static bool lights_agree(const lightsout_puzzle *puzzle, const scales *self,
                         lightsout_error *error) {
    int64_t total = 0;
    int64_t gap = 0;
    for (size_t light = 0; light < puzzle->lights; light++) {
        if (weigh(self, 0, light, 1) && !lo_light_counts(puzzle, light)) {
            lo_describe(error, 0, 0, "light %zu has a weight, but its state does not matter",
                        light + 1);
            return false;
        }
        if (weigh(self, 0, light, lo_light_states(puzzle, light))) {
            lo_describe(error, 0, 0, "a full turn of light %zu changes the weighted sum",
                        light + 1);
            return false;
        }
        int64_t target = puzzle->same ? 0 : lo_layer_get(puzzle, LIGHTSOUT_TARGET, light);
        total = weigh(self, total, light, 1);
        gap = weigh(self, gap, light, target - lo_layer_get(puzzle, LIGHTSOUT_START, light));
    }
    if (puzzle->same && total != 0) {
        lo_describe(error, 0, 0, "with the target 'same', the weights must sum to 0");
        return false;
    }
    if (gap == 0) {
        lo_describe(error, 0, 0, "the start and the target have the same weighted sum");
    }
    return gap != 0;
}

static bool buttons_agree(const lightsout_puzzle *puzzle, const scales *self, uint32_t *lights,
                          lightsout_error *error) {
    for (size_t button = 0; button < puzzle->buttons; button++) {
        int64_t sum = 0;
        for (size_t i = lo_reach(puzzle, button, lights); i-- > 0;) {
            sum = weigh(self, sum, lights[i], 1);
        }
        if (sum != 0) {
            lo_describe(error, 0, 0, "pressing button %zu changes the weighted sum", button + 1);
            lo_add_button_name(puzzle, button, error);
            return false;
        }
    }
    return true;
}

lightsout_status lightsout_check_weights(const lightsout_puzzle *puzzle, const int64_t *weights,
                                         size_t length, uint64_t modulus, bool *valid,
                                         lightsout_error *error) {
    *valid = false;
    LO_TRY(check_length(length, puzzle->lights, error));
    if (modulus < 2 || modulus > (uint64_t)1 << 53) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "a witness's modulus is from 2 to 2^53");
    }
    uint32_t *lights = lo_alloc(lo_max_reach(puzzle), sizeof *lights);
    if (!lights) {
        return lo_out_of_memory(error);
    }
    scales self = {weights, (int64_t)modulus};
    *valid = buttons_agree(puzzle, &self, lights, error) && lights_agree(puzzle, &self, error);
    lo_free(lights);
    return LIGHTSOUT_OK;
}
