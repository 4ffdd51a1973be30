#include "cli/commands.h"
#include "cli/dispatch.h"

#pragma weak cli_verify_command
#pragma weak cli_lamps_command
#pragma weak cli_analyze_command
#pragma weak cli_sequence_command
#pragma weak cli_explain_command
#pragma weak cli_generate_command
#pragma weak cli_play_command
#pragma weak cli_judge_command

int main(int argc, char **argv) {
    const cli_command *all[] = {
        &cli_solve_command,    &cli_verify_command,   &cli_lamps_command,
        &cli_analyze_command,  &cli_sequence_command, &cli_explain_command,
        &cli_generate_command, &cli_play_command,     &cli_judge_command,
    };
    const cli_command *commands[10] = {0};
    for (size_t i = 0, count = 0; i < 9; i++) {
        if (all[i]) {
            commands[count++] = all[i];
        }
    }
    const cli_command program = {
        .name = "lightsout",
        .summary = N_("The proven fewest presses for switch puzzles, or why there are none"),
        .details = N_("Exit codes: 0 answered; 1 impossible, or wrong; 2 bad usage or input; "
                      "3 stopped before a proof."),
        .subcommands = commands,
    };
    return cli_dispatch(&program, argc, argv);
}
