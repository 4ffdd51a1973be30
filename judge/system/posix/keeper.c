/* The judge's side of a keeper, which is a child process behind a socket. */
#include "io/failure.h"
#include "judge/system/posix/posix.h"
#include "judge/system/streams.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WAIT_MS = 100 };

struct judge_keeper {
    pid_t pid;
    int socket; /* readable once a run has ended */
    int streams[3];
    bool running, ended;
};

lightsout_status judge_keeper_open(judge_keeper **made, const judge_command *command,
                                   lightsout_error *error) {
    judge_keeper *keeper = *made = judge_zeroed(1, sizeof *keeper);
    *keeper = (judge_keeper){.pid = -1, .socket = -1};
    int ends[2];
    if (!judge_streams_open(keeper->streams, judge_memory_file) ||
        socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return judge_cannot_run(error);
    }
    keeper->socket = ends[0];
    keeper->pid = fork();
    if (keeper->pid == 0) {
        judge_supervise(command, ends[1], keeper->streams);
    }
    lightsout_status status = keeper->pid < 0 ? judge_cannot_run(error) : LIGHTSOUT_OK;
    close(ends[1]);
    return status;
}

void judge_keeper_close(judge_keeper *keeper) {
    if (keeper->socket >= 0) {
        close(keeper->socket);
    }
    judge_streams_close(keeper->streams);
    if (keeper->pid > 0) {
        pid_t ended = 0;
        JUDGE_RETRY(ended, waitpid(keeper->pid, NULL, 0));
    }
    free(keeper);
}

static bool send_order(const judge_keeper *keeper, char order) {
    ssize_t sent = 0;
    JUDGE_RETRY(sent, write(keeper->socket, &order, 1));
    return sent == 1;
}

lightsout_status judge_keeper_start(judge_keeper *keeper, const judge_text *input,
                                    lightsout_error *error) {
    keeper->running =
        judge_streams_prepare(keeper->streams, input) && send_order(keeper, JUDGE_ORDER_START);
    return keeper->running ? LIGHTSOUT_OK : judge_cannot_run(error);
}

void judge_keeper_wait(judge_keeper *const *keepers, size_t count) {
    struct pollfd *waits = judge_zeroed(count, sizeof *waits);
    for (size_t i = 0; i < count; i++) {
        waits[i] = (struct pollfd){keepers[i]->running ? keepers[i]->socket : -1, POLLIN, 0};
    }
    bool any = poll(waits, (nfds_t)count, WAIT_MS) > 0;
    for (size_t i = 0; i < count; i++) {
        keepers[i]->ended = any && waits[i].revents;
    }
    free(waits);
}

bool judge_keeper_has_ended(const judge_keeper *keeper) {
    return keeper->ended;
}

void judge_keeper_cancel(judge_keeper *keeper) {
    send_order(keeper, JUDGE_ORDER_CANCEL);
}

lightsout_status judge_keeper_finish(judge_keeper *keeper, judge_run *run, lightsout_error *error) {
    keeper->running = keeper->ended = false;
    ssize_t got = 0;
    JUDGE_RETRY(got, recv(keeper->socket, run, sizeof *run, MSG_WAITALL));
    if (got != (ssize_t)sizeof *run) {
        return IO_FAIL(error, LIGHTSOUT_ERROR_IO, "the process that watches the program has ended");
    }
    return LIGHTSOUT_OK;
}

void judge_keeper_read(const judge_keeper *keeper, int stream, size_t most, bool from_end,
                       judge_text *text) {
    judge_stream_read(keeper->streams[stream], most, from_end, text);
}
