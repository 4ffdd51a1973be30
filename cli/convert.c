/* convert: shows the puzzle that was read, and solves nothing. */
#include "cli/commands.h"
#include "cli/common/input.h"
#include "cli/common/output.h"
#include "io/failure.h"
#include "judge/base/memory.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const cli_args *args;
    const char *form;
    FILE *stream;
    size_t written;
} conversion;

static const cli_option convert_options[] = {
    {"to", 0, "json|text|wiring|lp|wcnf|cnf|mtx", N_("the form to print (default: json)")},
    {"each", 0, NULL, N_("FILE holds many puzzles: print them all")},
    {"output", 'o', "FILE", N_("write there, and not to standard output")},
    {0},
};

/* Names come from the input, so on their way to a terminal they are made harmless. */
static void print_lines(char *text) {
    for (char *end = NULL; (end = strchr(text, '\n')); text = end + 1) {
        *end = '\0';
        cli_print_text(text);
        putchar('\n');
    }
}

/* In memory first, so that a puzzle which the form cannot hold leaves nothing behind. */
static lightsout_status write_puzzle(conversion *job, const lightsout_puzzle *puzzle) {
    bool is_json = strcmp(job->form, "json") == 0;
    judge_text text = {0};
    judge_text_put(&text, job->written > 0 && !is_json ? "\n" : "");
    lightsout_status status =
        lightsout_puzzle_write(puzzle, job->form, judge_text_keep, &text, job->args->error);
    if (status == LIGHTSOUT_OK && (is_json || job->stream != stdout)) {
        fwrite(text.data, 1, text.size, job->stream);
    } else if (status == LIGHTSOUT_OK) {
        print_lines(text.data);
    }
    job->written += status == LIGHTSOUT_OK;
    judge_text_free(&text);
    return status;
}

/* A file for another solver holds one problem. */
static bool holds_many(const char *form) {
    return strcmp(form, "json") == 0 || strcmp(form, "text") == 0 || strcmp(form, "wiring") == 0;
}

static int convert_all(conversion *job, cli_input *input) {
    int code = CLI_ANSWERED;
    for (size_t level = 1; !ferror(job->stream); level++) {
        lightsout_puzzle *puzzle = NULL;
        if (!cli_input_next(input, &puzzle)) {
            code = CLI_FAILED;
        } else if (!puzzle) {
            break;
        } else if (job->written > 0 && !holds_many(job->form)) {
            lightsout_puzzle_free(puzzle);
            return cli_fail(_("the form '%s' holds one puzzle, and the input has more"), job->form);
        } else if (write_puzzle(job, puzzle) != LIGHTSOUT_OK) {
            code = cli_fail_on_level(cli_given(job->args, "each") ? level : 0, job->args->error);
        }
        lightsout_puzzle_free(puzzle);
    }
    return code;
}

static int run(const cli_args *args) {
    conversion job = {args, cli_given(args, "to") ? cli_value(args, "to") : "json", stdout, 0};
    if (strcmp(job.form, "json") != 0 && cli_clash(args, "json", "to")) {
        return CLI_FAILED;
    }
    io_output output = {0};
    if (!(job.stream = cli_open_output(args, &output))) {
        return CLI_FAILED;
    }
    cli_input *input = cli_input_open(args, cli_operand(args, 0), cli_given(args, "each"));
    int code = input ? convert_all(&job, input) : CLI_FAILED;
    cli_input_close(input);
    /* A file with a level missing would pass for the whole pack. */
    return cli_close_output(args, &output, code == CLI_ANSWERED, code);
}

const cli_command cli_convert_command = {
    .name = "convert",
    .usage = "[FILE]",
    .summary = N_("Show the puzzle as it was read, or write it in another form"),
    .details = N_("Example: lightsout convert table.csv --to text"),
    .options = {cli_puzzle_options, convert_options},
    .max_operands = 1,
    .run = run,
};
