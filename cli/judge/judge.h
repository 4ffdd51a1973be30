/* The subcommands of `judge`, and what they share. */
#ifndef CLI_JUDGE_H
#define CLI_JUDGE_H

#include "cli/common/command.h"
#include "cli/common/prose.h"
#include "judge/problems/answer.h"

#include <jansson.h>

enum { CLI_JUDGE_INDENT = 2 };

extern const cli_command cli_judge_list_command;
extern const cli_command cli_judge_show_command;
extern const cli_command cli_judge_solve_command;
extern const cli_command cli_judge_test_command;
extern const cli_command cli_judge_gen_command;
extern const cli_command cli_judge_validate_command;
extern const cli_command cli_judge_check_command;

/* The problem that the first operand names. Complains and gives NULL if there is none. */
const judge_problem *cli_judge_problem(const cli_args *args);
/* Reads and solves a file, without complaining. `text`, unless NULL, gets its bytes. */
lightsout_status cli_judge_load(const cli_args *args, const judge_problem *problem,
                                const char *path, bool strict, judge_input *input,
                                judge_text *text);

/* An object with "format" and "problem". */
json_t *cli_judge_json(const judge_problem *problem);
/* A string of the first `most` bytes, whatever they are. */
json_t *cli_judge_json_text(const judge_text *text, size_t most);

/* Prints up to `most` lines of a text under a title, indented, cut to fit and made harmless. */
void cli_judge_print_block(const char *title, const judge_text *text, size_t most);

/* Writes NAME.in and its answer beside it. Files that are there with other contents stay, unless
 * `force`. Complains and gives false on failure. */
bool cli_judge_save(const cli_args *args, const char *folder, const char *name,
                    const char *answer_extension, const judge_input *solved, bool force);

#endif
