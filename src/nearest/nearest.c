/* Describes the reachable boards to the scheduler: by the buttons' effects where those are few, and
 * otherwise by the invariants, which are their parity checks. */
#include "nearest/nearest.h"

#include "base/error.h"
#include "nearest/reachable.h"
#include "search/checks/guess.h"
#include "search/scheduler.h"

#include <string.h>

/* Tests force "ball" on puzzles whose rank would send them elsewhere. */
static bool wants_checks_only(const lo_search *search) {
    const char *forced = search->control->settings->tuning.method;
    return forced && strcmp(forced, "ball") == 0;
}

/* With at most half as many buttons as lights, reachable boards are fewer than syndromes. */
static bool has_few_buttons(const lo_search *search) {
    const lightsout_puzzle *puzzle = search->board;
    size_t buttons = 0;
    size_t lights = 0;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        buttons += lo_can_press(puzzle, button);
    }
    for (size_t light = 0; light < puzzle->lights; light++) {
        lights += lo_light_counts(puzzle, light);
    }
    return 2 * buttons <= lights && lo_reachable_fits(buttons, search->solution);
}

/* Listing is quick up to a rank of about 40 bits, and information sets need a rank of under two
 * thirds of the lights to prove much. */
static bool has_small_rank(const lo_part *part) {
    size_t rank = part->length - part->checks.count;
    size_t bits = 32 - (size_t)__builtin_clz(part->offset.states - 1);
    return (rank <= 40 / bits || rank <= part->length / 3 * 2) &&
           lo_reachable_fits(part->length, &part->offset);
}

static lightsout_status search_effects(lo_search *search, const lo_ring *ring) {
    lo_span effects = {0};
    lightsout_status status = lo_span_of_effects(search->board, ring, search->control, &effects);
    search->kernel = &effects;
    status = status == LIGHTSOUT_OK ? lo_find_cheapest(search) : status;
    search->kernel = NULL;
    lo_span_release(&effects);
    return status;
}

/* A light that is in no check can always be put right. */
static lightsout_status start_parts(lo_search *search, const lo_ring *ring, const lo_split *split) {
    for (lo_part *part = split->parts; part < split->parts + split->count; part++) {
        part->checks = part->kernel;
        part->kernel = (lo_span){0};
        LO_TRY(lo_guess_at_pivots(part, ring));
    }
    lo_vector_fill(search->solution, 0);
    for (lo_part *part = split->parts; part < split->parts + split->count; part++) {
        lo_part_give(part, &part->offset, search->solution);
    }
    for (lo_part *part = split->parts; part < split->parts + split->count; part++) {
        if (has_small_rank(part) && !wants_checks_only(search)) {
            LO_TRY(lo_kernel_of_checks(part, ring, search->control));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status search_checks(lo_search *search, const lo_ring *ring, lo_system *system) {
    const lo_span *invariants = NULL;
    LO_TRY(lo_system_invariants(system, search->control, &invariants));
    lo_split split;
    lightsout_status status =
        lo_split_span(invariants, search->solution, NULL, search->control, &split);
    status = status == LIGHTSOUT_OK ? start_parts(search, ring, &split) : status;
    status = status == LIGHTSOUT_OK ? lo_search_parts(search, &split) : status;
    lo_split_release(&split);
    return status;
}

lightsout_status lo_find_nearest(lo_search *search, lo_system *system) {
    lightsout_status status = lo_try_shortcuts(search);
    if (status == LIGHTSOUT_OK && !search->proven) {
        lo_ring ring;
        lo_ring_init(&ring, search->board->states, search->control->settings->cpu);
        status = has_few_buttons(search) && !wants_checks_only(search)
                     ? search_effects(search, &ring)
                     : search_checks(search, &ring, system);
    }
    return lo_search_outcome(search, status);
}
