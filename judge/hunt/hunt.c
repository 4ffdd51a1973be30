#include "judge/hunt/hunt.h"

#include "i18n/translate.h"
#include "judge/diagnose/diagnose.h"
#include "judge/hunt/shrink.h"
#include "judge/mistakes/telling.h"
#include "judge/system/system.h"

enum { DRY_AFTER = 2000, PROOF_PERCENT = 10, DIAGNOSIS_PERCENT = 5, THOROUGH_FROM = 100 };

/* Even under a tiny budget, a failure is worth this many more seconds of shrinking. */
static const double least_shrinking = 2;

typedef struct {
    const judge_request *request;
    judge_report *report;
    judge_pool pool;
    judge_plan plan;
    judge_stage stage;
    const char *activity;
    double end; /* of the budget */
} hunt;

static void show_progress(void *user, uint64_t runs) {
    const hunt *state = user;
    if (state->request->progress) {
        state->request->progress(state->request->user, _(state->activity), runs);
    }
}

static double share(const hunt *state, unsigned percent) {
    return state->request->budget * percent / 100;
}

static double earlier(double a, double b) {
    return a < b ? a : b;
}

static double later(double a, double b) {
    return a > b ? a : b;
}

static lightsout_status make_staged(void *user, uint64_t index, judge_trial *trial) {
    const hunt *state = user;
    return judge_plan_input(&state->plan, state->stage, index, &trial->input,
                            state->pool.engine.error);
}

/* These all run, whatever the budget. */
static lightsout_status run_known(hunt *state) {
    judge_input telling = {0};
    judge_series series = {.make = judge_make_each_case, .user = &telling, .min_runs = UINT64_MAX};
    state->report->stage = judge_known_stage.name;
    state->activity = judge_known_stage.label;
    lightsout_status status =
        judge_find_telling(&state->pool.engine, state->request->problem, &telling);
    if (status == LIGHTSOUT_OK) {
        status = judge_pool_run(&state->pool, &series, &state->report->failure);
    }
    state->report->passed_known = series.passed;
    judge_input_free(&telling);
    return status;
}

static unsigned percent_from(judge_stage first) {
    unsigned percent = 0;
    for (size_t stage = first; stage < JUDGE_STAGES; stage++) {
        percent += judge_stage_table[stage].percent;
    }
    return percent;
}

/* Time that a stage does not use goes to the later ones. */
static lightsout_status run_stages(hunt *state) {
    const judge_request *request = state->request;
    judge_report *report = state->report;
    double end = judge_now() + share(state, percent_from(JUDGE_EXHAUSTIVE));
    lightsout_status status =
        judge_plan_init(&state->plan, request->problem, request->seed, state->pool.engine.error);
    if (status == LIGHTSOUT_OK && request->only_stage == JUDGE_STAGES) {
        status = run_known(state);
    }
    for (judge_stage stage = JUDGE_EXHAUSTIVE;
         stage < JUDGE_STAGES && status == LIGHTSOUT_OK && report->failure.verdict == JUDGE_AC;
         stage++) {
        if (request->only_stage != JUDGE_STAGES && request->only_stage != stage) {
            continue;
        }
        double part = (double)judge_stage_table[stage].percent / percent_from(stage);
        double now = judge_now();
        judge_series series = {.make = make_staged,
                               .user = state,
                               .deadline =
                                   request->only_stage == stage ? end : now + (end - now) * part,
                               .min_runs = 2,
                               .max_runs = request->max_runs,
                               .max_skips = stage == JUDGE_EXHAUSTIVE ? 0 : DRY_AFTER};
        state->stage = stage;
        report->stage = judge_stage_table[stage].name;
        state->activity = judge_stage_table[stage].label;
        status = judge_pool_run(&state->pool, &series, &report->failure);
        report->passed[stage] = series.passed;
    }
    return status;
}

static lightsout_status make_replay(void *user, uint64_t index, judge_trial *trial) {
    if (index > 0) {
        return LIGHTSOUT_STOPPED;
    }
    judge_trial_move(trial, ((const hunt *)user)->request->replay);
    return LIGHTSOUT_OK;
}

static lightsout_status run_replay(hunt *state) {
    judge_series series = {.make = make_replay, .user = state, .min_runs = 1};
    state->activity = N_("replaying");
    return judge_pool_run(&state->pool, &series, &state->report->failure);
}

static lightsout_status make_smallest(hunt *state, bool shrinks) {
    judge_report *report = state->report;
    double end = later(state->end - share(state, DIAGNOSIS_PERCENT), judge_now() + least_shrinking);
    /* The proof runs the exhaustive stage's inputs, so it gets that time too if it was not used. */
    unsigned unused = report->passed[JUDGE_EXHAUSTIVE] ? 0 : judge_stage_table[0].percent;
    double proof_time = later(share(state, PROOF_PERCENT + unused), least_shrinking / 2);
    /* Under TLE, each smaller input that fails takes a whole time limit. */
    if (report->failure.verdict == JUDGE_TLE) {
        end = earlier(end, judge_now() + 3 * report->limits.seconds);
    }
    lightsout_status status = LIGHTSOUT_OK;
    for (bool replaced = true; replaced && status == LIGHTSOUT_OK;) {
        state->activity = N_("shrinking");
        status = shrinks ? judge_shrink(&state->pool, &report->failure, end) : LIGHTSOUT_OK;
        state->activity = N_("trying every smaller input");
        double deadline = shrinks ? earlier(end, judge_now() + proof_time) : 0;
        if (status == LIGHTSOUT_OK) {
            status = judge_prove_smallest(&state->pool, &report->failure,
                                          report->passed[JUDGE_EXHAUSTIVE], deadline,
                                          &report->smallest, &replaced);
        }
    }
    return status;
}

static lightsout_status study_failure(hunt *state) {
    judge_report *report = state->report;
    const judge_trial *failure = &report->failure;
    uint64_t seed = state->request->seed;
    lightsout_status status = LIGHTSOUT_OK;
    report->first_cells = judge_input_cells(&failure->input);
    state->activity = N_("diagnosing");
    if (failure->verdict == JUDGE_TLE) {
        status = judge_diagnose_time(&state->pool, failure, seed, &report->mistakes);
    }
    if (status == LIGHTSOUT_OK) {
        status = make_smallest(state, !state->request->replay && report->mistakes == 0);
    }
    state->activity = N_("diagnosing");
    if (status == LIGHTSOUT_OK && failure->verdict == JUDGE_WA) {
        double deadline = later(state->end, judge_now() + least_shrinking / 2);
        status = judge_diagnose_answer(&state->pool, failure, seed, deadline, &report->mistakes,
                                       &report->diagnosis_cut_short);
    }
    if (failure->verdict == JUDGE_RE) {
        report->mistakes = judge_diagnose_crash(failure);
    }
    return status;
}

static lightsout_status test_program(hunt *state, const judge_program *program,
                                     lightsout_error *error) {
    const judge_request *request = state->request;
    judge_report *report = state->report;
    size_t workers = request->workers ? request->workers : judge_cores();
    state->end = judge_now() + request->budget;
    lightsout_status status = judge_pool_open(&state->pool, program, workers, error);
    state->pool.on_progress = show_progress;
    state->pool.user = state;
    if (status == LIGHTSOUT_OK) {
        status = request->replay ? run_replay(state) : run_stages(state);
    }
    if (status == LIGHTSOUT_OK && report->failure.verdict != JUDGE_AC) {
        status = study_failure(state);
    }
    report->verdict = report->failure.verdict;
    report->runs = state->pool.runs;
    report->slowest = state->pool.slowest;
    report->peak_bytes = state->pool.peak_bytes;
    judge_pool_close(&state->pool);
    return status;
}

lightsout_status judge_hunt(const judge_request *request, judge_report *report,
                            lightsout_error *error) {
    hunt state = {.request = request, .report = report, .activity = N_("compiling")};
    judge_program program;
    judge_catch_signals();
    show_progress(&state, 0);
    lightsout_status status =
        judge_program_prepare(&program, request->problem, &request->submission, error);
    *report = (judge_report){.language = program.language,
                             .limits = program.command.limits,
                             .older_standard = program.older_standard};
    if (status == LIGHTSOUT_OK && program.compiled) {
        status = test_program(&state, &program, error);
    } else if (status == LIGHTSOUT_OK) {
        report->verdict = JUDGE_CE;
        judge_text_add(&report->complaints, program.complaints.data, program.complaints.size);
    }
    judge_program_free(&program);
    report->interrupted = judge_interrupted();
    judge_release_signals();
    return status == LIGHTSOUT_STOPPED && report->interrupted ? LIGHTSOUT_OK : status;
}

uint64_t judge_report_passes(const judge_report *report) {
    uint64_t passes = report->passed_known;
    for (size_t stage = 0; stage < JUDGE_STAGES; stage++) {
        passes += report->passed[stage];
    }
    return passes;
}

bool judge_report_is_thorough(const judge_report *report) {
    return judge_report_passes(report) >= THOROUGH_FROM;
}

void judge_report_free(judge_report *report) {
    judge_text_free(&report->complaints);
    judge_trial_free(&report->failure);
}
