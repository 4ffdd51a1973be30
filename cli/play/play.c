#include "cli/commands.h"
#include "cli/common/input.h"
#include "cli/common/solver.h"
#include "cli/generate/generator.h"
#include "cli/play/session.h"
#include "cli/play/terminal.h"
#include "io/system/system.h"

#include <stdlib.h>
#include <time.h>

/* A player will not wait a minute for a par or a hint. */
static const double PATIENCE_SECONDS = 3;

static bool has_board(const cli_args *args) {
    return cli_operand(args, 0) || cli_given(args, "board") || io_os_kind(NULL) == IO_ORDINARY ||
           io_os_kind(NULL) == IO_PIPE;
}

static int check_pack(const play_session *session) {
    if (session->level_count == 0) {
        return cli_fail("%s", _("the input has no level to play"));
    }
    bool bare_rows = session->level_count > 1;
    for (size_t i = 0; bare_rows && i < session->level_count; i++) {
        const lightsout_puzzle *level = session->levels[i].puzzle;
        bare_rows =
            lightsout_puzzle_is_grid(level) && lightsout_puzzle_rows(level) == 1 &&
            lightsout_puzzle_cols(level) == lightsout_puzzle_cols(session->levels[0].puzzle) &&
            lightsout_puzzle_par(level) < 0 && !lightsout_puzzle_name(level);
    }
    return bare_rows ? cli_fail(_("this could be one board or %zu levels of one row each; remove "
                                  "the blank lines, or give the levels as JSON with names"),
                                session->level_count)
                     : CLI_ANSWERED;
}

static int read_pack(const cli_args *args, play_session *session) {
    for (const cli_option *option = cli_level_options; option->name; option++) {
        if (cli_given(args, option->name)) {
            return cli_fail(_("--%s is for generated levels, but a board was given too"),
                            option->name);
        }
    }
    const char *path = cli_operand(args, 0);
    bool inline_board = cli_given(args, "board");
    cli_input *input = cli_input_open(args, path || inline_board ? path : "-", true);
    int code = input ? CLI_ANSWERED : CLI_FAILED;
    for (bool more = true; more && code == CLI_ANSWERED;) {
        lightsout_puzzle *level = NULL;
        if (!cli_input_next(input, &level)) {
            code = CLI_FAILED;
        } else if (level && play_add_level(session, level) != LIGHTSOUT_OK) {
            code = cli_fail_with(NULL, args->error);
        }
        more = level != NULL;
    }
    cli_input_close(input);
    return code == CLI_ANSWERED ? check_pack(session) : code;
}

static int generate_first(const cli_args *args, play_session *session) {
    session->generator = cli_generator_open(
        args, NULL, (uint64_t)time(NULL) << 30 ^ (uint64_t)clock(), &session->pars);
    if (!session->generator) {
        return CLI_FAILED;
    }
    lightsout_puzzle *level = NULL;
    lightsout_status status =
        lightsout_generator_next(session->generator, session->solver, &level, args->error);
    cli_progress_clear();
    if (status == LIGHTSOUT_STOPPED) {
        cli_fail("%s", _("stopped before a level was found; try another --par"));
        return CLI_STOPPED;
    }
    status = status == LIGHTSOUT_OK ? play_add_level(session, level) : status;
    return status == LIGHTSOUT_OK ? CLI_ANSWERED : cli_fail_with(NULL, args->error);
}

static int print_tally(const cli_args *args, const play_session *session) {
    size_t won = 0;
    for (size_t i = 0; i < session->level_count; i++) {
        won += session->levels[i].won;
    }
    if (cli_given(args, "json")) {
        return cli_print_json(json_pack("{s:i,s:I,s:I}", "format", 1, "levels",
                                        (json_int_t)session->level_count, "solved",
                                        (json_int_t)won),
                              CLI_ANSWERED);
    }
    printf(_("Levels solved: %zu of %zu\n"), won, session->level_count);
    return CLI_ANSWERED;
}

static int play(const cli_args *args, play_session *session) {
    if (!play_terminal_open()) {
        return CLI_FAILED;
    }
    if (!cli_given(args, "time-limit")) {
        lightsout_solver_set_time_limit(session->solver, PATIENCE_SECONDS);
    }
    lightsout_status status = play_run(session);
    play_terminal_close();
    return status == LIGHTSOUT_OK ? print_tally(args, session) : cli_fail_with(NULL, args->error);
}

static int run(const cli_args *args) {
    play_session session = {.error = args->error, .solver = cli_solver_open(args)};
    int code = !session.solver   ? CLI_FAILED
               : has_board(args) ? read_pack(args, &session)
                                 : generate_first(args, &session);
    if (code == CLI_ANSWERED) {
        code = cli_interrupted() ? CLI_STOPPED : play(args, &session);
    }
    play_game_release(&session.game);
    for (size_t i = 0; i < session.level_count; i++) {
        lightsout_puzzle_free(session.levels[i].puzzle);
    }
    free(session.levels);
    lightsout_generator_free(session.generator);
    cli_solver_close(session.solver);
    return code;
}

const cli_command cli_play_command = {
    .name = "play",
    .usage = "[FILE]",
    .summary = N_("The game in a terminal"),
    .details = N_("Plays the levels in FILE, or piped in. With no board, it makes new ones.\n"
                  "Arrows or w, a, s, d move; space or a click presses; b presses backwards;\n"
                  "h gives a hint; u undoes; r restarts; n and p change level; q quits.\n"
                  "A search stops after 3 seconds, unless --time-limit is given.\n"
                  "Example: lightsout play --preset merlin --par 4"),
    .options = {cli_puzzle_options, cli_level_options, cli_solver_options},
    .max_operands = 1,
    .run = run,
};
