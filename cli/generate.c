#include "cli/generate.h"

#include "cli/commands.h"
#include "cli/common/input.h"
#include "cli/common/solver.h"
#include "io/json_out.h"
#include "io/shape.h"

#include <string.h>

const cli_option cli_level_options[] = {
    {"par", 0, "P", N_("the fewest presses that a level needs (default: a moderate number)")},
    {"seed", 0, "S", N_("a whole number; the same seed gives the same levels")},
    {"symmetry", 0, "left-right|top-bottom|both|diagonal|half-turn|quarter-turn|full",
     N_("make symmetric levels")},
    {0},
};

static const cli_option count_options[] = {
    {"levels", 0, "N", N_("make N different levels (default 1)")},
    {0},
};

static lightsout_puzzle *read_shape(const cli_args *args, const char *path) {
    if (path) {
        return cli_read_puzzle(args, path);
    }
    cli_args shaped = *args;
    if (!cli_given(args, "size") && !cli_given(args, "board") && !cli_given(args, "preset")) {
        for (size_t i = 0; i < shaped.option_count; i++) {
            shaped.values[i] = strcmp(args->options[i]->name, "size") == 0 ? "5" : args->values[i];
        }
    }
    lightsout_puzzle *puzzle = NULL;
    cli_input *input = cli_input_from_options(&shaped);
    if (input) {
        cli_input_next(input, &puzzle);
    }
    cli_input_close(input);
    return puzzle;
}

lightsout_generator *cli_generator_open(const cli_args *args, const char *path, uint64_t seed) {
    uint64_t par = UINT64_MAX;
    if (!cli_number(args, "par", 0, INT64_MAX, &par) ||
        !cli_number(args, "seed", 0, UINT64_MAX, &seed)) {
        return NULL;
    }
    lightsout_puzzle *puzzle = read_shape(args, path);
    lightsout_generator *generator = NULL;
    if (puzzle && lightsout_generator_new(puzzle, par == UINT64_MAX ? -1 : (int64_t)par, seed,
                                          cli_value(args, "symmetry"), &generator,
                                          args->error) != LIGHTSOUT_OK) {
        cli_fail_with(NULL, args->error);
    }
    lightsout_puzzle_free(puzzle);
    return generator;
}

static bool has_traits_or_labels(const lightsout_puzzle *level) {
    io_shape shape = io_shape_of(level);
    bool found = io_is_mechanism(level) || shape.cylinder || shape.layer_rows > 0 ||
                 lightsout_puzzle_trait(level, LIGHTSOUT_BOTH_WAYS, LIGHTSOUT_EVERY) != 0;
    for (lightsout_labelled kind = 0; kind <= LIGHTSOUT_BUTTON_LABEL; kind++) {
        found = found || io_widest_label(level, kind) > 0;
    }
    return found;
}

/* Board text carries no rules, so it serves only where they are all the defaults. Left out too are
 * the shapes whose text could be read as a size line and a board, or as one board spaced out. */
static bool text_is_enough(const lightsout_puzzle *level) {
    size_t rows = lightsout_puzzle_rows(level);
    size_t cols = lightsout_puzzle_cols(level);
    bool plain = lightsout_puzzle_is_grid(level) && lightsout_puzzle_states(level) == 2 &&
                 strcmp(lightsout_puzzle_pattern(level), "plus") == 0 &&
                 !lightsout_puzzle_wrap(level) && !lightsout_puzzle_same(level) && rows > 1 &&
                 cols > 1 && rows != cols + 1 && !has_traits_or_labels(level);
    for (int layer = LIGHTSOUT_TARGET; plain && layer <= LIGHTSOUT_LOCKED; layer++) {
        plain = !lightsout_puzzle_uses(level, (lightsout_layer)layer);
    }
    for (size_t button = 0; plain && button < rows * cols; button++) {
        plain = lightsout_puzzle_cost(level, button) == 1;
    }
    return plain;
}

static void print_board(const lightsout_puzzle *level) {
    for (size_t cell = 0; cell < lightsout_puzzle_lights(level); cell++) {
        uint8_t state = 0;
        lightsout_puzzle_get(level, LIGHTSOUT_START, cell, 1, &state);
        putchar('0' + state);
        if ((cell + 1) % lightsout_puzzle_cols(level) == 0) {
            putchar('\n');
        }
    }
}

static int report_shortfall(const cli_args *args, lightsout_status status, unsigned long long made,
                            unsigned long long wanted) {
    fflush(stdout);
    if (status == LIGHTSOUT_OK) {
        return cli_fail(P_("only %llu such level exists, not %llu; it has been printed",
                           "only %llu such levels exist, not %llu; all have been printed", made),
                        made, wanted);
    }
    if (status != LIGHTSOUT_STOPPED) {
        return cli_fail_with(NULL, args->error);
    }
    cli_fail(cli_interrupted()
                 ? _("interrupted after %llu of %llu levels")
                 : _("the time limit ended the search after %llu of %llu levels; such levels are "
                     "rare or do not exist, so try another --par or a longer --time-limit"),
             made, wanted);
    return CLI_STOPPED;
}

static int print_levels(const cli_args *args, lightsout_generator *generator,
                        lightsout_solver *solver, uint64_t wanted) {
    bool as_text = false;
    for (uint64_t made = 0; made < wanted && !ferror(stdout); made++) {
        lightsout_puzzle *level = NULL;
        lightsout_status status = lightsout_generator_next(generator, solver, &level, args->error);
        cli_progress_clear();
        if (!level) {
            return report_shortfall(args, status, made, wanted);
        }
        as_text = made > 0 ? as_text : !cli_given(args, "json") && text_is_enough(level);
        if (as_text) {
            fputs(made > 0 ? "\n" : "", stdout);
            print_board(level);
        } else {
            status = lightsout_puzzle_write(level, "json", io_write_text, stdout, args->error);
        }
        lightsout_puzzle_free(level);
        if (status != LIGHTSOUT_OK) {
            return cli_fail_with(NULL, args->error);
        }
    }
    return CLI_ANSWERED;
}

static int run(const cli_args *args) {
    uint64_t wanted = 1;
    if (!cli_number(args, "levels", 1, INT64_MAX, &wanted)) {
        return CLI_FAILED;
    }
    lightsout_generator *generator = cli_generator_open(args, cli_operand(args, 0), 0);
    lightsout_solver *solver = generator ? cli_solver_open(args) : NULL;
    int code = solver ? print_levels(args, generator, solver, wanted) : CLI_FAILED;
    cli_solver_close(solver);
    lightsout_generator_free(generator);
    return code;
}

const cli_command cli_generate_command = {
    .name = "generate",
    .usage = "[FILE]",
    .summary = N_("Levels with a proven par"),
    .details = N_("Levels follow the rules of FILE and the puzzle options; the default is 5x5.\n"
                  "Standard input is read only if FILE is -.\n"
                  "Plain boards are printed as text, and all others as JSON, which keeps their "
                  "rules.\nThe time limit is for each level.\n"
                  "Example: lightsout generate --par 8 --levels 10 --seed 1 | lightsout play"),
    .options = {cli_puzzle_options, cli_level_options, count_options, cli_solver_options},
    .max_operands = 1,
    .run = run,
};
