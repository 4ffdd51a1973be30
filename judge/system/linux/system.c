#include "io/failure.h"
#include "judge/system/linux/linux.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static struct sigaction earlier_actions[JUDGE_COUNT(ending_signals)];
static volatile sig_atomic_t interrupted;
static char *scratch;

double judge_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

unsigned judge_cores(void) {
    cpu_set_t set;
    return sched_getaffinity(0, sizeof set, &set) == 0 ? (unsigned)CPU_COUNT(&set) : 1;
}

const char *judge_signal_name(int number) {
    return strsignal(number);
}

char *judge_absolute_path(const char *path) {
    return realpath(path, NULL);
}

static void note_signal(int number) {
    (void)number;
    interrupted = 1;
}

void judge_catch_signals(void) {
    struct sigaction action = {.sa_handler = note_signal};
    interrupted = 0;
    for (size_t i = 0; i < JUDGE_COUNT(ending_signals); i++) {
        sigaction(ending_signals[i], NULL, &earlier_actions[i]);
        bool under_nohup = ending_signals[i] == SIGHUP && earlier_actions[i].sa_handler == SIG_IGN;
        if (!under_nohup) {
            sigaction(ending_signals[i], &action, NULL);
        }
    }
}

void judge_release_signals(void) {
    for (size_t i = 0; i < JUDGE_COUNT(ending_signals); i++) {
        sigaction(ending_signals[i], &earlier_actions[i], NULL);
    }
}

bool judge_interrupted(void) {
    return interrupted;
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
    *process = (judge_process){.pid = (pid_t)strtol(line, NULL, 10), .state = at[2]};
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

lightsout_status judge_scratch_open(const char **path, lightsout_error *error) {
    static bool registered;
    if (!registered) {
        registered = atexit(judge_scratch_remove) == 0;
    }
    const char *wanted = getenv("TMPDIR");
    wanted = wanted && *wanted ? wanted : "/tmp";
    char *parent = realpath(wanted, NULL);
    char *name = parent ? judge_format("%s/lightsout-XXXXXX", parent) : NULL;
    lightsout_status status = LIGHTSOUT_OK;
    if (name && mkdtemp(name)) {
        *path = scratch = name;
    } else {
        status = IO_FAIL(error, LIGHTSOUT_ERROR_IO,
                         "cannot make a temporary folder in %s: %s; set TMPDIR to another", wanted,
                         strerror(errno));
        free(name);
    }
    free(parent);
    return status;
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *walk) {
    (void)file;
    (void)kind;
    (void)walk;
    remove(path);
    return 0;
}

void judge_scratch_remove(void) {
    enum { OPEN_FOLDERS = 16 };
    if (scratch) {
        nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    }
    free(scratch);
    scratch = NULL;
}
