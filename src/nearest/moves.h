/* For the nearest board: what leaving one light wrong does to the syndrome. */
#ifndef LO_NEAREST_MOVES_H
#define LO_NEAREST_MOVES_H

#include "algebra/ring.h"
#include "base/random.h"
#include "model/span.h"
#include "search/run/pacer.h"
#include "search/span/keys.h"

/* Lights that share invariants. Their errors must give each invariant the sum that `change` does.
 */
typedef struct {
    const lo_ring *ring;
    const lo_span *invariants;
    const lo_vector *change;
    lo_control *control;
    lo_vector errors; /* the fewest found */
    size_t wrong;     /* how many those are */
    size_t floor;     /* no fewer will do */
    lo_random random;
} lo_decoding;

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
    uint64_t *start; /* minus the syndrome of the change: errors have to bring it to 0 */
} lo_moves;

/* In look-ups, the unit of allowances here; SIZE_MAX where the moves would take too much memory. */
size_t lo_moves_work(const lo_decoding *decoding);
/* `invariants` may be any basis of the decoding's. Release the moves after a failure too. */
lightsout_status lo_moves_init(lo_moves *moves, const lo_decoding *decoding,
                               const lo_span *invariants);
void lo_moves_release(lo_moves *moves);

static inline void lo_add_syndromes(const lo_moves *moves, uint64_t *sum, const uint64_t *left,
                                    const uint64_t *right) {
    for (size_t i = 0; i < moves->syndromes.words; i++) {
        sum[i] = lo_packed_add(&moves->packing, left[i], right[i]);
    }
}

/* Adds a move, so many times, to a list of errors. */
void lo_apply_move(const lo_moves *moves, size_t move, unsigned times, lo_vector *errors);
/* Takes the errors as the decoding's, if they are fewer. */
void lo_keep_errors(lo_decoding *decoding, const lo_vector *errors);

#endif
