#include "solve/solver.h"

#include "base/error.h"
#include "base/memory.h"
#include "model/uniform.h"

#include <string.h>

/* Copying more than this would be a large share of the solve. */
enum { MAX_REMEMBERED_WIRES = 1 << 22 };

static void init_solver(lightsout_solver *solver) {
    *solver = (lightsout_solver){.goal = LIGHTSOUT_GOAL_CHEAPEST};
    lo_settings_init(&solver->settings);
}

static void forget_shape(lightsout_solver *solver) {
    lo_system_free(solver->system);
    lightsout_puzzle_free(solver->shape);
    solver->system = NULL;
    solver->shape = NULL;
}

lightsout_solver *lightsout_solver_new(void) {
    lightsout_solver *solver = lo_alloc(1, sizeof *solver);
    if (solver) {
        init_solver(solver);
    }
    return solver;
}

void lightsout_solver_free(lightsout_solver *solver) {
    if (solver) {
        forget_shape(solver);
        lo_saving_release(&solver->saving);
        lo_free(solver);
    }
}

void lightsout_solver_set_goal(lightsout_solver *solver, lightsout_goal goal) {
    solver->goal = goal;
}

void lightsout_solver_set_any_fewest(lightsout_solver *solver, bool any) {
    solver->settings.any_fewest = any;
}

void lightsout_solver_set_time_limit(lightsout_solver *solver, double seconds) {
    solver->settings.time_limit = seconds;
}

void lightsout_solver_set_threads(lightsout_solver *solver, unsigned threads) {
    solver->settings.threads = threads;
}

lightsout_status lightsout_solver_set_cpu(lightsout_solver *solver, const char *name,
                                          lightsout_error *error) {
    const char *best = lo_cpu_name(lo_cpu_best());
    name = name ? name : best;
    for (unsigned i = 0; i < LO_CPU_COUNT; i++) {
        lo_cpu cpu = (lo_cpu)i;
        if (strcmp(name, lo_cpu_name(cpu)) != 0) {
            continue;
        }
        if (!lo_cpu_supported(cpu)) {
            return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                           "this processor does not have %s; the best that it has is %s", name,
                           best);
        }
        solver->settings.cpu = cpu;
        return LIGHTSOUT_OK;
    }
    return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                   "unknown CPU path '%s': use portable, avx2, avx512 or neon", name);
}

const char *lightsout_solver_cpu(const lightsout_solver *solver) {
    return lo_cpu_name(solver ? solver->settings.cpu : lo_cpu_best());
}

void lightsout_solver_set_progress(lightsout_solver *solver, lightsout_progress_fn progress,
                                   void *user) {
    solver->settings.progress = progress;
    solver->settings.progress_user = user;
}

void lightsout_solver_set_cancelled(lightsout_solver *solver, bool cancelled) {
    atomic_store(&solver->settings.cancelled, cancelled);
}

void lightsout_solver_set_checkpoint(lightsout_solver *solver, double seconds,
                                     lightsout_checkpoint_fn save, void *user) {
    solver->saving.interval = seconds;
    solver->saving.save = save;
    solver->saving.user = user;
}

lightsout_status lightsout_solver_set_share(lightsout_solver *solver, unsigned index,
                                            unsigned count, lightsout_error *error) {
    if (index >= count) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the share %u is not below the count %u",
                       index, count);
    }
    solver->saving.share_index = index;
    solver->saving.share_count = count;
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_solver_resume(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                         const void *data, size_t size, bool *redone,
                                         lightsout_error *error) {
    lightsout_puzzle *uniform = NULL;
    lightsout_status status = LIGHTSOUT_OK;
    /* Such a puzzle is searched, and so saved, in its uniform shape. */
    if (lo_is_mixed(puzzle) && lo_has_uniform_shape(puzzle)) {
        status = lo_uniform_puzzle(puzzle, (unsigned)lo_common_period(puzzle), &uniform, error);
    }
    if (status == LIGHTSOUT_OK) {
        status = lo_saving_resume(&solver->saving, uniform ? uniform : puzzle, data, size, redone,
                                  error);
    }
    lightsout_puzzle_free(uniform);
    return status;
}

void lo_call_begin(lo_call *call, lightsout_solver *solver, lightsout_error *error) {
    if (!solver) {
        solver = &call->defaults;
        init_solver(solver);
    }
    call->solver = solver;
    lo_control_init(&call->control, &solver->settings, error);
}

lightsout_status lo_call_end(lo_call *call, lightsout_status status) {
    if (call->solver == &call->defaults) {
        forget_shape(call->solver);
    }
    if (status == LIGHTSOUT_STOPPED) {
        lo_describe(call->control.error, 0, 0, "stopped before the work was done");
    }
    return status;
}

lightsout_status lo_call_system(lo_call *call, const lightsout_puzzle *puzzle, lo_system **system) {
    lightsout_solver *solver = call->solver;
    if (lo_is_mixed(puzzle)) {
        return LO_FAIL(call->control.error, LIGHTSOUT_ERROR_ARGUMENT,
                       "this is not supported where the lights have different numbers of states");
    }
    if (!solver->shape || !lo_same_shape(solver->shape, puzzle)) {
        forget_shape(solver);
        LO_TRY(lo_system_new(puzzle, &call->control, &solver->system));
        /* With no copy, for want of memory too, the next call only has to reduce again. */
        solver->shape =
            lo_wire_count(puzzle) <= MAX_REMEMBERED_WIRES ? lo_copy_shape(puzzle) : NULL;
    }
    *system = solver->system;
    return LIGHTSOUT_OK;
}
