/* Uses of the library that between them reach each reader, reducer and search method. */
#ifndef TESTS_FAULTS_SCENARIOS_H
#define TESTS_FAULTS_SCENARIOS_H

#include "lightsout.h"

typedef struct {
    lightsout_solver *solver;
    lightsout_error *error;
    uint64_t digest; /* of all that was answered, which a fault must never change */
    uint64_t cost;   /* the last solve's, where it has a solution */
    uint64_t lower_bound;
} attempt;

typedef lightsout_status (*puzzle_job)(attempt *run, const lightsout_puzzle *puzzle);

typedef struct {
    puzzle_job job;
    const char *options; /* "name=value", with spaces between */
    const char *text;    /* or NULL */
    const char *method;  /* a search method to force, or NULL */
} scenario;

extern const scenario scenarios[];
extern const size_t scenario_count;

/* A result that is not proven counts as LIGHTSOUT_STOPPED. */
lightsout_status play_scenario(const scenario *use, attempt *run);

#endif
