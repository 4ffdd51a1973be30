#include "io/system/system.h"
#include "judge/system/posix/posix.h"

#include <libproc.h>
#include <mach/mach_time.h>
#include <stdlib.h>
#include <unistd.h>

unsigned judge_cores(void) {
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

/* A process that has ended has no task, so it is not visited. */
void judge_each_process(void (*visit)(void *user, const judge_process *process), void *user) {
    enum { NEWCOMERS = 256 };
    mach_timebase_info_data_t tick;
    mach_timebase_info(&tick);
    int room = proc_listallpids(NULL, 0) + NEWCOMERS;
    pid_t *pids = judge_zeroed((size_t)room, sizeof *pids);
    int count = proc_listallpids(pids, room * (int)sizeof *pids);
    for (int i = 0; i < count; i++) {
        struct proc_taskallinfo about;
        if (proc_pidinfo(pids[i], PROC_PIDTASKALLINFO, 0, &about, sizeof about) == sizeof about) {
            uint64_t ticks = about.ptinfo.pti_total_user + about.ptinfo.pti_total_system;
            visit(user, &(judge_process){.pid = pids[i],
                                         .parent = (pid_t)about.pbsd.pbi_ppid,
                                         .group = (pid_t)about.pbsd.pbi_pgid,
                                         .wants_cpu = about.ptinfo.pti_numrunning > 0,
                                         .seconds = (double)ticks * tick.numer / tick.denom * 1e-9,
                                         .resident_bytes = about.ptinfo.pti_resident_size});
        }
    }
    free(pids);
}

void judge_adopt_orphans(void) {
}

bool judge_close_from(int first) {
    (void)first;
    return false;
}

int judge_memory_file(void) {
    return io_os_nameless_file();
}

uint64_t judge_peak_bytes(const struct rusage *usage) {
    return (uint64_t)usage->ru_maxrss;
}
