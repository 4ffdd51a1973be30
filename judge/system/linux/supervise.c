/* The keeper's own side: it starts the program, watches it, and clears up after it. */
#include "judge/system/linux/linux.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SOCKET = 3, FIRST_LOOK_MS = 20, LOOK_MS = 50, MAX_FILE = 256 * JUDGE_MEGABYTE };

typedef struct {
    const judge_command *command;
    int child_signals;
    posix_spawnattr_t attributes;
} supervisor;

/* The program's processes at one moment. */
typedef struct {
    pid_t keeper, leader;
    double seconds;
    uint64_t resident_bytes;
    size_t alive;
    bool wants_cpu;
} census;

static void count_member(void *user, const judge_process *process) {
    census *all = user;
    if (process->group == all->leader || process->parent == all->keeper) {
        all->seconds += process->seconds;
        all->resident_bytes += process->resident_bytes;
        all->alive += process->state != 'Z';
        all->wants_cpu |= process->state == 'R' || process->state == 'D';
    }
}

static bool is_longer(int stream, off_t limit) {
    struct stat file;
    return fstat(stream, &file) == 0 && file.st_size > limit;
}

static judge_ending broken_limit(const judge_limits *limits, double seconds, uint64_t bytes) {
    if (is_longer(STDOUT_FILENO, JUDGE_MAX_OUTPUT) || is_longer(STDERR_FILENO, JUDGE_MAX_ERRORS)) {
        return JUDGE_OVER_OUTPUT;
    }
    if (bytes > limits->megabytes * JUDGE_MEGABYTE) {
        return JUDGE_OVER_MEMORY;
    }
    return seconds > limits->seconds ? JUDGE_OVER_TIME : JUDGE_EXITED;
}

/* Only CPU time counts against the limit, so a busy machine changes no verdict. A program that
 * neither gets nor asks for any has stalled. The last bound is for one that wakes now and then. */
static bool has_stalled(const judge_limits *limits, double idle, double not_waiting) {
    return idle > limits->seconds + 1 || not_waiting > 10 * limits->seconds + 10;
}

typedef struct {
    double last_look, last_active;
    double not_waiting; /* wall time, but for that spent in the queue for a core */
} clocks;

static void look(const judge_limits *limits, pid_t leader, clocks *clock, judge_run *run) {
    census all = {.keeper = getpid(), .leader = leader};
    judge_each_process(count_member, &all);
    double now = judge_now();
    clock->last_active = all.wants_cpu || all.seconds > run->seconds ? now : clock->last_active;
    clock->not_waiting += all.wants_cpu ? 0 : now - clock->last_look;
    clock->last_look = now;
    run->seconds = all.seconds > run->seconds ? all.seconds : run->seconds;
    run->peak_bytes = all.resident_bytes > run->peak_bytes ? all.resident_bytes : run->peak_bytes;
    if (all.alive > JUDGE_MAX_PROCESSES) {
        run->ending = JUDGE_OVER_PROCESSES;
    } else if (has_stalled(limits, now - clock->last_active, clock->not_waiting)) {
        run->ending = JUDGE_STALLED;
    } else {
        run->ending = broken_limit(limits, run->seconds, run->peak_bytes);
    }
}

/* Leaves it a zombie, so that its process and group IDs cannot be reused before they are killed. */
static bool has_ended(const supervisor *self, pid_t leader) {
    struct signalfd_siginfo notice;
    siginfo_t info = {0};
    return read(self->child_signals, &notice, sizeof notice) > 0 &&
           waitid(P_PID, (id_t)leader, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

static void watch(const supervisor *self, pid_t leader, judge_run *run) {
    double start = judge_now();
    double next_look = start + FIRST_LOOK_MS * 1e-3;
    clocks clock = {start, start, 0};
    while (run->ending == JUDGE_EXITED) {
        struct pollfd waits[] = {{SOCKET, POLLIN, 0}, {self->child_signals, POLLIN, 0}};
        double wait = next_look - judge_now();
        poll(waits, 2, wait > 0 ? (int)(wait * 1e3) + 1 : 0);
        if (waits[0].revents) {
            run->ending = JUDGE_CANCELLED;
        } else if (waits[1].revents && has_ended(self, leader)) {
            return;
        } else if (judge_now() >= next_look) {
            look(&self->command->limits, leader, &clock, run);
            next_look = judge_now() + LOOK_MS * 1e-3;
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

/* Every orphan of the program becomes our child, even one that left the group. So once we have no
 * children, nothing is left. Gives the leader's wait status, and what all of them used. */
static int end_all(pid_t leader, double *seconds, uint64_t *peak_bytes) {
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL);
    int leader_status = 0;
    for (pid_t wanted = leader, flags = 0;; wanted = -1) {
        struct rusage usage;
        int status = 0;
        pid_t ended = (pid_t)TEMP_FAILURE_RETRY(wait4(wanted, &status, flags, &usage));
        bool killed = false;
        if (ended > 0) {
            uint64_t bytes = (uint64_t)usage.ru_maxrss * 1024;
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
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (uint64_t)usage.ru_maxrss * 1024 : 0;
}

static void run_once(const supervisor *self, judge_run *run) {
    char **words = self->command->words;
    pid_t leader = 0;
    run->code = posix_spawnp(&leader, words[0], NULL, &self->attributes, words, environ);
    if (run->code != 0) {
        run->ending = JUDGE_UNSTARTED;
        return;
    }
    watch(self, leader, run);
    double seconds = 0;
    uint64_t bytes = 0;
    int status = end_all(leader, &seconds, &bytes);
    run->seconds = seconds > run->seconds ? seconds : run->seconds;
    run->peak_bytes = bytes > run->peak_bytes ? bytes : run->peak_bytes;
    if (run->ending == JUDGE_EXITED) {
        run->ending =
            broken_limit(&self->command->limits, seconds, bytes > own_peak_bytes() ? bytes : 0);
    }
    if (run->ending == JUDGE_EXITED) {
        run->ending = WIFSIGNALED(status) ? JUDGE_SIGNALLED : JUDGE_EXITED;
        run->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
}

/* Leaves only the streams as 0 to 2, and the socket. */
static bool arrange_descriptors(int socket, const int streams[3]) {
    enum { USUAL_DESCRIPTORS = 4096 };
    int wanted[] = {streams[0], streams[1], streams[2], socket};
    for (int i = 0; i <= SOCKET; i++) {
        wanted[i] = fcntl(wanted[i], F_DUPFD, SOCKET + 1);
    }
    for (int i = 0; i <= SOCKET; i++) {
        if (wanted[i] < 0 || dup3(wanted[i], i, i == SOCKET ? O_CLOEXEC : 0) < 0) {
            return false;
        }
    }
    if (syscall(SYS_close_range, SOCKET + 1, ~0U, 0) != 0) {
        for (int i = SOCKET + 1; i < USUAL_DESCRIPTORS; i++) {
            close(i);
        }
    }
    return true;
}

static void set_limit(unsigned resource, rlim_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

static bool settle(supervisor *self) {
    const judge_command *command = self->command;
    setpgid(0, 0); /* away from the terminal's signals: the judge says when to stop */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_FSIZE, MAX_FILE);
    /* Contest sites allow deep recursion. */
    set_limit(RLIMIT_STACK, judge_min(command->limits.megabytes, 512) * JUDGE_MEGABYTE);

    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_init(&self->attributes);
    posix_spawnattr_setflags(&self->attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&self->attributes, &signals);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGCHLD, SIG_DFL);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    self->child_signals = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    return self->child_signals >= 0 &&
           (!command->folder ||
            (chdir(command->folder) == 0 && setenv("TMPDIR", command->folder, 1) == 0));
}

void judge_supervise(const judge_command *command, int socket, const int streams[3]) {
    supervisor self = {.command = command};
    bool ready = arrange_descriptors(socket, streams) && settle(&self);
    char order = 0;
    while (ready && TEMP_FAILURE_RETRY(recv(SOCKET, &order, 1, 0)) == 1) {
        if (order == JUDGE_ORDER_START) {
            judge_run run = {0};
            run_once(&self, &run);
            send(SOCKET, &run, sizeof run, MSG_NOSIGNAL);
        }
    }
    _exit(0);
}
