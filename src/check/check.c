#include "check/check.h"

#include "base/error.h"
#include "check/wires.h"

static const size_t NOWHERE = SIZE_MAX;

void lo_add_button_name(const lightsout_puzzle *puzzle, size_t button, lightsout_error *error) {
    const char *name = lightsout_puzzle_label(puzzle, LIGHTSOUT_BUTTON_LABEL, button);
    if (name && error) {
        lo_reword(error, 0, 0, N_("%s; button %zu is '%s'"), lightsout_error_message(error),
                  button + 1, name);
    }
}

static uint64_t layer_word(const lightsout_puzzle *puzzle, lightsout_layer layer, size_t word) {
    return puzzle->layers[layer].words ? puzzle->layers[layer].words[word] : 0;
}

/* The first value that is not 0 although it is on a hole or under `mask`. */
static size_t first_forbidden(const lightsout_puzzle *puzzle, lightsout_layer mask,
                              const lo_vector *values) {
    bool masked = puzzle->layers[LIGHTSOUT_HOLES].words || puzzle->layers[mask].words;
    for (size_t i = 0; masked && i < values->length; i++) {
        if (lo_vector_get(values, i) &&
            (lo_layer_get(puzzle, LIGHTSOUT_HOLES, i) || lo_layer_get(puzzle, mask, i))) {
            return i;
        }
    }
    return NOWHERE;
}

static size_t count_wrong_bits(const lightsout_puzzle *puzzle, const lo_vector *board) {
    size_t wrong = 0;
    for (size_t word = 0; word < lo_vector_word_count(board); word++) {
        uint64_t different = board->words[word] ^ layer_word(puzzle, LIGHTSOUT_TARGET, word);
        different &= ~layer_word(puzzle, LIGHTSOUT_HOLES, word);
        different &= ~layer_word(puzzle, LIGHTSOUT_IGNORED, word);
        wrong += different ? (size_t)__builtin_popcountll(different) : 0;
    }
    return wrong;
}

/* Under `same`, the lights that count as right are those in the most common state. */
static size_t count_outside_commonest(const lightsout_puzzle *puzzle, const lo_vector *board) {
    size_t in_state[LO_MAX_STATES] = {0};
    size_t counted = 0;
    size_t commonest = 0;
    for (size_t light = 0; light < puzzle->lights; light++) {
        if (lo_light_counts(puzzle, light)) {
            size_t count = ++in_state[lo_vector_get(board, light)];
            commonest = count > commonest ? count : commonest;
            counted++;
        }
    }
    return counted - commonest;
}

size_t lo_count_wrong(const lightsout_puzzle *puzzle, const lo_vector *board) {
    if (puzzle->same) {
        return count_outside_commonest(puzzle, board);
    }
    if (puzzle->states == 2) {
        return count_wrong_bits(puzzle, board);
    }
    size_t wrong = 0;
    for (size_t light = 0; light < puzzle->lights; light++) {
        wrong += lo_light_counts(puzzle, light) &&
                 lo_vector_get(board, light) != lo_layer_get(puzzle, LIGHTSOUT_TARGET, light);
    }
    return wrong;
}

lightsout_status lo_check_solution(const lightsout_puzzle *puzzle, const lo_vector *counts,
                                   size_t *wrong, lightsout_error *error) {
    size_t cell = first_forbidden(puzzle, LIGHTSOUT_LOCKED, counts);
    if (cell != NOWHERE) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "the cell at row %zu, column %zu cannot be pressed", cell / puzzle->cols + 1,
                       cell % puzzle->cols + 1);
    }
    lo_vector board;
    bool replayed = lo_vector_clone(&board, &puzzle->layers[LIGHTSOUT_START]) &&
                    lo_add_along_wires(puzzle, LO_BUTTONS_TO_LIGHTS, counts, &board);
    if (replayed) {
        *wrong = lo_count_wrong(puzzle, &board);
    }
    lo_vector_release(&board);
    return replayed ? LIGHTSOUT_OK : lo_out_of_memory(error);
}

/* No press moves the weighted sum of the lights, so it cannot go from its start to a different
 * target. Under `same` the weights sum to 0, so every uniform board weighs 0. */
static bool proves_impossible(const lightsout_puzzle *puzzle, const lo_vector *weights,
                              const lo_vector *button_sums, lightsout_error *error) {
    size_t light = first_forbidden(puzzle, LIGHTSOUT_IGNORED, weights);
    if (light != NOWHERE) {
        lo_describe(error, 0, 0, "light %zu has a weight, but its state does not matter",
                    light + 1);
        return false;
    }
    bool all_balanced = lo_vector_is_zero(button_sums);
    for (size_t button = 0; !all_balanced && button < puzzle->buttons; button++) {
        if (lo_vector_get(button_sums, button) && lo_can_press(puzzle, button)) {
            lo_describe(error, 0, 0, "pressing button %zu changes the weighted sum", button + 1);
            lo_add_button_name(puzzle, button, error);
            return false;
        }
    }
    uint64_t total = 0;
    uint64_t gap = 0;
    for (light = 0; light < puzzle->lights; light++) {
        uint64_t weight = lo_vector_get(weights, light);
        unsigned target = puzzle->same ? 0 : lo_layer_get(puzzle, LIGHTSOUT_TARGET, light);
        total += weight;
        gap += weight * (puzzle->states + target - lo_layer_get(puzzle, LIGHTSOUT_START, light));
    }
    if (puzzle->same && total % puzzle->states != 0) {
        lo_describe(error, 0, 0, "with the target 'same', the weights must sum to 0");
        return false;
    }
    if (gap % puzzle->states == 0) {
        lo_describe(error, 0, 0, "the start and the target have the same weighted sum");
        return false;
    }
    return true;
}

lightsout_status lo_check_witness(const lightsout_puzzle *puzzle, const lo_vector *weights,
                                  bool *valid, lightsout_error *error) {
    lo_vector button_sums;
    bool summed = lo_vector_init(&button_sums, puzzle->buttons, puzzle->states) &&
                  lo_add_along_wires(puzzle, LO_LIGHTS_TO_BUTTONS, weights, &button_sums);
    *valid = summed && proves_impossible(puzzle, weights, &button_sums, error);
    lo_vector_release(&button_sums);
    return summed ? LIGHTSOUT_OK : lo_out_of_memory(error);
}
