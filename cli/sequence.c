/* Integer sequences over the n x n boards, in the form of an OEIS b-file. */
#include "cli/commands.h"
#include "cli/common/solver.h"
#include "io/failure.h"
#include "io/json_out.h"

#include <string.h>

static const cli_option shape_options[] = {
    {"states", 0, "K", N_("each light has K states (default 2)")},
    {"pattern", 0, "P",
     N_("what a press changes, plus by default: a stencil such as 010/111/010, or a name")},
    {"wrap", 0, NULL, N_("join the opposite edges of each board")},
    {0},
};

typedef struct {
    const cli_args *args;
    lightsout_solver *solver;
    lightsout_reader *reader;
} sequence;

/* Gives one term, or LIGHTSOUT_STOPPED where it could not be proven. */
typedef lightsout_status (*term_fn)(const sequence *self, size_t side, int64_t *value);

static lightsout_status make_board(const sequence *self, size_t side, lightsout_puzzle **puzzle) {
    lightsout_error *error = self->args->error;
    char size[24];
    snprintf(size, sizeof size, "%zu", side);
    lightsout_status status = lightsout_reader_set(self->reader, "size", size, error);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_reader_open(self->reader, NULL, 0, error);
    }
    return status == LIGHTSOUT_OK ? lightsout_reader_next(self->reader, puzzle, error) : status;
}

static lightsout_status analyzed_nullity(const sequence *self, size_t side, int64_t *value) {
    lightsout_error *error = self->args->error;
    lightsout_puzzle *puzzle = NULL;
    lightsout_analysis *analysis = NULL;
    lightsout_status status = make_board(self, side, &puzzle);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_analyze(self->solver, puzzle, &analysis, error);
    }
    if (status == LIGHTSOUT_OK) {
        *value = lightsout_analysis_nullity(analysis);
    }
    lightsout_analysis_free(analysis);
    lightsout_puzzle_free(puzzle);
    if (status == LIGHTSOUT_OK && *value < 0) {
        return IO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a nullity needs a prime number of states; analyze counts the solutions "
                       "for any number");
    }
    return status;
}

static lightsout_status nullity_term(const sequence *self, size_t side, int64_t *value) {
    size_t rows = 0;
    size_t cols = 0;
    if (!lightsout_reader_is_plain(self->reader, &rows, &cols)) {
        return analyzed_nullity(self, side, value);
    }
    size_t nullity = 0;
    lightsout_status status =
        lightsout_plain_nullity(self->solver, side, side, &nullity, self->args->error);
    *value = (int64_t)nullity;
    return status;
}

static lightsout_status fewest_term(const sequence *self, size_t side, int64_t *value) {
    lightsout_puzzle *puzzle = NULL;
    lightsout_result *result = NULL;
    lightsout_status status = make_board(self, side, &puzzle);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_solve(self->solver, puzzle, &result, self->args->error);
    }
    if (status == LIGHTSOUT_OK) {
        lightsout_outcome outcome = lightsout_result_outcome(result);
        *value = outcome == LIGHTSOUT_OPTIMAL ? (int64_t)lightsout_result_cost(result) : -1;
        if (outcome == LIGHTSOUT_FEASIBLE || outcome == LIGHTSOUT_UNKNOWN) {
            status = LIGHTSOUT_STOPPED;
        }
    }
    lightsout_result_free(result);
    lightsout_puzzle_free(puzzle);
    return status;
}

static bool print_term(const cli_args *args, const char *name, size_t side, int64_t value) {
    if (cli_given(args, "json")) {
        return io_write_json(stdout, json_pack("{sisIsI}", "format", 1, "n", (json_int_t)side, name,
                                               (json_int_t)value));
    }
    printf("%zu %lld\n", side, (long long)value);
    return true;
}

static int print_terms(const sequence *self, const char *name, term_fn term, size_t first,
                       size_t last) {
    for (size_t side = first; side <= last; side++) {
        int64_t value = 0;
        lightsout_status status = cli_interrupted() ? LIGHTSOUT_STOPPED : term(self, side, &value);
        cli_progress_clear();
        if (status == LIGHTSOUT_STOPPED) {
            cli_fail(cli_interrupted() ? _("stopped before the term for n = %zu")
                                       : _("the term for n = %zu could not be proven; a longer "
                                           "--time-limit may do it"),
                     side);
            return CLI_STOPPED;
        }
        if (status != LIGHTSOUT_OK) {
            return cli_fail_with(NULL, self->args->error);
        }
        if (!print_term(self->args, name, side, value)) {
            return cli_out_of_memory();
        }
        if (fflush(stdout) != 0) {
            break; /* reported when the command ends */
        }
    }
    return CLI_ANSWERED;
}

static bool set_shape(const sequence *self) {
    for (const cli_option *option = shape_options; option->name; option++) {
        const char *value = cli_value(self->args, option->name);
        if (value && lightsout_reader_set(self->reader, option->name, value, self->args->error) !=
                         LIGHTSOUT_OK) {
            cli_fail_with(NULL, self->args->error);
            return false;
        }
    }
    return true;
}

static int run(const cli_args *args) {
    const char *name = cli_operand(args, 0);
    bool fewest = strcmp(name, "fewest") == 0;
    uint64_t first = 0;
    uint64_t last = 0;
    if (!fewest && strcmp(name, "nullity") != 0) {
        return cli_fail(_("unknown sequence '%s': use nullity or fewest"), name);
    }
    if (!cli_parse_range(cli_operand(args, 1), 1, INT32_MAX, &first, &last)) {
        return cli_fail(_("'%s' is not a range: write A..B, with 1 <= A <= B < 2^31"),
                        cli_operand(args, 1));
    }
    sequence self = {args, cli_solver_open(args), lightsout_reader_new()};
    int code = CLI_FAILED;
    if (self.solver && !self.reader) {
        cli_out_of_memory();
    } else if (self.solver && set_shape(&self)) {
        code = print_terms(&self, name, fewest ? fewest_term : nullity_term, (size_t)first,
                           (size_t)last);
    }
    lightsout_reader_free(self.reader);
    cli_solver_close(self.solver);
    return code;
}

const cli_command cli_sequence_command = {
    .name = "sequence",
    .usage = "nullity|fewest A..B",
    .summary = N_("The nullity or the fewest presses of each n x n board in a range"),
    .details = N_("fewest starts from all on, gives -1 for an impossible board, and stops before\n"
                  "a term that it cannot prove.\n"
                  "Example: lightsout sequence nullity 1..100"),
    .options = {shape_options, cli_solver_options},
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
