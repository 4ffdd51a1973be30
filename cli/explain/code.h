/* `explain --code`. */
#ifndef CLI_EXPLAIN_CODE_H
#define CLI_EXPLAIN_CODE_H

#include "cli/common/messages.h"
#include "judge/problems/problem.h"

/* Prints the program, or says which there are. `problem` may be NULL. Gives the exit code. */
int cli_explain_code(const judge_problem *problem, const char *language);
/* Says how to get the problem's program, where it has one. */
void cli_offer_code(const judge_problem *problem);

#endif
