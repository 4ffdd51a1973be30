#include "cli/generate/generator.h"

#include "cli/common/input.h"

#include <string.h>

const cli_option cli_level_options[] = {
    {"par", 0, "P|A..B",
     N_("the fewest presses that a level needs, or a rising range (default: a moderate number)")},
    {"seed", 0, "S", N_("a whole number; the same seed gives the same levels")},
    {"symmetry", 0, "left-right|top-bottom|both|diagonal|half-turn|quarter-turn|full",
     N_("make symmetric levels")},
    {0},
};

static bool read_pars(const cli_args *args, cli_par_range *pars) {
    const char *text = cli_value(args, "par");
    if (!text || !strstr(text, "..")) {
        uint64_t par = UINT64_MAX;
        bool good = cli_number(args, "par", 0, INT64_MAX, &par);
        pars->first = pars->last = par == UINT64_MAX ? -1 : (int64_t)par;
        return good;
    }
    uint64_t first = 0;
    uint64_t last = 0;
    if (!cli_parse_range(text, 0, INT64_MAX, &first, &last)) {
        cli_fail(_("--par takes a rising range of whole numbers, such as 3..15, not '%s'"), text);
        return false;
    }
    *pars = (cli_par_range){(int64_t)first, (int64_t)last};
    return true;
}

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

lightsout_generator *cli_generator_open(const cli_args *args, const char *path, uint64_t seed,
                                        cli_par_range *pars) {
    if (!read_pars(args, pars) || !cli_number(args, "seed", 0, UINT64_MAX, &seed)) {
        return NULL;
    }
    lightsout_puzzle *puzzle = read_shape(args, path);
    lightsout_generator *generator = NULL;
    if (puzzle && lightsout_generator_new(puzzle, pars->first, seed, cli_value(args, "symmetry"),
                                          &generator, args->error) != LIGHTSOUT_OK) {
        cli_fail_with(NULL, args->error);
    }
    lightsout_puzzle_free(puzzle);
    return generator;
}
