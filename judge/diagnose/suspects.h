/* The wrong algorithms that a program may be. Each run that one does not predict clears it. */
#ifndef JUDGE_DIAGNOSE_SUSPECTS_H
#define JUDGE_DIAGNOSE_SUSPECTS_H

#include "judge/mistakes/variants.h"
#include "judge/run/pool.h"

typedef struct {
    judge_variant variant;
    size_t foretold;         /* different runs */
    size_t foretold_wrong;   /* those of them that failed */
    size_t foretold_answers; /* those that did not say impossible */
} judge_suspect;

typedef struct {
    const judge_engine *engine;
    const judge_trial *failure;
    judge_suspect *left;
    size_t count;
    judge_seen heard;
} judge_suspects;

/* Every trial here has one case. */
void judge_suspects_open(judge_suspects *suspects, const judge_engine *engine,
                         const judge_trial *failure);
void judge_suspects_close(judge_suspects *suspects);
void judge_suspects_hear(judge_suspects *suspects, const judge_trial *trial);
/* Whether to run this solved case would part two mistakes, or put one to a test that it lacks. */
bool judge_suspects_would_learn(const judge_suspects *suspects, const judge_case *item);
/* Whether none is left, or all are one mistake with tests to spare. */
bool judge_suspects_are_settled(const judge_suspects *suspects);
/* The first with enough evidence, or none. */
judge_mistakes judge_suspects_verdict(const judge_suspects *suspects);

#endif
