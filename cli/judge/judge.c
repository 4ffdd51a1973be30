#include "cli/judge/judge.h"

#include "io/file.h"

const judge_problem *cli_judge_problem(const cli_args *args) {
    const judge_problem *problem = NULL;
    if (judge_problem_find(cli_operand(args, 0), &problem, args->error) != LIGHTSOUT_OK) {
        cli_fail_with(NULL, args->error);
    }
    return problem;
}

static lightsout_status solve(judge_input *input, lightsout_error *error) {
    judge_engine engine;
    lightsout_status status = judge_engine_open(&engine, error);
    status = status == LIGHTSOUT_OK ? judge_solve(&engine, input) : status;
    judge_engine_close(&engine);
    return status;
}

lightsout_status cli_judge_load(const cli_args *args, const judge_problem *problem,
                                const char *path, bool strict, judge_input *input,
                                judge_text *text) {
    io_contents contents;
    *input = (judge_input){0};
    lightsout_status status = io_read_file(path, &contents, args->error);
    if (status != LIGHTSOUT_OK) {
        return status;
    }
    status = judge_input_read(problem, contents.data, contents.size, strict, input, args->error);
    if (text && status == LIGHTSOUT_OK) {
        judge_text_add(text, contents.data, contents.size);
    }
    io_contents_release(&contents);
    return status == LIGHTSOUT_OK ? solve(input, args->error) : status;
}
