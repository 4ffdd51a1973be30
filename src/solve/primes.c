#include "solve/primes.h"

#include "base/error.h"
#include "base/gcd.h"
#include "base/memory.h"
#include "model/uniform.h"
#include "search/lattice/backtrack.h"
#include "search/lattice/joint.h"

enum { PRIMES_TO_256 = 54 };
/* Up to so many buttons the quiet patterns come quickly, and make any first solution far shorter.
 */
enum { QUICK_KERNEL_BUTTONS = 1024 };

typedef struct {
    const lightsout_puzzle *puzzle;
    lo_control *control;
    lightsout_result *result;
    lo_system *systems[PRIMES_TO_256];
    lo_count_coset cosets[PRIMES_TO_256];
    lo_lattice_problem problem;
    uint32_t *buttons;
    lo_count_range *ranges;
    bool capped; /* some counts in range would cost more than LO_DEAREST_SOLUTION */
} job;

/* By prime, its highest power that divides the states of a light that counts; otherwise 0. */
static void find_prime_powers(const lightsout_puzzle *puzzle, unsigned *powers) {
    bool seen[LO_MAX_STATES + 1] = {false};
    for (size_t light = 0; light < puzzle->lights; light++) {
        seen[lo_light_states(puzzle, light)] |= lo_light_counts(puzzle, light);
    }
    for (unsigned states = 2; states <= LO_MAX_STATES; states++) {
        for (unsigned rest = states, prime = 2; seen[states] && rest > 1; prime++) {
            for (unsigned power = prime; rest % prime == 0; rest /= prime, power *= prime) {
                powers[prime] = power > powers[prime] ? power : powers[prime];
            }
        }
    }
}

/* The presses after which a button has changed no light that counts. `steps` is all 0, by light. */
static unsigned order_of(const lightsout_puzzle *uniform, size_t button, unsigned *steps) {
    const uint32_t *first = uniform->wires + uniform->wire_starts[button];
    const uint32_t *end = uniform->wires + uniform->wire_starts[button + 1];
    for (const uint32_t *wire = first; wire < end; wire++) {
        steps[*wire] += lo_light_counts(uniform, *wire);
    }
    unsigned common = uniform->states;
    for (const uint32_t *wire = first; wire < end; wire++) {
        common = lo_gcd(common, steps[*wire]);
        steps[*wire] = 0;
    }
    return uniform->states / common;
}

/* Gives each column its button's order as a step. Buttons with no wires leave the puzzle, since
 * each would take a quiet pattern of its own; that spoils its costs and ranges, but not its system.
 */
static bool make_columns(lightsout_puzzle *uniform, lo_count_coset *coset) {
    coset->columns = lo_alloc(uniform->buttons, sizeof *coset->columns);
    unsigned *steps = lo_alloc(uniform->lights, sizeof *steps);
    bool made = coset->columns && steps;
    uint32_t kept = 0;
    for (size_t button = 0; made && button < uniform->buttons; button++) {
        coset->columns[button] = (lo_coset_column){.index = LO_NOT_IN_COSET, .step = 1};
        if (uniform->wire_starts[button + 1] > uniform->wire_starts[kept]) {
            coset->columns[button].step = order_of(uniform, button, steps);
            coset->columns[button].index = kept++;
            uniform->wire_starts[kept] = uniform->wire_starts[button + 1];
        }
    }
    uniform->buttons = kept;
    lo_free(steps);
    return made;
}

/* Adds a coset, or leaves a witness in the result. */
static lightsout_status solve_uniform(job *work, lightsout_puzzle *uniform) {
    lo_system **system = &work->systems[work->problem.coset_count];
    lo_count_coset *coset = &work->cosets[work->problem.coset_count++];
    LO_TRY(make_columns(uniform, coset) ? LIGHTSOUT_OK : lo_out_of_memory(work->control->error));
    LO_TRY(lo_system_new(uniform, work->control, system));
    lo_lap(&work->result->timings, "reduce", 0, false);
    lo_vector change;
    if (!lo_needed_change(uniform, &change)) {
        return lo_out_of_memory(work->control->error);
    }
    bool solvable = false;
    lightsout_status status =
        lo_system_solve(*system, &change, work->control, &solvable, &coset->member);
    lo_vector_release(&change);
    lo_lap(&work->result->timings, "solve", 0, false);
    if (status == LIGHTSOUT_OK && !solvable) {
        work->result->outcome = LIGHTSOUT_IMPOSSIBLE;
        work->result->witness = coset->member;
        coset->member = (lo_vector){0};
    }
    return status;
}

static lightsout_status solve_each_power(job *work) {
    unsigned powers[LO_MAX_STATES + 1] = {0};
    find_prime_powers(work->puzzle, powers);
    for (unsigned prime = 2; prime <= LO_MAX_STATES && !work->result->witness.words; prime++) {
        if (powers[prime] > 0) {
            lightsout_puzzle *uniform = NULL;
            lightsout_status status =
                lo_uniform_puzzle(work->puzzle, powers[prime], &uniform, work->control->error);
            status = status == LIGHTSOUT_OK ? solve_uniform(work, uniform) : status;
            lightsout_puzzle_free(uniform);
            LO_TRY(status);
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status set_range(job *work, uint32_t button) {
    int64_t order = 1;
    for (size_t i = 0; i < work->problem.coset_count; i++) {
        order *= work->cosets[i].columns[button].step;
        if (order > LO_LONGEST_TURN) {
            return LO_FAIL(work->control->error, LIGHTSOUT_ERROR_LIMIT,
                           "button %zu needs more than 2^48 presses to bring its lights back to "
                           "where they were, which is past the limit",
                           (size_t)button + 1);
        }
    }
    lo_count_range range = lo_count_range_of(lo_range_of(work->puzzle, button), order,
                                             lightsout_puzzle_cost(work->puzzle, button));
    work->buttons[button] = button;
    work->ranges[button] = range;
    int64_t *dearest = &work->problem.best_cost;
    work->capped = work->capped || range.most > (LO_DEAREST_SOLUTION - *dearest) / range.cost;
    *dearest = work->capped ? LO_DEAREST_SOLUTION : *dearest + range.most * range.cost;
    return LIGHTSOUT_OK;
}

/* Until the kernels are set, the cosets hold only the solutions that the reductions gave. */
static lightsout_status join_solutions(job *work) {
    lo_lattice_problem *problem = &work->problem;
    problem->buttons = work->buttons = lo_alloc(problem->length, sizeof *work->buttons);
    problem->ranges = work->ranges = lo_alloc(problem->length, sizeof *work->ranges);
    problem->best = lo_result_new_list(work->result, LIGHTSOUT_COUNTS, problem->length);
    if (!work->buttons || !work->ranges || !problem->best) {
        return lo_out_of_memory(work->control->error);
    }
    for (uint32_t button = 0; button < problem->length; button++) {
        LO_TRY(set_range(work, button));
    }
    LO_TRY(lo_offer_greedy_counts(problem) ? LIGHTSOUT_OK : lo_out_of_memory(work->control->error));
    bool unique = true;
    for (size_t i = 0; i < problem->coset_count; i++) {
        unique = unique && lo_system_is_unique(work->systems[i]);
    }
    problem->proven = unique || (problem->found && problem->best_cost == 0);
    return LIGHTSOUT_OK;
}

static lightsout_status search(job *work) {
    for (size_t i = 0; i < work->problem.coset_count; i++) {
        const lo_span *kernel = NULL;
        lightsout_status status = lo_system_kernel(work->systems[i], work->control, &kernel);
        lo_lap(&work->result->timings, "kernel", 0, false);
        if (status != LIGHTSOUT_OK) {
            /* A solution that is in hand is still an answer. */
            bool fatal = status != LIGHTSOUT_STOPPED && status != LIGHTSOUT_ERROR_LIMIT;
            return fatal || !work->problem.found ? status : LIGHTSOUT_OK;
        }
        lo_coset_set_kernel(&work->cosets[i], kernel);
    }
    return lo_search_jointly(&work->problem, work->control, &work->result->timings) == LIGHTSOUT_OK
               ? LIGHTSOUT_OK
               : lo_out_of_memory(work->control->error);
}

/* Every light that must change needs a press, and a press reaches only so many. */
static uint64_t counting_bound(const lightsout_puzzle *puzzle) {
    uint64_t changing = 0;
    for (size_t light = 0; light < puzzle->lights; light++) {
        changing +=
            lo_light_counts(puzzle, light) && lo_layer_get(puzzle, LIGHTSOUT_START, light) !=
                                                  lo_layer_get(puzzle, LIGHTSOUT_TARGET, light);
    }
    return changing == 0 ? 0 : (changing - 1) / lo_max_reach(puzzle) + 1;
}

static lightsout_status conclude(const job *work) {
    const lo_lattice_problem *problem = &work->problem;
    lightsout_result *result = work->result;
    if (!problem->found) {
        lo_result_clear(result, LIGHTSOUT_IMPOSSIBLE);
        if (problem->proven && work->capped) {
            return LO_FAIL(work->control->error, LIGHTSOUT_ERROR_LIMIT,
                           "no solution costs 2^53 or less, and a higher cost is past the limit");
        }
        return problem->proven ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
    }
    result->outcome = lo_lattice_cost_is_proven(problem) ? LIGHTSOUT_OPTIMAL : LIGHTSOUT_FEASIBLE;
    result->ties_open = result->outcome == LIGHTSOUT_OPTIMAL && !problem->proven;
    result->cost = (uint64_t)problem->best_cost;
    result->lower_bound = problem->proven ? result->cost : (uint64_t)problem->lower_bound;
    uint64_t counted = counting_bound(work->puzzle);
    result->lower_bound = counted > result->lower_bound ? counted : result->lower_bound;
    for (size_t button = 0; button < problem->length; button++) {
        result->presses += (uint64_t)lo_magnitude(problem->best[button]);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status run_job(job *work) {
    const lo_lattice_problem *problem = &work->problem;
    LO_TRY(solve_each_power(work));
    if (work->result->witness.words) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(join_solutions(work));
    if (!lo_lattice_is_settled(problem) ||
        (!problem->proven && problem->length <= QUICK_KERNEL_BUTTONS)) {
        LO_TRY(search(work));
    }
    return conclude(work);
}

lightsout_status lo_solve_by_primes(lo_control *control, const lightsout_puzzle *puzzle,
                                    lightsout_goal goal, lightsout_result *result) {
    job work = {.puzzle = puzzle, .control = control, .result = result};
    work.problem = (lo_lattice_problem){.length = puzzle->buttons,
                                        .cosets = work.cosets,
                                        .any_tie = control->settings->any_fewest,
                                        .any_will_do = goal == LIGHTSOUT_GOAL_ANY};
    lightsout_status status = run_job(&work);
    for (size_t i = 0; i < work.problem.coset_count; i++) {
        lo_system_free(work.systems[i]);
        lo_vector_release(&work.cosets[i].member);
        lo_free(work.cosets[i].columns);
    }
    lo_free(work.buttons);
    lo_free(work.ranges);
    return status;
}
