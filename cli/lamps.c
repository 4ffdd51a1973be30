/* lamps: flip columns exactly P times, so that the most rows are fully lit. */
#include "cli/commands.h"
#include "cli/common/input.h"
#include "io/failure.h"

#include <stdlib.h>

enum { MAX_LISTED_COLUMNS = 2000 };

typedef struct {
    size_t rows;
    size_t cols;
    uint64_t presses;
    size_t lit_rows;
    uint64_t *flips;
} lamps_answer;

static const cli_option lamps_options[] = {
    {"presses", 0, "P", N_("the number of column flips, where FILE does not hold it")},
    {"board", 0, "ROWS", N_("the board, inline, such as 010/110/011")},
    {"size", 0, "RxC", N_("the size of the board, where its first line could be read two ways")},
    {"on", 0, "CHAR", N_("the symbol that means lit")},
    {"format", 0, "text|pbm|png", N_("how to read the file (default: from its contents)")},
    {"count", 0, NULL, N_("print only the number of lit rows")},
    {"output", 'o', "FILE", N_("write the flips as .txt, or the result as .json")},
    {0},
};

static void write_flips(FILE *stream, const lamps_answer *answer, char separator) {
    for (size_t col = 0; col < answer->cols; col++) {
        if (col > 0) {
            fputc(separator, stream);
        }
        fprintf(stream, "%llu", (unsigned long long)answer->flips[col]);
    }
}

/* There is no text to escape, and a Jansson value for each column would cost 40 bytes. */
static void write_json(FILE *stream, const lamps_answer *answer, bool with_flips) {
    fprintf(stream,
            "{\"format\": 1, \"status\": \"optimal\", \"rows\": %zu, \"cols\": %zu, "
            "\"presses\": %llu, \"lit_rows\": %zu",
            answer->rows, answer->cols, (unsigned long long)answer->presses, answer->lit_rows);
    if (with_flips) {
        fputs(", \"flips\": [", stream);
        write_flips(stream, answer, ',');
        fputc(']', stream);
    }
    fputs("}\n", stream);
}

static lightsout_status write_file(const char *path, const lamps_answer *answer,
                                   lightsout_error *error) {
    io_output output;
    lightsout_status status = io_output_open(&output, path, error);
    if (status != LIGHTSOUT_OK) {
        return status;
    }
    if (io_has_extension(path, ".json")) {
        write_json(output.stream, answer, true);
    } else {
        write_flips(output.stream, answer, ' ');
        fputc('\n', output.stream);
    }
    return io_output_commit(&output, false, error);
}

static void print_prose(const lamps_answer *answer, bool with_flips) {
    unsigned long long presses = answer->presses;
    printf(P_("Rows fully lit after %llu flip: %zu of %zu (proven most)\n",
              "Rows fully lit after %llu flips: %zu of %zu (proven most)\n", presses),
           presses, answer->lit_rows, answer->rows);
    if (with_flips && answer->cols > MAX_LISTED_COLUMNS) {
        puts(_("To keep the flips, add -o FILE.txt."));
    } else if (with_flips) {
        fputs(_("Flips of each column: "), stdout);
        write_flips(stdout, answer, ' ');
        putchar('\n');
    }
}

static int report(const cli_args *args, const lamps_answer *answer) {
    const char *path = cli_value(args, "output");
    if (path && write_file(path, answer, args->error) != LIGHTSOUT_OK) {
        return cli_fail_with(path, args->error);
    }
    if (cli_given(args, "json")) {
        write_json(stdout, answer, !path);
    } else if (cli_given(args, "count")) {
        printf("%zu\n", answer->lit_rows);
    } else {
        print_prose(answer, !path);
    }
    return CLI_ANSWERED;
}

static int run(const cli_args *args) {
    const char *path = cli_value(args, "output");
    if (path && !io_has_extension(path, ".txt") && !io_has_extension(path, ".json")) {
        return cli_fail(_("%s: the name must end in .txt or .json"), path);
    }
    if (cli_clash(args, "count", "json")) {
        return CLI_FAILED;
    }
    lamps_answer answer = {0};
    lightsout_lamps *lamps = cli_read_lamps(args, cli_operand(args, 0), &answer.presses);
    if (!lamps) {
        return CLI_FAILED;
    }
    answer.rows = lightsout_lamps_rows(lamps);
    answer.cols = lightsout_lamps_cols(lamps);
    answer.flips = calloc(answer.cols, sizeof *answer.flips);
    lightsout_status status = answer.flips
                                  ? lightsout_lamps_solve(lamps, answer.presses, &answer.lit_rows,
                                                          answer.flips, args->error)
                                  : io_out_of_memory(args->error);
    int code = status == LIGHTSOUT_OK ? report(args, &answer) : cli_fail_with(NULL, args->error);
    free(answer.flips);
    lightsout_lamps_free(lamps);
    return code;
}

const cli_command cli_lamps_command = {
    .name = "lamps",
    .usage = "[FILE]",
    .summary = N_("Flip columns exactly P times, so that the most rows are fully lit"),
    .details = N_("FILE is a board, or the input of BOJ 1034, which holds P.\n"
                  "Example: lightsout lamps --presses 1 --board 01/10/10"),
    .options = {lamps_options},
    .max_operands = 1,
    .run = run,
};
