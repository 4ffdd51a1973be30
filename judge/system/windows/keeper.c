/* Here a keeper is no process: the judge itself watches the runs while it waits for them. */
#include "io/system/system.h"
#include "judge/system/streams.h"
#include "judge/system/windows/job.h"

#include <errno.h>
#include <stdlib.h>

static const double WAIT_SECONDS = 0.1;

struct judge_keeper {
    judge_command command;
    int streams[3];
    judge_job job;
    judge_watch watch;
    bool running, ended;
};

lightsout_status judge_keeper_open(judge_keeper **made, const judge_command *command,
                                   lightsout_error *error) {
    judge_keeper *keeper = *made = judge_zeroed(1, sizeof *keeper);
    keeper->command = *command;
    return judge_streams_open(keeper->streams, io_os_nameless_file) ? LIGHTSOUT_OK
                                                                    : judge_cannot_run(error);
}

void judge_keeper_close(judge_keeper *keeper) {
    judge_keeper_cancel(keeper);
    judge_streams_close(keeper->streams);
    free(keeper);
}

lightsout_status judge_keeper_start(judge_keeper *keeper, const judge_text *input,
                                    lightsout_error *error) {
    if (!judge_streams_prepare(keeper->streams, input)) {
        return judge_cannot_run(error);
    }
    keeper->running = true;
    bool started = judge_job_start(&keeper->job, &keeper->command, keeper->streams);
    int fault = errno;
    keeper->watch = judge_watch_begin(&keeper->command.limits, keeper->streams);
    if (!started) {
        keeper->watch.run = (judge_run){.ending = JUDGE_UNSTARTED, .code = fault};
    }
    return LIGHTSOUT_OK;
}

/* Whether the run may go on. */
static bool tend(judge_keeper *keeper) {
    judge_job *job = &keeper->job;
    bool exited = job->leader && WaitForSingleObject(job->leader, 0) == WAIT_OBJECT_0;
    if (job->leader && !exited && judge_watch_milliseconds(&keeper->watch) == 0) {
        judge_census census = judge_job_census(job);
        judge_watch_look(&keeper->watch, &census);
    }
    if (job->leader && (exited || keeper->watch.run.ending != JUDGE_EXITED)) {
        judge_job_end(job, &keeper->watch);
    }
    return job->leader != NULL;
}

/* Runs past the most that one wait takes are seen to end at their next look. */
void judge_keeper_wait(judge_keeper *const *keepers, size_t count) {
    for (double end = judge_now() + WAIT_SECONDS;;) {
        HANDLE leaders[MAXIMUM_WAIT_OBJECTS];
        DWORD waiting = 0;
        size_t milliseconds = SIZE_MAX;
        bool any_ended = false;
        for (size_t i = 0; i < count; i++) {
            judge_keeper *keeper = keepers[i];
            any_ended |= keeper->ended = keeper->running && !tend(keeper);
            if (keeper->job.leader && waiting < MAXIMUM_WAIT_OBJECTS) {
                leaders[waiting++] = keeper->job.leader;
                milliseconds = judge_min(milliseconds, judge_watch_milliseconds(&keeper->watch));
            }
        }
        if (any_ended || waiting == 0 || judge_now() >= end) {
            return;
        }
        WaitForMultipleObjects(waiting, leaders, FALSE, (DWORD)milliseconds);
    }
}

bool judge_keeper_has_ended(const judge_keeper *keeper) {
    return keeper->ended;
}

void judge_keeper_cancel(judge_keeper *keeper) {
    if (keeper->job.leader) {
        keeper->watch.run.ending = JUDGE_CANCELLED;
        judge_job_end(&keeper->job, &keeper->watch);
    }
}

lightsout_status judge_keeper_finish(judge_keeper *keeper, judge_run *run, lightsout_error *error) {
    (void)error;
    while (keeper->job.leader) {
        judge_keeper_wait(&keeper, 1);
    }
    keeper->running = keeper->ended = false;
    *run = keeper->watch.run;
    return LIGHTSOUT_OK;
}

void judge_keeper_read(const judge_keeper *keeper, int stream, size_t most, bool from_end,
                       judge_text *text) {
    judge_stream_read(keeper->streams[stream], most, from_end, text);
}
