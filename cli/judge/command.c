#include "cli/commands.h"
#include "cli/judge/judge.h"

static const cli_command *const subcommands[] = {
    &cli_judge_list_command,  &cli_judge_show_command,
    &cli_judge_solve_command, &cli_judge_test_command,
    &cli_judge_gen_command,   &cli_judge_validate_command,
    &cli_judge_check_command, NULL,
};

const cli_command cli_judge_command = {
    .name = "judge",
    .summary = N_("Contest problems, offline"),
    .details = N_("The names of judges only say which problem is meant. This project is not "
                  "affiliated with any of them, and its descriptions and tests are its own."),
    .subcommands = subcommands,
};
