/* The whole of `judge test`: compile, look for a failure, shrink it, and diagnose it. */
#ifndef JUDGE_HUNT_H
#define JUDGE_HUNT_H

#include "judge/make/stages.h"
#include "judge/mistakes/mistake.h"
#include "judge/run/pool.h"

typedef struct {
    const judge_problem *problem;
    judge_submission submission;
    double budget; /* seconds, from the end of compiling */
    uint64_t seed;
    uint64_t max_runs;      /* for each stage; 0: any number */
    size_t workers;         /* 0: all cores */
    judge_stage only_stage; /* JUDGE_STAGES: all */
    judge_trial *replay;    /* an input and its text to run alone, which are taken; or NULL */
    /* `activity` is translated. May be NULL. */
    void (*progress)(void *user, const char *activity, uint64_t runs);
    void *user;
} judge_request;

typedef struct {
    judge_verdict verdict;
    bool interrupted; /* by Ctrl-C; JUDGE_AC then only means that nothing has failed yet */
    const judge_language *language; /* or NULL */
    judge_limits limits;
    const char *older_standard; /* that it compiled under, where the usual one failed; or NULL */
    uint64_t runs;
    uint64_t passed_known; /* of the inputs that tell the known mistakes */
    uint64_t passed[JUDGE_STAGES];
    double slowest; /* of the runs that passed */
    uint64_t peak_bytes;

    judge_text complaints; /* under JUDGE_CE */
    judge_trial failure;
    const char *stage;  /* the name of the one that found it; NULL in a replay */
    size_t first_cells; /* before shrinking */
    bool smallest;      /* every valid input with fewer cells was run, and passed */
    judge_mistakes mistakes;
    bool diagnosis_cut_short;
} judge_report;

/* Free the report even after a failure. No process or temporary file outlives the call. */
lightsout_status judge_hunt(const judge_request *request, judge_report *report,
                            lightsout_error *error);
/* The different inputs that passed, and whether they are enough to trust an AC. */
uint64_t judge_report_passes(const judge_report *report);
bool judge_report_is_thorough(const judge_report *report);
void judge_report_free(judge_report *report);

#endif
