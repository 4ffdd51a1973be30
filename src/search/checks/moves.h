/* What the methods that decode from parity checks share. The errors say how far each light is left
 * from its target; their syndrome is their weighted sum under each check; a move is one wrong
 * light. */
#ifndef LO_SEARCH_CHECKS_MOVES_H
#define LO_SEARCH_CHECKS_MOVES_H

#include "algebra/ring.h"
#include "search/run/attempt.h"
#include "search/run/pacer.h"
#include "search/search.h"
#include "search/span/keys.h"

typedef struct {
    uint32_t light;
    unsigned error;
} lo_wrong_light;

/* Key 0 is the empty syndrome, and keys 1 to count - 1 are those of one wrong light, each once. */
typedef struct {
    lo_packing packing;
    lo_key_set syndromes;
    lo_wrong_light *moves; /* by key */
    size_t count;
    size_t capacity;
    uint64_t *start; /* minus the syndrome of the offset: errors have to bring it to 0 */
} lo_moves;

/* These methods count look-ups and never read the clock, so that the board which they choose among
 * equally near ones is the same on every machine. Each attempt starts afresh, so every other round
 * gets 0. The attempt is given up once the count would overflow. */
uint64_t lo_look_ups_for(lo_attempt *attempt);
/* The look-ups that listing the moves takes; SIZE_MAX where they would take too much memory. */
size_t lo_moves_work(const lo_part *part);
/* `checks` may be any basis of the part's. Release the moves after a failure too. */
lightsout_status lo_moves_init(lo_moves *moves, const lo_part *part, const lo_span *checks);
void lo_moves_release(lo_moves *moves);

static inline void lo_add_syndromes(const lo_moves *moves, uint64_t *sum, const uint64_t *left,
                                    const uint64_t *right) {
    for (size_t i = 0; i < moves->syndromes.words; i++) {
        sum[i] = lo_packed_add(&moves->packing, left[i], right[i]);
    }
}

/* Adds a move, so many times, to a list of errors. */
void lo_apply_move(const lo_moves *moves, size_t move, unsigned times, lo_vector *errors);
/* Offers the errors, if they are fewer than the best. */
void lo_keep_errors(lo_part *part, const lo_vector *errors);

#endif
