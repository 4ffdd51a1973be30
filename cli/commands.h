/* The commands, and the program that lists them. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/common/command.h"

extern const cli_command cli_solve_command;
extern const cli_command cli_verify_command;
extern const cli_command cli_convert_command;
extern const cli_command cli_lamps_command;
extern const cli_command cli_analyze_command;
extern const cli_command cli_sequence_command;
extern const cli_command cli_explain_command;
extern const cli_command cli_generate_command;
extern const cli_command cli_play_command;
extern const cli_command cli_judge_command;

extern const cli_command cli_program;

#endif
