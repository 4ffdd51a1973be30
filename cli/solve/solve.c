#include "cli/solve/solve.h"

#include "cli/commands.h"
#include "cli/common/input.h"
#include "cli/common/solver.h"
#include "cli/solve/checkpoint.h"
#include "cli/solve/files.h"
#include "cli/solve/par.h"
#include "cli/solve/stats.h"
#include "cli/solve/view.h"
#include "cli/stream/stream.h"

static const cli_option goal_options[] = {
    {"any", 0, NULL, N_("give one solution, without the search for the fewest")},
    {"any-fewest", 0, NULL, N_("stop once the fewest is proven, with any such solution")},
    {"nearest", 0, NULL, N_("leave the fewest lights wrong, where no solution exists")},
    {"check-par", 0, NULL, N_("exit with 1 where a stated par is not the proven fewest")},
    {"each", 0, NULL, N_("FILE holds many puzzles: give one result each")},
    {0},
};

const cli_option cli_result_options[] = {
    {"count", 0, NULL, N_("print only the cost, or -1")},
    {"output", 'o', "FILE", N_("write the result as .txt, .json, .pbm, .png or .svg")},
    {"witness", 0, "FILE", N_("write an impossible board's witness, in the same forms")},
    {"stats", 0, NULL, N_("show each stage and method with its time, on standard error")},
    {"checkpoint", 0, "FILE", N_("save a long search there, and resume it from there")},
    {"checkpoint-every", 0, "S", N_("save it every S seconds (default 1)")},
    {0},
};

bool cli_choose_goal(const cli_args *args, lightsout_goal *goal) {
    static const char *const conflicts[][2] = {
        {"count", "json"},   {"any", "nearest"},   {"checkpoint", "any"},    {"checkpoint", "each"},
        {"witness", "each"}, {"check-par", "any"}, {"check-par", "nearest"}, {"any", "any-fewest"},
    };
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++) {
        if (cli_clash(args, conflicts[i][0], conflicts[i][1])) {
            return false;
        }
    }
    *goal = cli_wants_nearest(args) ? LIGHTSOUT_GOAL_NEAREST : LIGHTSOUT_GOAL_CHEAPEST;
    *goal = cli_given(args, "any") ? LIGHTSOUT_GOAL_ANY : *goal;
    return true;
}

int cli_deliver(const cli_args *args, const lightsout_puzzle *puzzle,
                const lightsout_result *result, lightsout_goal goal) {
    cli_summary summary = cli_summarize(puzzle, result, goal);
    io_map map = io_map_of(puzzle, result);
    cli_progress_clear();
    cli_stats stats = {0};
    cli_stats_add(&stats, result);
    cli_stats_print(&stats, args);
    /* Where a file cannot be written, the result is printed in full rather than lost. */
    bool filed = cli_write_result_files(args, &summary, &map);
    bool brief = cli_given(args, "count") || (filed && cli_given(args, "output"));
    cli_pars pars = {0};
    cli_check_par(&pars, &summary);
    int code = cli_par_exit_code(&pars, args, cli_summary_exit_code(&summary));
    if (cli_given(args, "json") && !brief) {
        cli_write_json(stdout, &summary, true, NULL);
        return filed ? code : CLI_FAILED;
    }
    code = cli_print_summary(args, &summary) == CLI_FAILED ? CLI_FAILED : code;
    if (!brief && summary.outcome != LIGHTSOUT_UNKNOWN && !cli_show_result(&map)) {
        return cli_out_of_memory();
    }
    return filed ? code : CLI_FAILED;
}

static int solve_one(const cli_args *args, lightsout_solver *solver, lightsout_goal goal) {
    lightsout_puzzle *puzzle = cli_read_puzzle(args, cli_operand(args, 0));
    lightsout_result *result = NULL;
    cli_checkpoint checkpoint = {0};
    int code = CLI_FAILED;
    if (puzzle && cli_check_result_files(args, puzzle) &&
        cli_checkpoint_open(&checkpoint, args, solver, puzzle)) {
        code = lightsout_solve(solver, puzzle, &result, args->error) == LIGHTSOUT_OK
                   ? cli_deliver(args, puzzle, result, goal)
                   : cli_fail_with(NULL, args->error);
    }
    lightsout_result_free(result);
    lightsout_puzzle_free(puzzle);
    return checkpoint.failed ? CLI_FAILED : code;
}

static int run(const cli_args *args) {
    lightsout_goal goal = LIGHTSOUT_GOAL_CHEAPEST;
    lightsout_solver *solver = cli_choose_goal(args, &goal) ? cli_solver_open(args) : NULL;
    if (!solver) {
        return CLI_FAILED;
    }
    lightsout_solver_set_goal(solver, goal);
    bool only_cost = cli_given(args, "count") && !cli_given(args, "output");
    lightsout_solver_set_any_fewest(solver, only_cost || cli_given(args, "any-fewest"));
    int code = CLI_FAILED;
    if (cli_given(args, "each")) {
        code = cli_solve_pack(args, solver, goal);
    } else if (!cli_try_streaming(args, solver, &code)) {
        code = solve_one(args, solver, goal);
    }
    cli_solver_close(solver);
    return code;
}

const cli_command cli_solve_command = {
    .name = "solve",
    .usage = "[FILE]",
    .summary = N_("The fewest presses and where they go, or why there are none"),
    .details = N_("With no FILE, or with -, the puzzle comes from standard input.\n"
                  "Example: lightsout solve --board 010/110/011"),
    .options = {cli_puzzle_options, goal_options, cli_result_options, cli_solver_options},
    .max_operands = 1,
    .run = run,
};
