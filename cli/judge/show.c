/* `judge list` and `judge show`. */
#include "cli/judge/judge.h"
#include "judge/make/stages.h"

#include <stdio.h>

static json_t *describe(const judge_problem *problem) {
    json_t *object = cli_judge_json(problem);
    json_object_update_new(object, json_pack("{s:s, s:i, s:i, s:s?}", "title", _(problem->title),
                                             "time_limit", (int)judge_problem_seconds(problem),
                                             "memory_limit", (int)judge_problem_megabytes(problem),
                                             "function", problem->function));
    json_object_update_new(object, json_pack("{s:s, s:b, s:b}", "site_title", problem->site_title,
                                             "time_limit_is_default", !problem->seconds,
                                             "memory_limit_is_default", !problem->kilobytes));
    return object;
}

static int run_list(const cli_args *args) {
    int code = CLI_ANSWERED;
    for (size_t i = 0; judge_problem_at(i); i++) {
        const judge_problem *problem = judge_problem_at(i);
        if (cli_given(args, "json")) {
            code = cli_print_json(describe(problem), code);
        } else {
            printf("%-20s%s (%s)\n", problem->id, problem->site_title, _(problem->title));
        }
    }
    return code;
}

static void print_section(const char *title, const char *text) {
    printf("\n%s\n", title);
    cli_print_prose(_(text), 0, CLI_JUDGE_INDENT);
}

static void print_problem(const judge_problem *problem, const judge_text *input,
                          const judge_text *output) {
    printf("%s: %s (%s)\n", problem->id, problem->site_title, _(problem->title));
    bool in_kilobytes = problem->kilobytes % 1024 != 0;
    printf(_("Limits: %u s%s, %u %s%s\n"), judge_problem_seconds(problem),
           problem->seconds ? "" : _(" (our default)"),
           in_kilobytes ? problem->kilobytes : judge_problem_megabytes(problem),
           in_kilobytes ? "KB" : "MB", problem->kilobytes ? "" : _(" (our default)"));
    if (problem->file_name) {
        printf(_("As on its site, a solution may read %s.in and write %s.out.\n"),
               problem->file_name, problem->file_name);
    }
    if (problem->function) {
        printf(_("As on its site, a solution may be the bare function %s.\n"), problem->function);
    }
    print_section(_("Task"), problem->task);
    print_section(_("Input"), problem->input);
    print_section(_("Output"), problem->output);
    cli_judge_print_block(_("Example input"), input, SIZE_MAX);
    cli_judge_print_block(_("Example output"), output, SIZE_MAX);
}

static int show(const cli_args *args, const judge_problem *problem, const judge_input *example) {
    judge_text input = {0};
    judge_text output = {0};
    int code = CLI_ANSWERED;
    judge_input_write(example, &input);
    judge_output_write(example, &output);
    if (cli_given(args, "json")) {
        json_t *object = describe(problem);
        json_object_update_new(object,
                               json_pack("{s:s, s:s, s:s, s:{s:s, s:s}}", "task", _(problem->task),
                                         "input", _(problem->input), "output", _(problem->output),
                                         "example", "input", input.data, "output", output.data));
        code = cli_print_json(object, code);
    } else {
        print_problem(problem, &input, &output);
    }
    judge_text_free(&input);
    judge_text_free(&output);
    return code;
}

static int run_show(const cli_args *args) {
    const judge_problem *problem = cli_judge_problem(args);
    if (!problem) {
        return CLI_FAILED;
    }
    judge_engine engine;
    judge_input example = {0};
    lightsout_status status = judge_engine_open(&engine, args->error);
    status = status == LIGHTSOUT_OK ? judge_example(problem, &engine, &example) : status;
    int code =
        status == LIGHTSOUT_OK ? show(args, problem, &example) : cli_fail_with(NULL, args->error);
    judge_input_free(&example);
    judge_engine_close(&engine);
    return code;
}

const cli_command cli_judge_list_command = {
    .name = "list",
    .usage = "",
    .summary = N_("List the problems"),
    .run = run_list,
};

const cli_command cli_judge_show_command = {
    .name = "show",
    .usage = "ID",
    .summary = N_("Describe a problem, with an example"),
    .min_operands = 1,
    .max_operands = 1,
    .run = run_show,
};
