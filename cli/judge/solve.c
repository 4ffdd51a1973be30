/* `judge solve` and `judge validate`. */
#include "cli/judge/judge.h"

#include <stdio.h>

static const char *input_path(const cli_args *args) {
    return cli_operand(args, 1) ? cli_operand(args, 1) : "-";
}

static int print_json(const judge_problem *problem, const judge_input *solved,
                      const judge_text *output) {
    json_t *object = cli_judge_json(problem);
    json_t *answers = json_array();
    for (size_t i = 0; i < solved->count; i++) {
        const judge_case *item = &solved->cases[i];
        json_array_append_new(answers, judge_counts_as_impossible(item)
                                           ? json_null()
                                           : json_integer((json_int_t)item->answer.value));
    }
    json_object_set_new(object, "output", cli_judge_json_text(output, SIZE_MAX));
    json_object_set_new(object, "answers", answers);
    return cli_print_json(object, CLI_ANSWERED);
}

static int run_solve(const cli_args *args) {
    const judge_problem *problem = cli_judge_problem(args);
    if (!problem) {
        return CLI_FAILED;
    }
    judge_input input;
    judge_text output = {0};
    int code = CLI_ANSWERED;
    if (cli_judge_load(args, problem, input_path(args), false, &input, NULL) != LIGHTSOUT_OK) {
        code = cli_fail_with(input_path(args), args->error);
    } else {
        judge_output_write(&input, &output);
        if (cli_given(args, "json")) {
            code = print_json(problem, &input, &output);
        } else {
            fputs(judge_text_string(&output), stdout);
        }
    }
    judge_text_free(&output);
    judge_input_free(&input);
    return code;
}

static int report_validity(const cli_args *args, const judge_problem *problem, bool valid) {
    int code = valid ? CLI_ANSWERED : CLI_NO;
    if (cli_given(args, "json")) {
        json_t *object = cli_judge_json(problem);
        json_object_set_new(object, "valid", json_boolean(valid));
        if (!valid) {
            json_object_update_new(
                object,
                json_pack("{s:I, s:I, s:s}", "line", (json_int_t)lightsout_error_line(args->error),
                          "column", (json_int_t)lightsout_error_column(args->error), "reason",
                          lightsout_error_message(args->error)));
        }
        return cli_print_json(object, code);
    }
    if (valid) {
        printf(_("This is a valid input for %s.\n"), problem->id);
    } else {
        cli_fail_with(input_path(args), args->error);
    }
    return code;
}

static int run_validate(const cli_args *args) {
    const judge_problem *problem = cli_judge_problem(args);
    if (!problem) {
        return CLI_FAILED;
    }
    judge_input input;
    lightsout_status status = cli_judge_load(args, problem, input_path(args), true, &input, NULL);
    judge_input_free(&input);
    if (status != LIGHTSOUT_OK && status != LIGHTSOUT_ERROR_INPUT) {
        return cli_fail_with(input_path(args), args->error);
    }
    return report_validity(args, problem, status == LIGHTSOUT_OK);
}

const cli_command cli_judge_solve_command = {
    .name = "solve",
    .usage = "ID [FILE]",
    .summary = N_("Read a problem's input and print its answer"),
    .min_operands = 1,
    .max_operands = 2,
    .run = run_solve,
};

const cli_command cli_judge_validate_command = {
    .name = "validate",
    .usage = "ID [FILE]",
    .summary = N_("Check an input strictly, down to its white space"),
    .min_operands = 1,
    .max_operands = 2,
    .run = run_validate,
};
