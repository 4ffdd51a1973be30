#include "analyze/analysis.h"

#include "base/error.h"
#include "base/memory.h"
#include "solve/solver.h"

#include <math.h>

/* Quiet patterns are listed only up to these numbers of buttons, and of values in all. */
enum { MAX_QUIET_BUTTONS = LO_MAX_TABLE_CELLS, MAX_QUIET_VALUES = 1 << 22 };

typedef struct {
    unsigned states;
    uint64_t lights;  /* that count */
    uint64_t buttons; /* that can be pressed */
    lo_powers powers[LO_MAX_PRIMES];
} census;

static void write_counts(const census *found, lightsout_analysis *analysis) {
    lo_factors factors = lo_factorize(found->states);
    uint64_t solutions[LO_MAX_PRIMES];
    uint64_t one_in[LO_MAX_PRIMES];
    uint64_t boards[LO_MAX_PRIMES];
    for (size_t i = 0; i < factors.count; i++) {
        solutions[i] = found->powers[i].kernel;
        one_in[i] = found->powers[i].invariants;
        boards[i] = factors.exponents[i] * found->lights - one_in[i];
    }
    lo_format_count(&factors, solutions, analysis->solutions);
    lo_format_count(&factors, one_in, analysis->solvable_one_in);
    lo_format_count(&factors, boards, analysis->solvable_boards);
    bool prime = factors.primes[0] == found->states;
    analysis->nullity = prime ? (int64_t)found->powers[0].kernel : -1;
    analysis->rank = prime ? (int64_t)found->buttons - analysis->nullity : -1;
}

static lightsout_status copy_kernel(lo_system *system, lo_control *control, lo_span *copy) {
    const lo_span *kernel = NULL;
    LO_TRY(lo_system_kernel(system, control, &kernel));
    const lo_vector *first = &kernel->generators[0];
    if (!lo_span_init(copy, kernel->count, first->length, first->states)) {
        return lo_out_of_memory(control->error);
    }
    for (size_t i = 0; i < kernel->count; i++) {
        lo_vector_assign(&copy->generators[i], &kernel->generators[i]);
        copy->orders[i] = kernel->orders[i];
        copy->pivots[i] = kernel->pivots[i];
    }
    return LIGHTSOUT_OK;
}

static lightsout_status analyze_system(lo_call *call, const lightsout_puzzle *puzzle,
                                       lightsout_analysis *analysis) {
    lo_system *system = NULL;
    LO_TRY(lo_call_system(call, puzzle, &system));
    census found = {.states = puzzle->states};
    for (size_t light = 0; light < puzzle->lights; light++) {
        found.lights += lo_light_counts(puzzle, light);
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        found.buttons += lo_can_press(puzzle, button);
    }
    lo_factors factors = lo_factorize(puzzle->states);
    /* Each pattern's order holds at least one prime factor of the number of solutions. */
    uint64_t most_patterns = 0;
    for (size_t i = 0; i < factors.count; i++) {
        found.powers[i] = lo_system_powers(system, factors.primes[i]);
        most_patterns += found.powers[i].kernel;
    }
    write_counts(&found, analysis);
    if (most_patterns > 0 && puzzle->buttons <= MAX_QUIET_BUTTONS &&
        most_patterns * puzzle->buttons <= MAX_QUIET_VALUES) {
        LO_TRY(copy_kernel(system, &call->control, &analysis->quiet));
    }
    return lo_make_chase_table(puzzle, &call->control, &analysis->chase);
}

static bool is_past_listing(size_t rows, size_t cols) {
    return cols > 0 && rows > MAX_QUIET_BUTTONS / cols;
}

static lightsout_status analyze_big_plain(lightsout_solver *solver, size_t rows, size_t cols,
                                          lightsout_analysis *analysis, lightsout_error *error) {
    size_t nullity = 0;
    LO_TRY(lightsout_plain_nullity(solver, rows, cols, &nullity, error));
    uint64_t cells = (uint64_t)rows * cols;
    write_counts(&(census){2, cells, cells, {{nullity, nullity}}}, analysis);
    analysis->chase.kind = LIGHTSOUT_CHASE_TOO_BIG;
    return LIGHTSOUT_OK;
}

static lightsout_status keep_on_success(lightsout_status status, lightsout_analysis **analysis) {
    if (status != LIGHTSOUT_OK) {
        lightsout_analysis_free(*analysis);
        *analysis = NULL;
    }
    return status;
}

lightsout_status lightsout_analyze(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                   lightsout_analysis **analysis, lightsout_error *error) {
    if (lo_is_plain(puzzle) && is_past_listing(puzzle->rows, puzzle->cols)) {
        return lightsout_analyze_plain(solver, puzzle->rows, puzzle->cols, analysis, error);
    }
    *analysis = lo_alloc(1, sizeof **analysis);
    if (!*analysis) {
        return lo_out_of_memory(error);
    }
    lo_call call;
    lo_call_begin(&call, solver, error);
    /* The time limit is for searches: an analysis cut short would have nothing to show. */
    call.control.deadline = HUGE_VAL;
    return keep_on_success(lo_call_end(&call, analyze_system(&call, puzzle, *analysis)), analysis);
}

lightsout_status lightsout_analyze_plain(lightsout_solver *solver, size_t rows, size_t cols,
                                         lightsout_analysis **analysis, lightsout_error *error) {
    *analysis = NULL;
    if (!is_past_listing(rows, cols)) {
        lightsout_puzzle *puzzle = NULL;
        LO_TRY(lightsout_puzzle_new_grid(rows, cols, 2, &puzzle, error));
        lightsout_status status = lightsout_analyze(solver, puzzle, analysis, error);
        lightsout_puzzle_free(puzzle);
        return status;
    }
    *analysis = lo_alloc(1, sizeof **analysis);
    if (!*analysis) {
        return lo_out_of_memory(error);
    }
    return keep_on_success(analyze_big_plain(solver, rows, cols, *analysis, error), analysis);
}
