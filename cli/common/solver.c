#include "cli/common/solver.h"

#include "io/system/system.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const cli_option cli_solver_options[] = {
    {"time-limit", 0, "S", N_("stop a search after S seconds (default 60; 0 is no limit)")},
    {"threads", 0, "N", N_("use N threads (default: all cores)")},
    {"cpu", 0, "portable|avx2|avx512|neon",
     N_("the vector code to use (default: the best available)")},
    {0},
};

enum { MAX_THREADS = 1024 };

static _Atomic(lightsout_solver *) running;
static atomic_bool interrupted;

static void interrupt(void) {
    interrupted = true;
    lightsout_solver *solver = running;
    if (solver) {
        lightsout_solver_set_cancelled(solver, true);
    }
}

bool cli_interrupted(void) {
    return interrupted;
}

static bool configure(lightsout_solver *solver, const cli_args *args) {
    double seconds = -1;
    uint64_t threads = 0;
    if (!cli_seconds(args, "time-limit", &seconds) ||
        !cli_number(args, "threads", 1, MAX_THREADS, &threads)) {
        return false;
    }
    if (lightsout_solver_set_cpu(solver, cli_value(args, "cpu"), args->error) != LIGHTSOUT_OK) {
        cli_fail_with(NULL, args->error);
        return false;
    }
    if (seconds >= 0) {
        lightsout_solver_set_time_limit(solver, seconds);
    }
    lightsout_solver_set_threads(solver, (unsigned)threads);
    lightsout_solver_set_progress(solver, cli_can_show_progress() ? cli_show_progress : NULL, NULL);
    return true;
}

lightsout_solver *cli_solver_open(const cli_args *args) {
    lightsout_solver *solver = lightsout_solver_new();
    if (!solver) {
        cli_out_of_memory();
        return NULL;
    }
    if (!configure(solver, args)) {
        lightsout_solver_free(solver);
        return NULL;
    }
    running = solver;
    io_os_on_interrupt(interrupt);
    return solver;
}

void cli_solver_close(lightsout_solver *solver) {
    if (solver) {
        io_os_on_interrupt(NULL);
        running = NULL;
        cli_progress_clear();
        lightsout_solver_free(solver);
    }
}
