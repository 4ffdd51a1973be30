/* lightsout-mpi: `solve` on many machines. Every rank reads the puzzle; rank 0 alone touches the
 * checkpoint and gives the result, and it calls that optimal only when it knows every unit done. */
#include "cli/common/input.h"
#include "cli/common/solver.h"
#include "cli/dispatch/dispatch.h"
#include "cli/solve/files.h"
#include "cli/solve/solve.h"
#include "io/file.h"
#include "mpi/exchange.h"

static bool all_agree(bool ready) {
    int mine = ready;
    int everyone = 0;
    MPI_Allreduce(&mine, &everyone, 1, MPI_INT, MPI_LAND, MPI_COMM_WORLD);
    return everyone;
}

static bool is_first(void) {
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank == 0;
}

typedef struct {
    lightsout_solver *solver;
    lightsout_puzzle *puzzle;
    cli_checkpoint checkpoint;
} job;

static bool prepare(job *work, const cli_args *args) {
    const char *path = cli_operand(args, 0);
    bool inline_puzzle =
        cli_given(args, "board") || cli_given(args, "size") || cli_given(args, "preset");
    if (path ? io_is_standard_input(path) : !inline_puzzle) {
        cli_fail("%s", _("every rank reads the puzzle, so give a file, --board or --size"));
        return false;
    }
    lightsout_goal goal = LIGHTSOUT_GOAL_CHEAPEST;
    work->solver = cli_choose_goal(args, &goal) ? cli_solver_open(args) : NULL;
    work->puzzle = work->solver ? cli_read_puzzle(args, path) : NULL;
    work->checkpoint.error = args->error;
    if (work->puzzle && !is_first()) {
        /* Rank 0 keeps the time. */
        lightsout_solver_set_time_limit(work->solver, 0);
        return true;
    }
    return work->puzzle && cli_check_result_files(args, work->puzzle) &&
           cli_checkpoint_open(&work->checkpoint, args, work->solver, work->puzzle);
}

static int search(job *work, const cli_args *args) {
    mpi_exchange exchange;
    lightsout_result *result = NULL;
    mpi_exchange_begin(&exchange, work->solver, work->puzzle, &work->checkpoint);
    int code = CLI_ANSWERED;
    if (lightsout_solve(work->solver, work->puzzle, &result, args->error) != LIGHTSOUT_OK) {
        code = cli_fail_with(NULL, args->error);
    } else if (exchange.rank == 0) {
        code = cli_deliver(args, work->puzzle, result, LIGHTSOUT_GOAL_CHEAPEST);
        fflush(stdout);
    }
    mpi_exchange_end(&exchange);
    lightsout_result_free(result);
    return work->checkpoint.failed ? CLI_FAILED : code;
}

static int run(const cli_args *args) {
    job work = {0};
    /* Rank 0 goes first, so that a mistake is reported once and not by every rank. */
    bool ready = all_agree(!is_first() || prepare(&work, args)) &&
                 all_agree(is_first() || prepare(&work, args));
    int code = ready ? search(&work, args) : CLI_FAILED;
    lightsout_puzzle_free(work.puzzle);
    cli_solver_close(work.solver);
    return code;
}

static const cli_command solve_command = {
    .name = "solve",
    .usage = "[FILE]",
    .summary = N_("The fewest presses and where they go, or why there are none"),
    .options = {cli_puzzle_options, cli_result_options, cli_solver_options},
    .max_operands = 1,
    .run = run,
};

int main(int argc, char **argv) {
    static const cli_command *const commands[] = {&solve_command, NULL};
    static const cli_command program = {
        .name = "lightsout-mpi",
        .summary = N_("One search for the fewest presses, shared among the ranks of an MPI job"),
        .subcommands = commands,
    };
    int threading = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &threading);
    int code = cli_dispatch(&program, argc, argv);
    /* mpirun passes on the first code that is not 0, and that should be rank 0's. */
    code = is_first() ? code : CLI_ANSWERED;
    MPI_Finalize();
    return code;
}
