#include "reduce/system.h"

#include "base/error.h"
#include "base/memory.h"
#include "reduce/general/general.h"
#include "reduce/plain/plain.h"

typedef struct {
    bool built;
    lo_span span;
} cached_span;

struct lo_system {
    lo_plain *plain; /* or else `general` */
    lo_general general;
    bool unique;
    cached_span kernel;
    cached_span invariants;
};

static bool has_one_solution(const lo_system *system, unsigned states) {
    lo_factors factors = lo_factorize(states);
    for (size_t i = 0; i < factors.count; i++) {
        if (lo_system_powers(system, factors.primes[i]).kernel > 0) {
            return false;
        }
    }
    return true;
}

lightsout_status lo_system_new(const lightsout_puzzle *puzzle, lo_control *control,
                               lo_system **system) {
    *system = NULL;
    lo_system *made = lo_alloc(1, sizeof *made);
    if (!made) {
        return lo_out_of_memory(control->error);
    }
    lightsout_status status = lo_is_plain(puzzle) && !control->settings->tuning.general_reduce
                                  ? lo_plain_new(puzzle->rows, puzzle->cols, control, &made->plain)
                                  : lo_general_init(&made->general, puzzle, LO_CHOOSE, control);
    if (status != LIGHTSOUT_OK) {
        lo_system_free(made);
        return status;
    }
    made->unique = has_one_solution(made, puzzle->states);
    *system = made;
    return LIGHTSOUT_OK;
}

void lo_system_free(lo_system *system) {
    if (system) {
        lo_plain_free(system->plain);
        lo_general_release(&system->general);
        lo_span_release(&system->kernel.span);
        lo_span_release(&system->invariants.span);
        lo_free(system);
    }
}

lightsout_status lo_system_solve(lo_system *system, const lo_vector *change, lo_control *control,
                                 bool *solvable, lo_vector *answer) {
    return system->plain ? lo_plain_solve(system->plain, change, control, solvable, answer)
                         : lo_general_solve(&system->general, change, control, solvable, answer);
}

bool lo_system_is_unique(const lo_system *system) {
    return system->unique;
}

lo_powers lo_system_powers(const lo_system *system, unsigned prime) {
    if (system->plain) {
        size_t nullity = lo_plain_kernel_size(system->plain);
        return (lo_powers){nullity, nullity};
    }
    return lo_general_powers(&system->general, prime);
}

lightsout_status lo_system_kernel(lo_system *system, lo_control *control, const lo_span **kernel) {
    cached_span *cached = &system->kernel;
    if (!cached->built) {
        LO_TRY(system->plain ? lo_plain_kernel(system->plain, control, &cached->span)
                             : lo_general_kernel(&system->general, control, &cached->span));
        cached->built = true;
    }
    *kernel = &cached->span;
    return LIGHTSOUT_OK;
}

lightsout_status lo_system_invariants(lo_system *system, lo_control *control,
                                      const lo_span **invariants) {
    if (system->plain) {
        return lo_system_kernel(system, control, invariants);
    }
    cached_span *cached = &system->invariants;
    if (!cached->built) {
        LO_TRY(lo_general_invariants(&system->general, control, &cached->span));
        cached->built = true;
    }
    *invariants = &cached->span;
    return LIGHTSOUT_OK;
}
