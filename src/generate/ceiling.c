/* An averaging argument. Over all the solutions of a board, a button's count runs evenly through r,
 * r + g, ..., where g is the gcd of K and the quiet patterns' counts for it, and r < g. So its mean
 * is at most g - 1 + (K - g) / 2, and the cheapest solution costs no more than the mean. */
#include "generate/ceiling.h"

#include "base/error.h"
#include "base/gcd.h"

static unsigned stride_of(const lo_span *quiet, size_t button, unsigned states) {
    unsigned stride = states;
    for (size_t j = 0; j < quiet->count && stride > 1; j++) {
        stride = lo_gcd(stride, lo_vector_get(&quiet->generators[j], button));
    }
    return stride;
}

lightsout_status lo_par_ceiling(const lo_rules *rules, lo_call *call, uint64_t *ceiling) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    if (rules->most) {
        *ceiling = rules->dearest; /* the argument needs costs in proportion to counts */
        return LIGHTSOUT_OK;
    }
    lo_system *system = NULL;
    const lo_span *quiet = NULL;
    LO_TRY(lo_call_system(call, puzzle, &system));
    LO_TRY(lo_system_kernel(system, &call->control, &quiet));
    uint64_t doubled = 0;
    for (size_t i = 0; i < rules->starts[rules->move_count]; i++) {
        size_t button = rules->buttons[i];
        unsigned stride = stride_of(quiet, button, puzzle->states);
        doubled += (uint64_t)lightsout_puzzle_cost(puzzle, button) * (puzzle->states + stride - 2);
        if (i % 4096 == 0 && lo_should_stop(&call->control)) {
            return LIGHTSOUT_STOPPED;
        }
    }
    *ceiling = doubled / 2;
    return LIGHTSOUT_OK;
}
