/* The keeper's own side: it starts the program, watches it, and clears up after it. */
#include "judge/system/posix/posix.h"
#include "judge/system/watch.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

enum { SOCKET = 3, MAX_FILE = 256 * JUDGE_MEGABYTE };

static const int standard_streams[] = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};

typedef struct {
    const judge_command *command;
    sigset_t no_signals;
    posix_spawnattr_t attributes;
} supervisor;

typedef struct {
    pid_t keeper, leader;
    judge_census census;
} family;

static void count_member(void *user, const judge_process *process) {
    family *all = user;
    if (process->group == all->leader || process->parent == all->keeper) {
        all->census.seconds += process->seconds;
        all->census.resident_bytes += process->resident_bytes;
        all->census.alive += !process->ended;
        all->census.wants_cpu |= process->wants_cpu;
    }
}

/* Leaves it a zombie, so that its process and group IDs cannot be reused before they are killed. */
static bool has_ended(pid_t leader) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)leader, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

/* SIGCHLD is let in only here, so that none is missed. */
static bool await_order(const supervisor *self, unsigned milliseconds) {
    fd_set sockets;
    FD_ZERO(&sockets);
    FD_SET(SOCKET, &sockets);
    struct timespec wait = {.tv_nsec = milliseconds * 1000000L};
    return pselect(SOCKET + 1, &sockets, NULL, NULL, &wait, &self->no_signals) > 0;
}

static void follow(const supervisor *self, pid_t leader, judge_watch *watch) {
    while (watch->run.ending == JUDGE_EXITED) {
        if (await_order(self, judge_watch_milliseconds(watch))) {
            watch->run.ending = JUDGE_CANCELLED;
        } else if (has_ended(leader)) {
            return;
        } else if (judge_watch_milliseconds(watch) == 0) {
            family all = {.keeper = getpid(), .leader = leader};
            judge_each_process(count_member, &all);
            judge_watch_look(watch, &all.census);
        }
    }
}

static void kill_child(void *user, const judge_process *process) {
    if (process->parent == getpid()) {
        kill(-process->pid, SIGKILL);
        *(bool *)user |= kill(process->pid, SIGKILL) == 0;
    }
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

/* On Linux every orphan becomes our child, even one that left the group. So once we have no
 * children, nothing is left. Gives the leader's wait status, and what all of them used. */
static int end_all(pid_t leader, double *seconds, uint64_t *peak_bytes) {
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL);
    int leader_status = 0;
    for (pid_t wanted = leader, flags = 0;; wanted = -1) {
        struct rusage usage;
        int status = 0;
        pid_t ended = 0;
        JUDGE_RETRY(ended, wait4(wanted, &status, flags, &usage));
        bool killed = false;
        if (ended > 0) {
            uint64_t bytes = judge_peak_bytes(&usage);
            leader_status = ended == leader ? status : leader_status;
            *seconds += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
            *peak_bytes = bytes > *peak_bytes ? bytes : *peak_bytes;
        } else if (ended == 0) {
            judge_each_process(kill_child, &killed);
        }
        if (ended <= 0 && !killed) {
            return leader_status;
        }
        flags = killed ? 0 : WNOHANG;
    }
}

/* A child inherits our peak memory, so a peak that is no higher says nothing about it. */
static uint64_t own_peak_bytes(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? judge_peak_bytes(&usage) : 0;
}

static judge_run run_once(const supervisor *self) {
    char **words = self->command->words;
    pid_t leader = 0;
    int fault = posix_spawnp(&leader, words[0], NULL, &self->attributes, words, environ);
    if (fault != 0) {
        return (judge_run){.ending = JUDGE_UNSTARTED, .code = fault};
    }
    judge_watch watch = judge_watch_begin(&self->command->limits, standard_streams);
    follow(self, leader, &watch);
    double seconds = 0;
    uint64_t bytes = 0;
    int status = end_all(leader, &seconds, &bytes);
    judge_watch_end(&watch, seconds, bytes > own_peak_bytes() ? bytes : 0);
    judge_run run = watch.run;
    run.peak_bytes = bytes > run.peak_bytes ? bytes : run.peak_bytes;
    if (run.ending == JUDGE_EXITED) {
        run.ending = WIFSIGNALED(status) ? JUDGE_SIGNALLED : JUDGE_EXITED;
        run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
    return run;
}

/* Leaves only the streams as 0 to 2, and the socket. */
static bool arrange_descriptors(int socket, const int streams[3]) {
    enum { USUAL_DESCRIPTORS = 4096 };
    int wanted[] = {streams[0], streams[1], streams[2], socket};
    for (int i = 0; i <= SOCKET; i++) {
        wanted[i] = fcntl(wanted[i], F_DUPFD, SOCKET + 1);
    }
    for (int i = 0; i <= SOCKET; i++) {
        if (wanted[i] < 0 || dup2(wanted[i], i) < 0) {
            return false;
        }
    }
    if (!judge_close_from(SOCKET + 1)) {
        for (int i = SOCKET + 1; i < USUAL_DESCRIPTORS; i++) {
            close(i);
        }
    }
    return fcntl(SOCKET, F_SETFD, FD_CLOEXEC) == 0;
}

static void note_child(int number) {
    (void)number;
}

/* glibc names a resource by an unsigned type, and the others by an int. */
static void set_limit(uint8_t resource, rlim_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

static bool settle(supervisor *self) {
    const judge_command *command = self->command;
    setpgid(0, 0); /* away from the terminal's signals: the judge says when to stop */
    judge_adopt_orphans();
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_FSIZE, MAX_FILE);
    /* Contest sites allow deep recursion. */
    set_limit(RLIMIT_STACK, judge_min(command->limits.megabytes, 512) * JUDGE_MEGABYTE);

    sigemptyset(&self->no_signals);
    posix_spawnattr_init(&self->attributes);
    posix_spawnattr_setflags(&self->attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&self->attributes, &self->no_signals);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigset_t child_signal = self->no_signals;
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = note_child}, NULL);
    return !command->folder ||
           (chdir(command->folder) == 0 && setenv("TMPDIR", command->folder, 1) == 0);
}

void judge_supervise(const judge_command *command, int socket, const int streams[3]) {
    supervisor self = {.command = command};
    ssize_t moved = arrange_descriptors(socket, streams) && settle(&self);
    while (moved > 0) {
        char order = 0;
        JUDGE_RETRY(moved, read(SOCKET, &order, 1));
        if (moved > 0 && order == JUDGE_ORDER_START) {
            judge_run run = run_once(&self);
            JUDGE_RETRY(moved, write(SOCKET, &run, sizeof run));
        }
    }
    _exit(0);
}
