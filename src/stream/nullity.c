#include "base/error.h"
#include "reduce/plain/plain.h"
#include "solve/solver.h"
#include "stream/blocks.h"

lightsout_status lightsout_plain_nullity(lightsout_solver *solver, size_t rows, size_t cols,
                                         size_t *nullity, lightsout_error *error) {
    *nullity = 0;
    LO_TRY(lo_check_sides(rows, cols, error));
    lo_call call;
    lo_call_begin(&call, solver, error);
    return lo_call_end(&call, lo_plain_nullity(rows, cols, &call.control, nullity));
}
