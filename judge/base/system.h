/* What the judge asks of Linux: the clock, the cores, signals, processes and a scratch folder. */
#ifndef JUDGE_BASE_SYSTEM_H
#define JUDGE_BASE_SYSTEM_H

#include "lightsout.h"

#include <sys/types.h>

double judge_now(void);
unsigned judge_cores(void);

/* Between these calls, Ctrl-C and other requests to end only set a flag, so that the judge can
 * clear up. */
void judge_catch_signals(void);
void judge_release_signals(void);
bool judge_interrupted(void);

typedef struct {
    pid_t pid, parent, group;
    char state;     /* R running, D on a disk, Z ended, and so on */
    double seconds; /* of CPU, with that of the children that it has waited for */
    uint64_t resident_bytes;
} judge_process;

void judge_each_process(void (*visit)(void *user, const judge_process *process), void *user);

/* There is one scratch folder at a time. It is also removed if the process exits. */
lightsout_status judge_scratch_open(const char **path, lightsout_error *error);
void judge_scratch_remove(void);

#endif
