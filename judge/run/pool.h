/* Runs the program on a series of inputs, on all cores, and gives each run its verdict. */
#ifndef JUDGE_RUN_POOL_H
#define JUDGE_RUN_POOL_H

#include "judge/problems/answer.h"
#include "judge/run/named_files.h"
#include "judge/run/program.h"
#include "judge/run/seen.h"

typedef enum {
    JUDGE_AC,
    JUDGE_WA,
    JUDGE_TLE,
    JUDGE_MLE,
    JUDGE_OLE,
    JUDGE_RE,
    JUDGE_CE
} judge_verdict;

/* One input, and what the program did with it. Starts as {0}. */
typedef struct {
    uint64_t index; /* in its series */
    judge_input input;
    judge_text text;
    judge_text output, errors; /* of `errors`, only the end */
    judge_run run;
    judge_verdict verdict;
} judge_trial;

void judge_trial_free(judge_trial *trial);
/* Frees `to`, and leaves `from` empty. */
void judge_trial_move(judge_trial *to, judge_trial *from);

typedef struct {
    /* Fills in `input`, and `text` unless that is to be written from it. An input that is empty or
     * not valid is skipped. LIGHTSOUT_STOPPED ends the series. */
    lightsout_status (*make)(void *user, uint64_t index, judge_trial *trial);
    /* Sees the solved input, and gives false to skip it. May be NULL. */
    bool (*admit)(void *user, const judge_input *input);
    /* Sees each finished trial, and may move it away. True means that it is the one sought.
     * NULL seeks any failure. */
    bool (*inspect)(void *user, judge_trial *trial);
    void *user;
    uint64_t next;   /* the index to make next */
    double deadline; /* no run starts after it, once `min_runs` have */
    uint64_t min_runs;
    uint64_t max_runs;  /* 0: any number */
    uint64_t max_skips; /* in a row, before the series ends; 0: any number */
    bool repeat;        /* run even what has passed before */

    uint64_t passed; /* different inputs */
    bool finished;   /* every input was tried */
} judge_series;

/* A `make` that runs each case of the judge_input `cases` alone. */
lightsout_status judge_make_each_case(void *cases, uint64_t index, judge_trial *trial);

typedef struct judge_worker judge_worker;

typedef struct {
    const judge_program *program;
    judge_engine engine;
    judge_worker *workers;
    judge_keeper **keepers; /* one a worker */
    size_t worker_count;
    judge_named_files files;
    judge_seen seen;
    void (*on_progress)(void *user, uint64_t runs); /* may be NULL */
    void *user;

    uint64_t runs, passes;
    double busy_seconds; /* the wall time of all runs */
    double slowest;      /* of those that passed */
    uint64_t peak_bytes;
} judge_pool;

/* Close it even after a failure. */
lightsout_status judge_pool_open(judge_pool *pool, const judge_program *program, size_t workers,
                                 lightsout_error *error);
void judge_pool_close(judge_pool *pool);
/* `found` gets the trial sought with the lowest index, whatever the number of cores; without one,
 * its verdict stays JUDGE_AC. Ctrl-C ends the series early, and is no error. */
lightsout_status judge_pool_run(judge_pool *pool, judge_series *series, judge_trial *found);

#endif
