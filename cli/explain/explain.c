#include "cli/commands.h"
#include "cli/common/input.h"
#include "cli/common/report.h"
#include "cli/common/solver.h"
#include "cli/explain/code.h"
#include "cli/explain/material.h"
#include "cli/explain/print.h"
#include "io/file.h"
#include "judge/problems/input.h"

#include <stdlib.h>
#include <string.h>

static const cli_option explain_options[] = {
    {"presses", 0, "P", N_("explain lamps, whose columns are flipped exactly P times")},
    {"problem", 0, "ID", N_("FILE is an input of this contest problem")},
    {"case", 0, "N", N_("explain case N of that input (default 1)")},
    {"code", 0, "LANGUAGE", N_("print a commented program for that problem: c++, java or python")},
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
    return cli_step_number(step, "proven") ? CLI_ANSWERED : CLI_STOPPED;
}

static void print_ending(const judge_problem *problem) {
    cli_print_lesson_ending(problem->id);
    cli_offer_code(problem);
}

/* Here and below, `problem` is NULL unless the puzzle is a contest's. */
static void print_text(const lightsout_explanation *explanation, const lightsout_puzzle *puzzle,
                       const judge_problem *problem) {
    if (problem) {
        cli_explain_briefly(explanation,
                            (cli_lesson){.puzzle = puzzle, .symbols = problem->symbols});
        print_ending(problem);
    } else {
        cli_explain_text(explanation, (cli_lesson){.puzzle = puzzle});
    }
}

static int explain_puzzle(const cli_args *args, const lightsout_puzzle *puzzle,
                          const judge_problem *problem) {
    bool nearest = problem ? problem->question == JUDGE_FEWEST_LEFT : cli_wants_nearest(args);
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
        print_text(explanation, puzzle, problem);
    }
    lightsout_explanation_free(explanation);
    return code;
}

static int explain_lamps(const cli_args *args, const lightsout_lamps *lamps, uint64_t presses,
                         const judge_problem *problem) {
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
        print_text(explanation, NULL, problem);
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
        puts(_(
            "The problem asks how few lights can be left wrong: see the nearest solvable board."));
    } else if (problem->style == JUDGE_SUM) {
        puts(_("The problem asks for the sum over all cases."));
    } else if (problem->max_answer) {
        printf(_("The problem counts more than %u presses as impossible.\n"), problem->max_answer);
    }
    putchar('\n');
}

/* So that the steps' words use the problem's symbols too. Digits need no names. */
static lightsout_status name_states(const judge_problem *problem, lightsout_puzzle *puzzle,
                                    lightsout_error *error) {
    lightsout_status status = LIGHTSOUT_OK;
    unsigned named = strcmp(problem->symbols[0], "0") == 0 ? 0 : judge_states(problem);
    for (unsigned state = 0; status == LIGHTSOUT_OK && state < named; state++) {
        status = lightsout_puzzle_set_label(puzzle, LIGHTSOUT_STATE_LABEL, state,
                                            problem->symbols[state], error);
    }
    return status;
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
             : judge_case_puzzle(item, &puzzle, args->error)) != LIGHTSOUT_OK ||
        (puzzle && name_states(item->problem, puzzle, args->error) != LIGHTSOUT_OK)) {
        lightsout_puzzle_free(puzzle);
        return cli_fail_with(NULL, args->error);
    }
    if (!cli_given(args, "json")) {
        introduce_case(item->problem, (size_t)number, input->count);
    }
    int code = lamps ? explain_lamps(args, lamps, item->flips, item->problem)
                     : explain_puzzle(args, puzzle, item->problem);
    lightsout_lamps_free(lamps);
    lightsout_puzzle_free(puzzle);
    return code;
}

static int explain_without_steps(const cli_args *args, const judge_problem *problem) {
    if (cli_given(args, "json")) {
        return cli_fail(_("%s has no step-by-step explanation; 'lightsout judge solve %s' gives "
                          "its answer"),
                        problem->id, problem->id);
    }
    printf("%s: %s\n", problem->id, _(problem->title));
    printf("%s\n   lightsout judge solve %s\n",
           _("This problem has no steps. For the answer to an input:"), problem->id);
    print_ending(problem);
    return CLI_ANSWERED;
}

static int explain_problem(const cli_args *args) {
    for (const cli_option *option = cli_puzzle_options; option->name; option++) {
        if (cli_clash(args, "problem", option->name)) {
            return CLI_FAILED;
        }
    }
    if (cli_clash(args, "problem", "presses") || cli_clash(args, "code", "json")) {
        return CLI_FAILED;
    }
    const judge_problem *problem = NULL;
    if (judge_problem_find(cli_value(args, "problem"), &problem, args->error) != LIGHTSOUT_OK) {
        return cli_fail_with(NULL, args->error);
    }
    if (cli_given(args, "code")) {
        return cli_explain_code(problem, cli_value(args, "code"));
    }
    const char *path = cli_operand(args, 0);
    bool has_steps =
        problem->question != JUDGE_UNIFORM_ROWS && problem->question != JUDGE_EXACT_COUNTERS;
    if (!has_steps && !path) {
        return explain_without_steps(args, problem);
    }
    io_contents contents = {0};
    judge_input input = {0};
    bool read = io_read_file(path, &contents, args->error) == LIGHTSOUT_OK &&
                judge_input_read(problem, contents.data, contents.size, false, &input,
                                 args->error) == LIGHTSOUT_OK;
    int code = !read       ? cli_fail_with(path ? path : "-", args->error)
               : has_steps ? explain_case(args, &input)
                           : explain_without_steps(args, problem);
    judge_input_free(&input);
    io_contents_release(&contents);
    return code;
}

static int run(const cli_args *args) {
    if (cli_given(args, "problem")) {
        return explain_problem(args);
    }
    if (cli_given(args, "code")) {
        return cli_explain_code(NULL, cli_value(args, "code"));
    }
    if (cli_given(args, "case")) {
        return cli_fail("%s", _("--case picks a case of a contest input, so it needs --problem"));
    }
    if (cli_given(args, "presses")) {
        uint64_t presses = 0;
        lightsout_lamps *lamps = cli_read_lamps(args, cli_operand(args, 0), &presses);
        int code = lamps ? explain_lamps(args, lamps, presses, NULL) : CLI_FAILED;
        lightsout_lamps_free(lamps);
        return code;
    }
    lightsout_puzzle *puzzle = cli_read_puzzle(args, cli_operand(args, 0));
    int code = puzzle ? explain_puzzle(args, puzzle, NULL) : CLI_FAILED;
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
