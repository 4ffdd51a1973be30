/* The judge's side of a keeper, which is a child process behind a socket. */
#include "io/failure.h"
#include "judge/system/linux/linux.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WAIT_MS = 100 };

struct judge_keeper {
    pid_t pid;
    int socket; /* readable once a run has ended */
    int streams[3];
    bool running, ended;
};

static lightsout_status fail(lightsout_error *error) {
    return IO_FAIL(error, LIGHTSOUT_ERROR_IO, "cannot run a program: %s", strerror(errno));
}

lightsout_status judge_keeper_open(judge_keeper **made, const judge_command *command,
                                   lightsout_error *error) {
    judge_keeper *keeper = *made = judge_zeroed(1, sizeof *keeper);
    *keeper = (judge_keeper){.pid = -1, .socket = -1, .streams = {-1, -1, -1}};
    for (int i = 0; i < 3; i++) {
        keeper->streams[i] = memfd_create("stream", MFD_CLOEXEC);
        if (keeper->streams[i] < 0) {
            return fail(error);
        }
    }
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return fail(error);
    }
    keeper->socket = ends[0];
    keeper->pid = fork();
    if (keeper->pid == 0) {
        judge_supervise(command, ends[1], keeper->streams);
    }
    lightsout_status status = keeper->pid < 0 ? fail(error) : LIGHTSOUT_OK;
    close(ends[1]);
    return status;
}

void judge_keeper_close(judge_keeper *keeper) {
    int descriptors[] = {keeper->socket, keeper->streams[0], keeper->streams[1],
                         keeper->streams[2]};
    for (size_t i = 0; i < JUDGE_COUNT(descriptors); i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
        }
    }
    if (keeper->pid > 0) {
        TEMP_FAILURE_RETRY(waitpid(keeper->pid, NULL, 0));
    }
    free(keeper);
}

static bool send_order(const judge_keeper *keeper, char order) {
    return TEMP_FAILURE_RETRY(send(keeper->socket, &order, 1, MSG_NOSIGNAL)) == 1;
}

lightsout_status judge_keeper_start(judge_keeper *keeper, const judge_text *input,
                                    lightsout_error *error) {
    for (int i = 0; i < 3; i++) {
        if (ftruncate(keeper->streams[i], 0) != 0 || lseek(keeper->streams[i], 0, SEEK_SET) != 0) {
            return fail(error);
        }
    }
    for (size_t done = 0; done < input->size;) {
        ssize_t count =
            pwrite(keeper->streams[0], input->data + done, input->size - done, (off_t)done);
        if (count <= 0) {
            return fail(error);
        }
        done += (size_t)count;
    }
    keeper->running = send_order(keeper, JUDGE_ORDER_START);
    return keeper->running ? LIGHTSOUT_OK : fail(error);
}

void judge_keeper_wait(judge_keeper *const *keepers, size_t count) {
    struct pollfd *waits = judge_zeroed(count, sizeof *waits);
    for (size_t i = 0; i < count; i++) {
        waits[i] = (struct pollfd){keepers[i]->running ? keepers[i]->socket : -1, POLLIN, 0};
    }
    bool any = poll(waits, count, WAIT_MS) > 0;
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
    if (TEMP_FAILURE_RETRY(recv(keeper->socket, run, sizeof *run, 0)) != (ssize_t)sizeof *run) {
        return IO_FAIL(error, LIGHTSOUT_ERROR_IO, "the process that watches the program has ended");
    }
    return LIGHTSOUT_OK;
}

void judge_keeper_read(const judge_keeper *keeper, int stream, size_t most, bool from_end,
                       judge_text *text) {
    struct stat file;
    if (fstat(keeper->streams[stream], &file) != 0) {
        return;
    }
    size_t size = judge_min((size_t)file.st_size, most);
    char *bytes = judge_text_extend(text, size);
    off_t offset = from_end ? file.st_size - (off_t)size : 0;
    ssize_t count = pread(keeper->streams[stream], bytes, size, offset);
    text->size -= size - (count > 0 ? (size_t)count : 0);
    text->data[text->size] = '\0';
}
