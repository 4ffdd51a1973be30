#include "cli/commands.h"
#include "cli/common/input.h"
#include "cli/common/report.h"
#include "cli/common/solver.h"
#include "cli/explain/print.h"
#include "io/file.h"
#include "judge/problems/input.h"

#include <stdlib.h>
#include <string.h>

static const cli_option explain_options[] = {
    {"presses", 0, "P", N_("explain lamps, whose columns are flipped exactly P times")},
    {"problem", 0, "ID", N_("FILE is an input of this contest problem")},
    {"case", 0, "N", N_("explain case N of that input (default 1)")},
    {0},
};

static int print_json(const cli_summary *summary, const lightsout_explanation *explanation,
                      int code) {
    json_t *object = json_pack("{s:o}", "steps", cli_explain_json(explanation));
    char *steps = object ? json_dumps(object, JSON_EMBED) : NULL;
    json_decref(object);
    if (!steps) {
        return cli_out_of_memory();
    }
    cli_write_json(stdout, summary, true, steps);
    free(steps);
    return code;
}

/* Where the nearest board is the answer, the last step says whether it is proven. */
static int nearest_exit_code(const lightsout_explanation *explanation) {
    size_t last = 0;
    while (lightsout_explanation_step(explanation, last + 1)) {
        last++;
    }
    const lightsout_step *step = lightsout_explanation_step(explanation, last);
    const char *name = NULL;
    uint64_t value = 0;
    for (size_t i = 0; (name = lightsout_step_number(step, i, &value)); i++) {
        if (strcmp(name, "proven") == 0 && value) {
            return CLI_ANSWERED;
        }
    }
    return CLI_STOPPED;
}

static int explain_puzzle(const cli_args *args, const lightsout_puzzle *puzzle, bool nearest) {
    lightsout_solver *solver = cli_solver_open(args);
    if (!solver) {
        return CLI_FAILED;
    }
    lightsout_explanation *explanation = NULL;
    lightsout_status status =
        lightsout_explain(solver, puzzle, i18n_library_translator, NULL, &explanation, args->error);
    cli_solver_close(solver);
    if (status != LIGHTSOUT_OK) {
        cli_fail_with(NULL, args->error);
        return status == LIGHTSOUT_STOPPED ? CLI_STOPPED : CLI_FAILED;
    }
    const lightsout_result *result = lightsout_explanation_result(explanation);
    cli_summary summary = cli_summarize(puzzle, result, LIGHTSOUT_GOAL_CHEAPEST);
    int code = cli_summary_exit_code(&summary);
    code = code == CLI_NO && nearest ? nearest_exit_code(explanation) : code;
    if (cli_given(args, "json")) {
        code = print_json(&summary, explanation, code);
    } else {
        cli_explain_text(explanation, puzzle);
    }
    lightsout_explanation_free(explanation);
    return code;
}

static int explain_lamps(const cli_args *args, const lightsout_lamps *lamps, uint64_t presses) {
    lightsout_explanation *explanation = NULL;
    size_t lit_rows = 0;
    if (lightsout_lamps_solve(lamps, presses, &lit_rows, NULL, args->error) != LIGHTSOUT_OK ||
        lightsout_explain_lamps(lamps, presses, i18n_library_translator, NULL, &explanation,
                                args->error) != LIGHTSOUT_OK) {
        return cli_fail_with(NULL, args->error);
    }
    int code = CLI_ANSWERED;
    if (cli_given(args, "json")) {
        code =
            cli_print_json(json_pack("{s:i,s:I,s:o}", "format", 1, "lit_rows", (json_int_t)lit_rows,
                                     "steps", cli_explain_json(explanation)),
                           code);
    } else {
        cli_explain_text(explanation, NULL);
    }
    lightsout_explanation_free(explanation);
    return code;
}

/* Says what the problem asks, where that is more than the steps will. */
static void introduce_case(const judge_problem *problem, size_t number, size_t count) {
    printf("%s: %s\n", problem->id, _(problem->title));
    if (count > 1) {
        printf(_("Case %zu of %zu. Choose another with --case.\n"), number, count);
    }
    if (problem->question == JUDGE_SOLUTION_COUNT) {
        puts(_("The problem asks how many solutions there are, not for the cheapest."));
    } else if (problem->question == JUDGE_FEWEST_LEFT) {
        puts(_("The problem asks how few lights can be left wrong: see the last step."));
    } else if (problem->style == JUDGE_SUM) {
        puts(_("The problem asks for the sum over all cases."));
    } else if (problem->max_answer) {
        printf(_("The problem counts more than %u presses as impossible.\n"), problem->max_answer);
    }
    putchar('\n');
}

static int explain_case(const cli_args *args, const judge_input *input) {
    uint64_t number = 1;
    if (input->count == 0) {
        return cli_fail("%s", _("the input has no case to explain"));
    }
    if (!cli_number(args, "case", 1, input->count, &number)) {
        return CLI_FAILED;
    }
    const judge_case *item = &input->cases[number - 1];
    lightsout_puzzle *puzzle = NULL;
    lightsout_lamps *lamps = NULL;
    if ((item->problem->moves == JUDGE_COLUMNS
             ? judge_case_lamps(item, &lamps, args->error)
             : judge_case_puzzle(item, &puzzle, args->error)) != LIGHTSOUT_OK) {
        return cli_fail_with(NULL, args->error);
    }
    if (!cli_given(args, "json")) {
        introduce_case(item->problem, (size_t)number, input->count);
    }
    int code = lamps ? explain_lamps(args, lamps, item->flips)
                     : explain_puzzle(args, puzzle, item->problem->question == JUDGE_FEWEST_LEFT);
    lightsout_lamps_free(lamps);
    lightsout_puzzle_free(puzzle);
    return code;
}

static int explain_problem(const cli_args *args) {
    for (const cli_option *option = cli_puzzle_options; option->name; option++) {
        if (cli_clash(args, "problem", option->name)) {
            return CLI_FAILED;
        }
    }
    if (cli_clash(args, "problem", "presses")) {
        return CLI_FAILED;
    }
    const judge_problem *problem = NULL;
    if (judge_problem_find(cli_value(args, "problem"), &problem, args->error) != LIGHTSOUT_OK) {
        return cli_fail_with(NULL, args->error);
    }
    if (problem->question == JUDGE_UNIFORM_ROWS || problem->question == JUDGE_EXACT_COUNTERS) {
        return cli_fail(_("%s has no step-by-step explanation; 'lightsout judge solve %s' gives "
                          "its answer"),
                        problem->id, problem->id);
    }
    const char *path = cli_operand(args, 0);
    io_contents contents = {0};
    judge_input input = {0};
    bool read = io_read_file(path, &contents, args->error) == LIGHTSOUT_OK &&
                judge_input_read(problem, contents.data, contents.size, false, &input,
                                 args->error) == LIGHTSOUT_OK;
    int code = read ? explain_case(args, &input) : cli_fail_with(path ? path : "-", args->error);
    judge_input_free(&input);
    io_contents_release(&contents);
    return code;
}

static int run(const cli_args *args) {
    if (cli_given(args, "problem")) {
        return explain_problem(args);
    }
    if (cli_given(args, "case")) {
        return cli_fail("%s", _("--case picks a case of a contest input, so it needs --problem"));
    }
    if (cli_given(args, "presses")) {
        uint64_t presses = 0;
        lightsout_lamps *lamps = cli_read_lamps(args, cli_operand(args, 0), &presses);
        int code = lamps ? explain_lamps(args, lamps, presses) : CLI_FAILED;
        lightsout_lamps_free(lamps);
        return code;
    }
    lightsout_puzzle *puzzle = cli_read_puzzle(args, cli_operand(args, 0));
    int code = puzzle ? explain_puzzle(args, puzzle, cli_wants_nearest(args)) : CLI_FAILED;
    lightsout_puzzle_free(puzzle);
    return code;
}

const cli_command cli_explain_command = {
    .name = "explain",
    .usage = "[FILE]",
    .summary = N_("The reasoning, step by step"),
    .details = N_("Works through your own puzzle, with small drawings. Large ones get a summary.\n"
                  "Example: lightsout explain --board 010/110/011"),
    .options = {cli_puzzle_options, explain_options, cli_solver_options},
    .max_operands = 1,
    .run = run,
};
