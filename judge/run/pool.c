#include "judge/run/pool.h"

#include "judge/system/system.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_ERRORS = 4096 };

struct judge_worker {
    judge_keeper *keeper;
    judge_trial trial;
    double started;
    bool busy;
};

/* A series under way. */
typedef struct {
    judge_pool *pool;
    judge_series *series;
    judge_trial *found;
    uint64_t started;
    bool closed; /* nothing more will start */
    bool at_end, cut_short;
} progress;

void judge_trial_free(judge_trial *trial) {
    judge_input_free(&trial->input);
    judge_text_free(&trial->text);
    judge_text_free(&trial->output);
    judge_text_free(&trial->errors);
    *trial = (judge_trial){0};
}

void judge_trial_move(judge_trial *to, judge_trial *from) {
    judge_trial_free(to);
    *to = *from;
    *from = (judge_trial){0};
}

lightsout_status judge_make_each_case(void *cases, uint64_t index, judge_trial *trial) {
    const judge_input *input = cases;
    if (index >= input->count) {
        return LIGHTSOUT_STOPPED;
    }
    judge_input_add_copy(&trial->input, &input->cases[index]);
    return LIGHTSOUT_OK;
}

lightsout_status judge_pool_open(judge_pool *pool, const judge_program *program, size_t workers,
                                 lightsout_error *error) {
    workers = program->problem->file_name ? 1 : workers; /* the runs would share the files */
    *pool = (judge_pool){.program = program,
                         .workers = judge_zeroed(workers, sizeof(judge_worker)),
                         .keepers = judge_zeroed(workers, sizeof(judge_keeper *))};
    lightsout_status status = judge_named_files_claim(&pool->files, program, error);
    while (status == LIGHTSOUT_OK && pool->worker_count < workers) {
        size_t i = pool->worker_count++;
        status = judge_keeper_open(&pool->keepers[i], &program->command, error);
        pool->workers[i].keeper = pool->keepers[i];
    }
    status = status == LIGHTSOUT_OK ? judge_engine_open(&pool->engine, error) : status;
    if (status == LIGHTSOUT_OK) {
        lightsout_solver_set_threads(pool->engine.solver, 1); /* the cores are the program's */
        pool->engine.keep_presses = true;
    }
    return status;
}

void judge_pool_close(judge_pool *pool) {
    for (size_t i = 0; i < pool->worker_count; i++) {
        judge_keeper_close(pool->keepers[i]);
        judge_trial_free(&pool->workers[i].trial);
    }
    judge_named_files_release(&pool->files);
    free(pool->workers);
    free(pool->keepers);
    judge_engine_close(&pool->engine);
    judge_seen_free(&pool->seen);
}

/* A run that is under way counts too, or which inputs are run would depend on the clock. */
static bool was_tried(const judge_pool *pool, const judge_text *text) {
    for (size_t i = 0; i < pool->worker_count; i++) {
        const judge_text *running = &pool->workers[i].trial.text;
        if (pool->workers[i].busy && running->size == text->size &&
            memcmp(running->data, text->data, text->size) == 0) {
            return true;
        }
    }
    return judge_seen_has(&pool->seen, text);
}

/* Leaves the trial's input empty where it is to be skipped. */
static lightsout_status make_trial(progress *state, judge_trial *trial) {
    judge_series *series = state->series;
    judge_trial_free(trial);
    trial->index = series->next++;
    lightsout_status status = series->make(series->user, trial->index, trial);
    if (status == LIGHTSOUT_STOPPED) {
        state->closed = state->at_end = true;
        status = LIGHTSOUT_ERROR_INPUT;
    }
    if (status == LIGHTSOUT_OK && trial->text.size == 0) {
        judge_input_write(&trial->input, &trial->text);
    }
    bool wanted = status == LIGHTSOUT_OK && trial->input.count > 0 &&
                  (series->repeat || !was_tried(state->pool, &trial->text));
    status = wanted ? judge_solve(&state->pool->engine, &trial->input) : status;
    if (!wanted || status != LIGHTSOUT_OK ||
        (series->admit && !series->admit(series->user, &trial->input))) {
        judge_trial_free(trial);
    }
    return status == LIGHTSOUT_ERROR_INPUT ? LIGHTSOUT_OK : status;
}

static bool may_start(progress *state, uint64_t skips) {
    const judge_series *series = state->series;
    state->closed |= judge_interrupted() ||
                     (series->max_runs > 0 && state->started >= series->max_runs) ||
                     (series->max_skips > 0 && skips >= series->max_skips) ||
                     (state->started >= series->min_runs && judge_now() >= series->deadline);
    return !state->closed;
}

static lightsout_status feed(progress *state, judge_worker *worker) {
    for (uint64_t skips = 0; !worker->busy && may_start(state, skips); skips++) {
        lightsout_status status = make_trial(state, &worker->trial);
        if (status == LIGHTSOUT_OK && worker->trial.input.count > 0) {
            status = judge_named_files_write(&state->pool->files, &worker->trial.text,
                                             state->pool->engine.error);
        }
        if (status == LIGHTSOUT_OK && worker->trial.input.count > 0) {
            worker->started = judge_now();
            status =
                judge_keeper_start(worker->keeper, &worker->trial.text, state->pool->engine.error);
            worker->busy = true;
            state->started++;
        }
        if (status != LIGHTSOUT_OK) {
            return status;
        }
    }
    return LIGHTSOUT_OK;
}

/* A runtime with a bounded heap gives up before the process reaches the limit. */
static bool ran_out_of_memory(const judge_text *errors) {
    static const char *const signs[] = {"MemoryError", "std::bad_alloc", "out of memory",
                                        "memory allocation of", NULL};
    return judge_text_has_any(errors, signs);
}

static judge_verdict decide(const judge_trial *trial) {
    switch (trial->run.ending) {
    case JUDGE_OVER_TIME:
    case JUDGE_STALLED:
        return JUDGE_TLE;
    case JUDGE_OVER_MEMORY:
        return JUDGE_MLE;
    case JUDGE_OVER_OUTPUT:
        return JUDGE_OLE;
    default:
        break;
    }
    if (trial->run.ending != JUDGE_EXITED || trial->run.code != 0) {
        return ran_out_of_memory(&trial->errors) ? JUDGE_MLE : JUDGE_RE;
    }
    judge_mark mark = judge_output_check(&trial->input, judge_text_string(&trial->output),
                                         trial->output.size, NULL);
    return mark == JUDGE_RIGHT ? JUDGE_AC : JUDGE_WA;
}

static void cancel_from(const judge_pool *pool, uint64_t index) {
    for (size_t i = 0; i < pool->worker_count; i++) {
        if (pool->workers[i].busy && pool->workers[i].trial.index >= index) {
            judge_keeper_cancel(pool->keepers[i]);
        }
    }
}

static void record(progress *state, judge_trial *trial) {
    judge_pool *pool = state->pool;
    judge_series *series = state->series;
    bool passed = trial->verdict == JUDGE_AC;
    pool->runs++;
    if (passed) {
        pool->passes++;
        series->passed += judge_seen_add(&pool->seen, &trial->text);
        pool->slowest = trial->run.seconds > pool->slowest ? trial->run.seconds : pool->slowest;
        pool->peak_bytes = judge_max(trial->run.peak_bytes, pool->peak_bytes);
    }
    bool sought = series->inspect ? series->inspect(series->user, trial) : !passed;
    if (sought && (state->found->verdict == JUDGE_AC || trial->index < state->found->index)) {
        judge_trial_move(state->found, trial);
        state->closed = state->cut_short = true;
        cancel_from(pool, state->found->index);
    }
}

static lightsout_status collect(progress *state, judge_worker *worker) {
    judge_pool *pool = state->pool;
    judge_trial *trial = &worker->trial;
    worker->busy = false;
    lightsout_status status = judge_keeper_finish(worker->keeper, &trial->run, pool->engine.error);
    if (status != LIGHTSOUT_OK || trial->run.ending == JUDGE_CANCELLED || judge_interrupted()) {
        state->cut_short = true;
        return status;
    }
    if (trial->run.ending == JUDGE_UNSTARTED) {
        const judge_program *program = pool->program;
        return judge_program_unstarted(program->command.words[0],
                                       program->command.folder ? program->language : NULL,
                                       trial->run.code, pool->engine.error);
    }
    pool->busy_seconds += judge_now() - worker->started;
    if (!judge_named_files_read(&pool->files, &trial->output)) {
        judge_keeper_read(worker->keeper, 1, JUDGE_MAX_OUTPUT, false, &trial->output);
    }
    judge_keeper_read(worker->keeper, 2, KEPT_ERRORS, true, &trial->errors);
    trial->verdict = decide(trial);
    record(state, trial);
    return LIGHTSOUT_OK;
}

lightsout_status judge_pool_run(judge_pool *pool, judge_series *series, judge_trial *found) {
    progress state = {.pool = pool, .series = series, .found = found};
    lightsout_status status = LIGHTSOUT_OK;
    for (bool any_busy = true; any_busy && status == LIGHTSOUT_OK;) {
        any_busy = false;
        for (size_t i = 0; status == LIGHTSOUT_OK && i < pool->worker_count; i++) {
            judge_worker *worker = &pool->workers[i];
            status = feed(&state, worker);
            any_busy |= worker->busy;
        }
        if (judge_interrupted()) {
            cancel_from(pool, 0);
        }
        if (any_busy) {
            judge_keeper_wait(pool->keepers, pool->worker_count);
        }
        for (size_t i = 0; status == LIGHTSOUT_OK && i < pool->worker_count; i++) {
            if (judge_keeper_has_ended(pool->keepers[i])) {
                status = collect(&state, &pool->workers[i]);
            }
        }
        if (pool->on_progress) {
            pool->on_progress(pool->user, pool->runs);
        }
    }
    series->finished = state.at_end && !state.cut_short;
    return status;
}
