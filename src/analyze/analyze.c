#include "analyze/analysis.h"

#include "base/error.h"
#include "base/memory.h"
#include "model/effect.h"
#include "model/uniform.h"
#include "solve/quiet.h"

#include <math.h>

/* Quiet patterns are listed only up to these numbers of buttons, and of values in all. */
enum { MAX_QUIET_BUTTONS = LO_MAX_TABLE_CELLS, MAX_QUIET_VALUES = 1 << 22 };

/* Each count is kept as one exponent for each prime of the common period. */
typedef struct {
    lo_period_factors factors;
    uint64_t buttons; /* that can be pressed */
    uint64_t solutions[LO_MAX_PERIOD_PRIMES];
    uint64_t boards[LO_MAX_PERIOD_PRIMES]; /* all of them */
    uint64_t solvable[LO_MAX_PERIOD_PRIMES];
} census;

static void write_counts(const census *found, lightsout_analysis *analysis) {
    const lo_period_factors *factors = &found->factors;
    uint64_t one_in[LO_MAX_PERIOD_PRIMES];
    for (size_t i = 0; i < factors->count; i++) {
        one_in[i] = found->boards[i] - found->solvable[i];
    }
    lo_format_count(factors, found->solutions, analysis->solutions);
    lo_format_count(factors, one_in, analysis->solvable_one_in);
    lo_format_count(factors, found->solvable, analysis->solvable_boards);
    bool prime = factors->count == 1 && factors->primes[0] == factors->powers[0];
    analysis->nullity = prime ? (int64_t)found->solutions[0] : -1;
    analysis->rank = prime ? (int64_t)found->buttons - analysis->nullity : -1;
}

static census take_census(const lightsout_puzzle *puzzle) {
    census found = {.factors = lo_factor_period(puzzle)};
    uint64_t lights_with[LO_MAX_STATES + 1] = {0};
    for (size_t light = 0; light < puzzle->lights; light++) {
        lights_with[lo_light_states(puzzle, light)] += lo_light_counts(puzzle, light);
    }
    for (size_t i = 0; i < found.factors.count; i++) {
        for (unsigned states = 2; states <= puzzle->states; states++) {
            found.boards[i] += lights_with[states] * lo_exponent(states, found.factors.primes[i]);
        }
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        found.buttons += lo_can_press(puzzle, button);
    }
    return found;
}

/* The system of a puzzle with mixed states, seen modulo one number. */
static lightsout_status lower(lo_call *call, const lightsout_puzzle *puzzle, unsigned modulus,
                              lo_system **system) {
    lightsout_puzzle *uniform = NULL;
    lightsout_status status = lo_uniform_puzzle(puzzle, modulus, &uniform, call->control.error);
    status = status == LIGHTSOUT_OK ? lo_call_system(call, uniform, system) : status;
    lightsout_puzzle_free(uniform);
    return status;
}

/* By the Chinese remainder theorem, each prime power is a puzzle of its own. */
static lightsout_status count_mixed(lo_call *call, const lightsout_puzzle *puzzle, census *found) {
    if (puzzle->same) {
        return LO_FAIL(call->control.error, LIGHTSOUT_ERROR_ARGUMENT,
                       "with mixed states, an analysis needs a fixed target: under 'same', boards "
                       "differ in how many solutions they have");
    }
    for (size_t i = 0; i < found->factors.count; i++) {
        lo_system *system = NULL;
        LO_TRY(lower(call, puzzle, found->factors.powers[i], &system));
        unsigned prime = found->factors.primes[i];
        uint64_t exponent = lo_exponent(found->factors.powers[i], prime);
        /* Holes and locked cells have become buttons that do nothing. */
        found->solvable[i] = exponent * puzzle->buttons - lo_system_powers(system, prime).kernel;
        found->solutions[i] = exponent * found->buttons - found->solvable[i];
    }
    return LIGHTSOUT_OK;
}

static void count_uniform(const lo_system *system, census *found) {
    for (size_t i = 0; i < found->factors.count; i++) {
        lo_powers powers = lo_system_powers(system, found->factors.primes[i]);
        found->solutions[i] = powers.kernel;
        found->solvable[i] = found->boards[i] - powers.invariants;
    }
}

static bool can_list_patterns(const lightsout_puzzle *puzzle, const census *found) {
    /* Each pattern's order holds at least one prime factor of the number of solutions. */
    uint64_t most_patterns = 0;
    for (size_t i = 0; i < found->factors.count; i++) {
        most_patterns += found->solutions[i];
    }
    uint64_t idle = lo_is_mixed(puzzle) ? puzzle->buttons - found->buttons : 0;
    return most_patterns > 0 && puzzle->buttons <= MAX_QUIET_BUTTONS &&
           (most_patterns + idle) * puzzle->buttons <= MAX_QUIET_VALUES &&
           lo_common_period(puzzle) <= LO_MAX_STATES;
}

static lightsout_status analyze_system(lo_call *call, const lightsout_puzzle *puzzle, bool in_full,
                                       lightsout_analysis *analysis) {
    LO_TRY(in_full ? lo_check_listable(puzzle, call->control.error) : LIGHTSOUT_OK);
    lo_system *system = NULL;
    if (!lo_is_mixed(puzzle)) {
        LO_TRY(lo_call_system(call, puzzle, &system));
    }
    census found = take_census(puzzle);
    if (system) {
        count_uniform(system, &found);
    } else {
        LO_TRY(count_mixed(call, puzzle, &found));
    }
    write_counts(&found, analysis);
    if (in_full || can_list_patterns(puzzle, &found)) {
        if (!system) {
            LO_TRY(lower(call, puzzle, (unsigned)lo_common_period(puzzle), &system));
        }
        LO_TRY(lo_copy_quiet(puzzle, system, &call->control, &analysis->quiet));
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
    write_counts(&(census){{1, {2}, {2}}, cells, {nullity}, {cells}, {cells - nullity}}, analysis);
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

static lightsout_status analyze(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                bool in_full, lightsout_analysis **analysis,
                                lightsout_error *error) {
    *analysis = lo_alloc(1, sizeof **analysis);
    if (!*analysis) {
        return lo_out_of_memory(error);
    }
    lo_call call;
    lo_call_begin(&call, solver, error);
    /* The time limit is for searches: an analysis cut short would have nothing to show. */
    call.control.deadline = HUGE_VAL;
    return keep_on_success(lo_call_end(&call, analyze_system(&call, puzzle, in_full, *analysis)),
                           analysis);
}

lightsout_status lightsout_analyze(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                   lightsout_analysis **analysis, lightsout_error *error) {
    return lo_is_plain(puzzle) && is_past_listing(puzzle->rows, puzzle->cols)
               ? lightsout_analyze_plain(solver, puzzle->rows, puzzle->cols, analysis, error)
               : analyze(solver, puzzle, false, analysis, error);
}

lightsout_status lightsout_analyze_in_full(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                           lightsout_analysis **analysis, lightsout_error *error) {
    return analyze(solver, puzzle, true, analysis, error);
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
