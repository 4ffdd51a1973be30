#include "judge/system/posix/posix.h"

#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

unsigned judge_cores(void) {
    cpu_set_t set;
    return sched_getaffinity(0, sizeof set, &set) == 0 ? (unsigned)CPU_COUNT(&set) : 1;
}

/* The fields of /proc/PID/stat, numbered as in proc(5). */
enum { PARENT = 4, GROUP = 5, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT = 24 };

static bool read_process(int folder, const char *name, judge_process *process) {
    char line[1024];
    snprintf(line, sizeof line, "%s/stat", name);
    int file = openat(folder, line, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    ssize_t size = read(file, line, sizeof line - 1);
    close(file);
    line[size > 0 ? size : 0] = '\0';
    char *at = strrchr(line, ')'); /* the name before it may hold anything */
    if (!at || strlen(at) < 4) {
        return false;
    }
    *process = (judge_process){.pid = (pid_t)strtol(line, NULL, 10),
                               .ended = at[2] == 'Z',
                               .wants_cpu = at[2] == 'R' || at[2] == 'D'};
    at += 3;
    for (int field = PARENT; field <= RESIDENT; field++) {
        long long value = strtoll(at, &at, 10);
        if (field == PARENT) {
            process->parent = (pid_t)value;
        } else if (field == GROUP) {
            process->group = (pid_t)value;
        } else if (field >= FIRST_TIME && field <= LAST_TIME) {
            process->seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
        } else if (field == RESIDENT) {
            process->resident_bytes = (uint64_t)(value * sysconf(_SC_PAGESIZE));
        }
    }
    return true;
}

void judge_each_process(void (*visit)(void *user, const judge_process *process), void *user) {
    DIR *folder = opendir("/proc");
    if (!folder) {
        return;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        judge_process process;
        if (entry->d_name[0] >= '1' && entry->d_name[0] <= '9' &&
            read_process(dirfd(folder), entry->d_name, &process)) {
            visit(user, &process);
        }
    }
    closedir(folder);
}

void judge_adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

bool judge_close_from(int first) {
    return syscall(SYS_close_range, first, ~0U, 0) == 0;
}

int judge_memory_file(void) {
    return memfd_create("stream", MFD_CLOEXEC);
}

uint64_t judge_peak_bytes(const struct rusage *usage) {
    return (uint64_t)usage->ru_maxrss * 1024;
}
