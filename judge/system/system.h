/* All that the judge asks of the operating system. A port is one folder that defines these. */
#ifndef JUDGE_SYSTEM_H
#define JUDGE_SYSTEM_H

#include "judge/base/memory.h"
#include "lightsout.h"

double judge_now(void);
unsigned judge_cores(void);
/* On Windows the number is an exception's code. */
const char *judge_signal_name(int number);

typedef struct {
    const char *program; /* what a compiler makes, from its folder */
    const char *python;
    const char *deep_stack; /* GCC's option for one, where a keeper cannot give it; or NULL */
} judge_tools;

judge_tools judge_local_tools(void);

/* Between these calls, Ctrl-C and other requests to end only set a flag, so that the judge can
 * clear up. */
void judge_catch_signals(void);
void judge_release_signals(void);
bool judge_interrupted(void);

/* There is one scratch folder at a time. It is also removed if the process exits. */
lightsout_status judge_scratch_open(const char **path, lightsout_error *error);
void judge_scratch_remove(void);

enum {
    JUDGE_MEGABYTE = 1 << 20,
    JUDGE_MAX_OUTPUT = 8 * JUDGE_MEGABYTE,
    JUDGE_MAX_ERRORS = 64 * JUDGE_MEGABYTE,
    JUDGE_MAX_PROCESSES = 64
};

typedef struct {
    double seconds; /* of CPU, over all threads and processes */
    uint64_t megabytes;
} judge_limits;

typedef struct {
    char **words;       /* ending with NULL; passed to no shell */
    const char *folder; /* to run in, and for temporary files; or NULL */
    judge_limits limits;
} judge_command;

typedef enum {
    JUDGE_EXITED,    /* `code` is the exit code */
    JUDGE_SIGNALLED, /* `code` is the signal */
    JUDGE_UNSTARTED, /* `code` is an errno */
    JUDGE_OVER_TIME,
    JUDGE_STALLED, /* not computing: asleep, or waiting for something */
    JUDGE_OVER_MEMORY,
    JUDGE_OVER_OUTPUT,
    JUDGE_OVER_PROCESSES,
    JUDGE_CANCELLED
} judge_ending;

typedef struct {
    judge_ending ending;
    int code;
    double seconds;
    uint64_t peak_bytes;
} judge_run;

/* A keeper is a supervisor: it runs one command again and again, within limits. It ends whatever a
 * run leaves behind, even if the judge itself is killed. It is no sandbox.
 *
 * The standard streams are files, so a program that never reads or never stops writing
 * blocks nothing, and one that maps its input works as it does on contest sites. */
typedef struct judge_keeper judge_keeper;

/* May fork, so no other thread may be running. Close it even after a failure. */
lightsout_status judge_keeper_open(judge_keeper **made, const judge_command *command,
                                   lightsout_error *error);
/* Ends any run, and waits until nothing is left of it. */
void judge_keeper_close(judge_keeper *keeper);
lightsout_status judge_keeper_start(judge_keeper *keeper, const judge_text *input,
                                    lightsout_error *error);
/* Waits up to a tenth of a second for one of the started runs to end. */
void judge_keeper_wait(judge_keeper *const *keepers, size_t count);
/* Whether the last wait saw its run end. */
bool judge_keeper_has_ended(const judge_keeper *keeper);
/* Each start needs its finish, cancelled or not. */
void judge_keeper_cancel(judge_keeper *keeper);
lightsout_status judge_keeper_finish(judge_keeper *keeper, judge_run *run, lightsout_error *error);
/* Adds up to `most` bytes of what the last run wrote to stream 1 or 2: its start, or its end. */
void judge_keeper_read(const judge_keeper *keeper, int stream, size_t most, bool from_end,
                       judge_text *text);

#endif
