/* Lee and Brickell's algorithm. Errors on the pivots of the checks can make any syndrome. So pick
 * the pivots at random, and add the one or two other wrong lights that spare the most pivots. */
#include "search/checks/guess.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/span/basis.h"

enum {
    FIRST_MOVES = 128 /* trying their partners costs a few times what listing the moves does */
};

/* Check j is 0 at earlier pivots, so going backward spoils none that is met already. What is
 * left to meet is a multiple of the pivot's value, by the Howell property. */
static void finish_at_pivots(const lo_part *part, const lo_ring *ring, const lo_span *checks,
                             lo_vector *errors) {
    size_t words = lo_vector_word_count(errors);
    for (size_t j = checks->count; j-- > 0;) {
        const uint64_t *weights = checks->generators[j].words;
        unsigned left = lo_row_dot(ring, weights, part->offset.words, words) + ring->states -
                        lo_row_dot(ring, weights, errors->words, words);
        size_t pivot = checks->pivots[j];
        unsigned added = left % ring->states * checks->orders[j] / ring->states;
        lo_vector_set(errors, pivot, (lo_vector_get(errors, pivot) + added) % ring->states);
    }
}

lightsout_status lo_guess_at_pivots(lo_part *part, const lo_ring *ring) {
    lo_vector errors;
    if (!lo_vector_init(&errors, part->length, ring->states)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    finish_at_pivots(part, ring, &part->checks, &errors);
    if (lo_vector_support(&errors) <= lo_vector_support(&part->offset)) {
        lo_vector_assign(&part->offset, &errors);
    }
    lo_vector_release(&errors);
    return LIGHTSOUT_OK;
}

static size_t fields_set(const lo_moves *moves, const uint64_t *left, const uint64_t *right) {
    const lo_packing *packing = &moves->packing;
    uint64_t tops = packing->ones << (packing->bits - 1);
    size_t count = 0;
    for (size_t i = 0; i < moves->syndromes.words; i++) {
        uint64_t sum = lo_packed_add(packing, left[i], right[i]);
        count += (size_t)__builtin_popcountll((sum + tops - packing->ones) & tops);
    }
    return count;
}

/* Move 0 changes nothing, so single moves are among the pairs. */
static lightsout_status apply_best_pair(const lo_moves *moves, lo_attempt *attempt,
                                        lo_vector *errors) {
    const lo_key_set *set = &moves->syndromes;
    uint64_t *half = lo_alloc(set->words, sizeof *half);
    lightsout_status status = half ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY;
    lo_pacer pacer = {attempt->control, 0};
    size_t best[] = {0, 0};
    size_t fewest = SIZE_MAX;
    for (size_t tried = 0; tried < lo_min(FIRST_MOVES, moves->count) && status == LIGHTSOUT_OK;
         tried++) {
        size_t first = tried == 0 || moves->count <= FIRST_MOVES
                           ? tried
                           : (size_t)lo_random_below(attempt->state, moves->count);
        lo_add_syndromes(moves, half, moves->start, lo_key(set, first));
        for (size_t second = 0; second < moves->count; second++) {
            size_t wrong =
                fields_set(moves, half, lo_key(set, second)) + (first > 0) + (second > 0);
            if (wrong < fewest) {
                fewest = wrong;
                best[0] = first;
                best[1] = second;
            }
        }
        status = lo_pace(&pacer, moves->count * set->words);
    }
    lo_apply_move(moves, best[0], 1, errors);
    lo_apply_move(moves, best[1], 1, errors);
    lo_free(half);
    return status;
}

static lightsout_status guess_once(lo_part *part, lo_attempt *attempt, lo_basis *basis,
                                   uint32_t *order, lo_vector *errors) {
    LO_TRY(lo_shuffle(order, errors->length, attempt->state, attempt->control));
    LO_TRY(lo_basis_pivot(basis, order, errors->length, attempt->control, NULL));
    lo_vector_fill(errors, 0);
    if (lo_moves_work(part) != SIZE_MAX) {
        lo_moves moves;
        lightsout_status status = lo_moves_init(&moves, part, &basis->span);
        status = status == LIGHTSOUT_OK ? apply_best_pair(&moves, attempt, errors) : status;
        lo_moves_release(&moves);
        LO_TRY(status);
    }
    finish_at_pivots(part, &basis->ring, &basis->span, errors);
    lo_keep_errors(part, errors);
    return LIGHTSOUT_OK;
}

/* The state is the random generator. The first round is left to the ball. */
lightsout_status lo_guess_attempt(lo_part *part, lo_attempt *attempt) {
    uint64_t allowance = lo_look_ups_for(attempt) / 4;
    if (part->kernel.count > 0) {
        return lo_attempt_give_up(attempt);
    }
    size_t listing = lo_moves_work(part);
    uint64_t work = 4 * (uint64_t)(listing == SIZE_MAX ? part->length : listing) +
                    (uint64_t)(lo_pivot_seconds(&part->checks) / 20e-9);
    if (work > allowance || attempt->round == 0) {
        return LIGHTSOUT_OK;
    }
    attempt->state = attempt->state ? attempt->state : lo_alloc(1, sizeof(lo_random));
    lo_basis basis = {0};
    lo_vector errors = {0};
    uint32_t *order = lo_alloc(part->length, sizeof *order);
    lightsout_status status =
        attempt->state && order && lo_vector_init(&errors, part->length, part->offset.states)
            ? lo_basis_copy(&basis, &part->checks, attempt->control)
            : LIGHTSOUT_ERROR_MEMORY;
    for (;
         status == LIGHTSOUT_OK && work <= allowance && part->lower_bound < lo_part_best_cost(part);
         allowance -= work) {
        lo_report(attempt->control, 0);
        status = lo_should_stop(attempt->control)
                     ? LIGHTSOUT_STOPPED
                     : guess_once(part, attempt, &basis, order, &errors);
    }
    part->proven = part->lower_bound == lo_part_best_cost(part);
    lo_basis_release(&basis);
    lo_vector_release(&errors);
    lo_free(order);
    return status;
}
