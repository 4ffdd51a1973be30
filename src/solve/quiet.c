#include "solve/quiet.h"

#include "base/error.h"
#include "model/uniform.h"

lightsout_status lo_check_listable(const lightsout_puzzle *puzzle, lightsout_error *error) {
    if (lo_is_mixed(puzzle) && !lo_has_uniform_shape(puzzle)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT,
                       "with mixed states, quiet patterns need a fixed target, and states that all "
                       "divide one number up to %d",
                       LO_MAX_STATES);
    }
    return LIGHTSOUT_OK;
}

/* In the uniform shape, holes and locked cells have become buttons that do nothing. */
lightsout_status lo_copy_quiet(const lightsout_puzzle *puzzle, lo_system *system,
                               lo_control *control, lo_span *copy) {
    const lo_span *kernel = NULL;
    LO_TRY(lo_system_kernel(system, control, &kernel));
    size_t count = 0;
    for (size_t i = 0; i < kernel->count; i++) {
        count += lo_can_press(puzzle, kernel->pivots[i]);
    }
    if (count > 0 && !lo_span_init(copy, count, puzzle->buttons, kernel->generators[0].states)) {
        return lo_out_of_memory(control->error);
    }
    for (size_t i = kernel->count; i-- > 0;) {
        if (lo_can_press(puzzle, kernel->pivots[i])) {
            lo_vector_assign(&copy->generators[--count], &kernel->generators[i]);
            copy->orders[count] = kernel->orders[i];
            copy->pivots[count] = kernel->pivots[i];
        }
    }
    return LIGHTSOUT_OK;
}
