#include "cli/commands.h"

static const cli_command *const commands[] = {
    &cli_solve_command,
    &cli_verify_command,
    &cli_convert_command,
    &cli_lamps_command,
    &cli_analyze_command,
    &cli_sequence_command,
    &cli_explain_command,
    &cli_generate_command,
    &cli_play_command,
    &cli_judge_command,
    NULL,
};

const cli_command cli_program = {
    .name = "lightsout",
    .summary = N_("The proven fewest presses for switch puzzles, or why there are none"),
    .details = N_("Exit codes: 0 answered; 1 impossible, or wrong; 2 bad usage or input; "
                  "3 stopped before a proof."),
    .subcommands = commands,
};
