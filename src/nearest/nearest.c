/* The errors are what the change gives up. Any will do that have its syndrome, and the change
 * itself is one such. Allowances are counts of work, never times, so that a proven answer never
 * varies. */
#include "nearest/nearest.h"

#include "base/error.h"
#include "base/memory.h"
#include "nearest/ball.h"
#include "nearest/guess.h"
#include "nearest/parities.h"
#include "nearest/reachable.h"
#include "search/split.h"

#include <string.h>

/* In look-ups. The first is enough for a ball of two wrong lights on a 39x39 board. */
static const uint64_t FIRST_ALLOWANCE = 1 << 22;
static const uint64_t LAST_ALLOWANCE = (uint64_t)1 << 60;
static const double NEAREST_SHARE = 0.9;

/* Tests force "ball", or else a method for the search among reachable boards. */
static bool is_ball_forced(const lo_control *control) {
    const char *forced = control->settings->tuning.method;
    return forced && strcmp(forced, "ball") == 0;
}

/* With at most half as many buttons as lights, reachable boards are fewer than syndromes. */
static bool has_few_buttons(const lightsout_puzzle *puzzle, const lo_vector *change) {
    size_t buttons = 0;
    size_t lights = 0;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        buttons += lo_can_press(puzzle, button);
    }
    for (size_t light = 0; light < puzzle->lights; light++) {
        lights += lo_light_counts(puzzle, light);
    }
    return 2 * buttons <= lights && lo_reachable_fits(buttons, change);
}

/* Listing is quick up to a rank of about 40 bits, and information sets need a rank of under two
 * thirds of the lights to prove much. */
static bool has_small_rank(const lo_decoding *decoding) {
    size_t lights = decoding->errors.length;
    size_t rank = lights - decoding->invariants->count;
    size_t bits = 32 - (size_t)__builtin_clz(decoding->ring->states - 1);
    return (rank <= 40 / bits || rank <= lights / 3 * 2) &&
           lo_reachable_fits(lights, &decoding->errors) && !is_ball_forced(decoding->control);
}

static lightsout_status work_on(lo_decoding *decoding, uint64_t allowance) {
    bool small_rank = has_small_rank(decoding);
    bool forced = decoding->control->settings->tuning.method;
    if (allowance == FIRST_ALLOWANCE && !(small_rank && forced)) {
        return lo_meet_in_the_middle(decoding, small_rank ? allowance / 64 : allowance);
    }
    if (small_rank) {
        return lo_search_unseen(decoding);
    }
    LO_TRY(lo_guess_at_random(decoding, allowance / 4));
    return lo_meet_in_the_middle(decoding, allowance);
}

/* In rounds, so that one hard part does not starve the rest. */
static lightsout_status decode_all(lo_decoding *decodings, size_t count) {
    bool open = true;
    for (uint64_t allowance = FIRST_ALLOWANCE; open && allowance <= LAST_ALLOWANCE;
         allowance *= 4) {
        open = false;
        for (lo_decoding *decoding = decodings; decoding < decodings + count; decoding++) {
            if (decoding->floor < decoding->wrong) {
                LO_TRY(lo_should_stop(decoding->control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
                LO_TRY(work_on(decoding, allowance));
                open = open || decoding->floor < decoding->wrong;
            }
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status decode_parts(const lo_split *split, const lo_ring *ring,
                                     lo_control *control, lo_vector *errors, bool *proven) {
    lo_decoding *decodings = lo_alloc(split->count, sizeof *decodings);
    bool made = decodings != NULL;
    for (size_t p = 0; made && p < split->count; p++) {
        decodings[p] = (lo_decoding){.ring = ring,
                                     .invariants = &split->parts[p].kernel,
                                     .change = &split->parts[p].offset,
                                     .control = control};
        made = lo_guess_at_pivots(&decodings[p]);
    }
    lightsout_status status = made ? decode_all(decodings, split->count) : LIGHTSOUT_ERROR_MEMORY;
    lo_vector_fill(errors, 0);
    *proven = made;
    for (size_t p = 0; decodings && p < split->count; p++) {
        for (size_t i = 0; i < decodings[p].errors.length && made; i++) {
            lo_vector_set(errors, split->parts[p].buttons[i],
                          lo_vector_get(&decodings[p].errors, i));
        }
        *proven = *proven && decodings[p].floor >= decodings[p].wrong;
        lo_vector_release(&decodings[p].errors);
    }
    lo_free(decodings);
    return status;
}

static lightsout_status search_syndromes(lo_system *system, const lo_ring *ring,
                                         lo_control *control, lo_vector *errors, bool *proven) {
    const lo_span *invariants = NULL;
    LO_TRY(lo_system_invariants(system, control, &invariants));
    lo_split split;
    lightsout_status status = lo_split_span(invariants, errors, NULL, control, &split);
    status = status == LIGHTSOUT_OK ? decode_parts(&split, ring, control, errors, proven) : status;
    lo_split_release(&split);
    return status;
}

static lightsout_status find_errors(const lightsout_puzzle *puzzle, lo_system *system,
                                    lo_control *control, lo_vector *errors, bool *proven) {
    if (lo_parities_decide(puzzle) && !is_ball_forced(control)) {
        *proven = lo_fix_parities(puzzle, errors);
        return *proven ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY;
    }
    lo_ring ring;
    lo_ring_init(&ring, puzzle->states, control->settings->cpu);
    return has_few_buttons(puzzle, errors) && !is_ball_forced(control)
               ? lo_search_effects(puzzle, &ring, control, errors, proven)
               : search_syndromes(system, &ring, control, errors, proven);
}

lightsout_status lo_find_nearest(const lightsout_puzzle *puzzle, lo_system *system,
                                 lo_control *control, lo_vector *change, bool *proven) {
    *proven = false;
    lo_vector errors;
    if (!lo_vector_clone(&errors, change)) {
        return lo_out_of_memory(control->error);
    }
    /* The presses for the chosen board need some of the time too. */
    double deadline = control->deadline;
    control->deadline = lo_now() + NEAREST_SHARE * (deadline - lo_now());
    lightsout_status status = find_errors(puzzle, system, control, &errors, proven);
    control->deadline = deadline;
    lo_vector_add(change, &errors, puzzle->states - 1);
    lo_vector_release(&errors);
    if (status == LIGHTSOUT_ERROR_MEMORY) {
        return lo_out_of_memory(control->error);
    }
    return status == LIGHTSOUT_STOPPED ? LIGHTSOUT_OK : status;
}
