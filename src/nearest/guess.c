/* Errors on the pivots of the invariants can make any syndrome. So take random pivots, and the one
 * or two other wrong lights that leave fewest of them needed (Lee and Brickell's decoding). */
#include "nearest/guess.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/span/basis.h"

enum {
    FIRST_MOVES = 128 /* trying their partners costs a few times what listing the moves does */
};

/* Invariant j is 0 at earlier pivots, so going backward spoils none that is met already. What is
 * left to meet is a multiple of the pivot's value, by the Howell property. */
static void finish_at_pivots(const lo_decoding *decoding, const lo_span *invariants,
                             lo_vector *errors) {
    const lo_ring *ring = decoding->ring;
    size_t words = lo_vector_word_count(errors);
    for (size_t j = invariants->count; j-- > 0;) {
        const uint64_t *weights = invariants->generators[j].words;
        unsigned left = lo_row_dot(ring, weights, decoding->change->words, words) + ring->states -
                        lo_row_dot(ring, weights, errors->words, words);
        size_t pivot = invariants->pivots[j];
        unsigned added = left % ring->states * invariants->orders[j] / ring->states;
        lo_vector_set(errors, pivot, (lo_vector_get(errors, pivot) + added) % ring->states);
    }
}

bool lo_guess_at_pivots(lo_decoding *decoding) {
    if (!lo_vector_init(&decoding->errors, decoding->change->length, decoding->ring->states)) {
        return false;
    }
    finish_at_pivots(decoding, decoding->invariants, &decoding->errors);
    decoding->wrong = (size_t)lo_vector_support(&decoding->errors);
    decoding->floor = decoding->wrong > 0;
    lo_keep_errors(decoding, decoding->change);
    return true;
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
static lightsout_status apply_best_pair(const lo_moves *moves, lo_decoding *decoding,
                                        lo_vector *errors) {
    const lo_key_set *set = &moves->syndromes;
    uint64_t *half = lo_alloc(set->words, sizeof *half);
    lightsout_status status = half ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY;
    lo_pacer pacer = {decoding->control, 0};
    size_t best[] = {0, 0};
    size_t fewest = SIZE_MAX;
    for (size_t tried = 0; tried < lo_min(FIRST_MOVES, moves->count) && status == LIGHTSOUT_OK;
         tried++) {
        size_t first = tried == 0 || moves->count <= FIRST_MOVES
                           ? tried
                           : (size_t)lo_random_below(&decoding->random, moves->count);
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

static lightsout_status guess_once(lo_decoding *decoding, lo_basis *basis, uint32_t *order,
                                   lo_vector *errors) {
    LO_TRY(lo_shuffle(order, errors->length, &decoding->random, decoding->control));
    LO_TRY(lo_basis_pivot(basis, order, errors->length, decoding->control, NULL));
    lo_vector_fill(errors, 0);
    lightsout_status status = LIGHTSOUT_OK;
    if (lo_moves_work(decoding) != SIZE_MAX) {
        lo_moves moves;
        status = lo_moves_init(&moves, decoding, &basis->span);
        status = status == LIGHTSOUT_OK ? apply_best_pair(&moves, decoding, errors) : status;
        lo_moves_release(&moves);
    }
    finish_at_pivots(decoding, &basis->span, errors);
    lo_keep_errors(decoding, errors);
    return status;
}

lightsout_status lo_guess_at_random(lo_decoding *decoding, uint64_t allowance) {
    size_t length = decoding->change->length;
    size_t listing = lo_moves_work(decoding);
    uint64_t work = 4 * (uint64_t)(listing == SIZE_MAX ? length : listing) +
                    (uint64_t)(lo_pivot_seconds(decoding->invariants) / 20e-9);
    if (work > allowance || decoding->floor >= decoding->wrong) {
        return LIGHTSOUT_OK;
    }
    lo_basis basis = {0};
    lo_vector errors = {0};
    uint32_t *order = lo_alloc(length, sizeof *order);
    lightsout_status status = order && lo_vector_init(&errors, length, decoding->ring->states)
                                  ? lo_basis_copy(&basis, decoding->invariants, decoding->control)
                                  : LIGHTSOUT_ERROR_MEMORY;
    for (; status == LIGHTSOUT_OK && work <= allowance && decoding->floor < decoding->wrong;
         allowance -= work) {
        lo_report(decoding->control, 0);
        status = lo_should_stop(decoding->control) ? LIGHTSOUT_STOPPED
                                                   : guess_once(decoding, &basis, order, &errors);
    }
    lo_basis_release(&basis);
    lo_vector_release(&errors);
    lo_free(order);
    return status;
}
