/* What the files of the Linux port share. */
#ifndef JUDGE_SYSTEM_LINUX_H
#define JUDGE_SYSTEM_LINUX_H

#include "judge/system/system.h"

#include <sys/types.h>

typedef struct {
    pid_t pid, parent, group;
    char state;     /* R running, D waiting for a disk, Z ended, and so on */
    double seconds; /* of CPU, with that of the children that it has waited for */
    uint64_t resident_bytes;
} judge_process;

void judge_each_process(void (*visit)(void *user, const judge_process *process), void *user);

/* The judge sends a keeper one of these bytes, and gets a judge_run back for each start. */
enum { JUDGE_ORDER_START = 'S', JUDGE_ORDER_CANCEL = 'C' };

/* The keeper's main loop, for a process just forked. It serves until the socket closes. */
_Noreturn void judge_supervise(const judge_command *command, int socket, const int streams[3]);

#endif
