/* The keeper's own side: it starts the program, watches it, and clears up after it. */
#ifndef JUDGE_RUN_SUPERVISE_H
#define JUDGE_RUN_SUPERVISE_H

#include "judge/run/keeper.h"

/* The judge sends one of these bytes, and gets a judge_run back for each start. */
enum { JUDGE_ORDER_START = 'S', JUDGE_ORDER_CANCEL = 'C' };

/* For a process that has just been forked. It serves until the socket closes. */
_Noreturn void judge_supervise(const judge_command *command, int socket, const int streams[3]);

#endif
