/* What the files of the POSIX port share. */
#ifndef JUDGE_SYSTEM_POSIX_H
#define JUDGE_SYSTEM_POSIX_H

#include "judge/system/system.h"

#include <errno.h>
#include <sys/resource.h>
#include <sys/types.h>

/* Sets `result` from a call that a signal may interrupt. */
#define JUDGE_RETRY(result, call)                                                                  \
    do {                                                                                           \
        (result) = (call);                                                                         \
    } while ((result) < 0 && errno == EINTR)

/* The judge sends a keeper one of these bytes, and gets a judge_run back for each start. */
enum { JUDGE_ORDER_START = 'S', JUDGE_ORDER_CANCEL = 'C' };

/* The keeper's main loop, for a process just forked. It serves until the socket closes. */
_Noreturn void judge_supervise(const judge_command *command, int socket, const int streams[3]);

/* ---- What POSIX leaves to each kernel: linux.c and macos.c ---- */

typedef struct {
    pid_t pid, parent, group;
    bool ended;
    bool wants_cpu; /* running, or waiting for a core or a disk */
    double seconds; /* of CPU, with that of the children that it has waited for where known */
    uint64_t resident_bytes;
} judge_process;

void judge_each_process(void (*visit)(void *user, const judge_process *process), void *user);
/* Makes this process the parent of its descendants' orphans, where the kernel can. */
void judge_adopt_orphans(void);
/* False where the kernel has no call for it. */
bool judge_close_from(int first);
int judge_memory_file(void);
uint64_t judge_peak_bytes(const struct rusage *usage);

#endif
