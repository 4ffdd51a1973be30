/* generate: a pack of levels. */
#include "cli/commands.h"
#include "cli/common/output.h"
#include "cli/common/solver.h"
#include "cli/generate/generator.h"
#include "cli/generate/level.h"
#include "io/failure.h"

static const cli_option pack_options[] = {
    {"levels", 0, "N", N_("make N different levels (default: one for each par)")},
    {"unique", 0, NULL, N_("only levels that have one cheapest solution")},
    {"distinct", 0, NULL, N_("no level that is another turned or mirrored")},
    {"solutions", 0, NULL, N_("give each level its solution, in JSON")},
    {"output", 'o', "FILE", N_("write there, and not to standard output")},
    {0},
};

typedef struct {
    const cli_args *args;
    const char *path; /* -o, or NULL */
    FILE *stream;
    lightsout_generator *generator;
    lightsout_solver *solver;
    cli_par_range pars;
    uint64_t wanted;
    uint64_t made;
    bool as_text;
    int64_t par;
    uint64_t made_at_par;
    uint64_t carried; /* the part of a step in the par that is still owed */
} level_pack;

/* Where there are levels for all the pars, each gets an equal share. Otherwise the steps between
 * them are equal. Both ways, the pack starts on the first par and ends on the last. */
static void raise_par(level_pack *pack) {
    uint64_t rise = (uint64_t)(pack->pars.last - pack->pars.first);
    bool has_all = pack->wanted > rise;
    uint64_t run = pack->wanted - !has_all;
    pack->carried += (rise + has_all) % run;
    uint64_t step = (rise + has_all) / run + pack->carried / run;
    pack->carried %= run;
    pack->par += (int64_t)step;
    pack->made_at_par = step > 0 ? 0 : pack->made_at_par;
}

static int report_shortfall(const level_pack *pack, lightsout_status status) {
    unsigned long long made = pack->made;
    unsigned long long wanted = pack->wanted;
    fflush(stdout);
    if (status == LIGHTSOUT_OK && (pack->path || pack->pars.first < pack->pars.last)) {
        return cli_fail(_("the levels ran out after %llu of %llu, of which the last par has only "
                          "%llu; ask for fewer, or for other pars"),
                        made, wanted, (unsigned long long)pack->made_at_par);
    }
    if (status == LIGHTSOUT_OK) {
        return cli_fail(P_("only %llu such level exists, not %llu; it has been printed",
                           "only %llu such levels exist, not %llu; all have been printed", made),
                        made, wanted);
    }
    if (status != LIGHTSOUT_STOPPED) {
        return cli_fail_with(NULL, pack->args->error);
    }
    cli_fail(cli_interrupted()
                 ? _("interrupted after %llu of %llu levels")
                 : _("the time limit ended the search after %llu of %llu levels; such levels are "
                     "rare or do not exist, so try another --par or a longer --time-limit"),
             made, wanted);
    return CLI_STOPPED;
}

static lightsout_status write_level(level_pack *pack, const lightsout_puzzle *level) {
    const cli_args *args = pack->args;
    if (pack->made == 0) {
        pack->as_text = !cli_given(args, "json") && !cli_given(args, "solutions") &&
                        !(pack->path && io_has_extension(pack->path, ".json")) &&
                        cli_text_is_enough(level);
    }
    if (pack->as_text) {
        fputs(pack->made > 0 ? "\n" : "", pack->stream);
        cli_write_level_text(pack->stream, level);
        return LIGHTSOUT_OK;
    }
    lightsout_result *answer = NULL;
    if (cli_given(args, "solutions")) {
        IO_CHECK(lightsout_solve(pack->solver, level, &answer, args->error));
        cli_progress_clear();
    }
    lightsout_status status = answer && !lightsout_result_ties_settled(answer)
                                  ? LIGHTSOUT_STOPPED
                                  : cli_write_level_json(pack->stream, level, answer, args->error);
    lightsout_result_free(answer);
    return status;
}

/* `added` stays false where the levels have run out. */
static lightsout_status add_level(level_pack *pack, bool *added) {
    lightsout_error *error = pack->args->error;
    if (pack->made > 0 && pack->par < pack->pars.last) {
        raise_par(pack);
        IO_CHECK(lightsout_generator_set(pack->generator, LIGHTSOUT_LEVEL_PAR, pack->par, error));
    }
    lightsout_puzzle *level = NULL;
    lightsout_status status =
        lightsout_generator_next(pack->generator, pack->solver, &level, error);
    cli_progress_clear();
    status = level ? write_level(pack, level) : status;
    *added = level && status == LIGHTSOUT_OK;
    lightsout_puzzle_free(level);
    return status;
}

static int fill_pack(level_pack *pack) {
    const cli_args *args = pack->args;
    pack->par = pack->pars.first;
    pack->wanted = pack->wanted ? pack->wanted : (uint64_t)(pack->pars.last - pack->par) + 1;
    if (lightsout_generator_set(pack->generator, LIGHTSOUT_LEVEL_UNIQUE, cli_given(args, "unique"),
                                args->error) != LIGHTSOUT_OK ||
        lightsout_generator_set(pack->generator, LIGHTSOUT_LEVEL_DISTINCT,
                                cli_given(args, "distinct"), args->error) != LIGHTSOUT_OK) {
        return cli_fail_with(NULL, args->error);
    }
    for (; pack->made < pack->wanted && !ferror(pack->stream); pack->made++, pack->made_at_par++) {
        bool added = false;
        lightsout_status status = add_level(pack, &added);
        if (!added) {
            return report_shortfall(pack, status);
        }
    }
    return CLI_ANSWERED;
}

static int run(const cli_args *args) {
    level_pack pack = {.args = args, .path = cli_value(args, "output")};
    io_output output = {0};
    if (!cli_number(args, "levels", 1, INT64_MAX, &pack.wanted) ||
        !(pack.stream = cli_open_output(args, &output))) {
        return CLI_FAILED;
    }
    pack.generator = cli_generator_open(args, cli_operand(args, 0), 0, &pack.pars);
    pack.solver = pack.generator ? cli_solver_open(args) : NULL;
    int code = pack.solver ? fill_pack(&pack) : CLI_FAILED;
    cli_solver_close(pack.solver);
    lightsout_generator_free(pack.generator);
    /* A file with levels missing would pass for the whole pack. */
    if (pack.path && code != CLI_ANSWERED && pack.made > 0) {
        cli_fail(_("%s: not written, because the pack is not whole"), pack.path);
    }
    return cli_close_output(args, &output, code == CLI_ANSWERED, code);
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
    .options = {cli_puzzle_options, cli_level_options, pack_options, cli_solver_options},
    .max_operands = 1,
    .run = run,
};
