/* Causes that cover many programs, so that each says only what may be printed, or which inputs
 * fail. A cause is named only if no run contradicts it. */
#include "judge/diagnose/evidence.h"

#include <stdlib.h>

enum { MIN_PROBES = 12, MIN_WITNESSES = 4, MAX_LISTING_WORK = 1 << 24, NARROW = 30 };

typedef struct {
    const judge_engine *engine;
    const judge_trial *failure;
    const judge_trial *probes;
    size_t count;
} evidence;

static const judge_case *case_of(const judge_trial *trial) {
    return &trial->input.cases[0];
}

/* Whether adding quiet patterns from `pattern` on to `counts` can give a cost from `min` to `max`.
 */
static bool can_cost(const lightsout_analysis *analysis, size_t pattern, const judge_case *item,
                     uint32_t *counts, uint64_t min, uint64_t max) {
    size_t buttons = item->answer.buttons;
    if (pattern == lightsout_analysis_quiet_patterns(analysis)) {
        uint64_t cost = 0;
        for (size_t i = 0; i < buttons; i++) {
            cost += counts[i] % judge_states(item->problem);
        }
        return cost >= min && cost <= max;
    }
    uint8_t *quiet = judge_zeroed(buttons, 1);
    bool found = false;
    for (unsigned left = lightsout_analysis_quiet_pattern(analysis, pattern, quiet);
         left > 0 && !found; left--) {
        found = can_cost(analysis, pattern + 1, item, counts, min, max);
        for (size_t i = 0; i < buttons; i++) {
            counts[i] += quiet[i];
        }
    }
    free(quiet);
    return found;
}

static bool has_solution_costing(const judge_engine *engine, const judge_case *item, uint8_t goal,
                                 uint64_t min, uint64_t max) {
    lightsout_puzzle *puzzle = NULL;
    lightsout_analysis *analysis = NULL;
    judge_answer answer = {0};
    bool ready = judge_case_puzzle(item, &puzzle, engine->error) == LIGHTSOUT_OK;
    if (ready && item->problem->any_one_state) {
        lightsout_puzzle_set_same(puzzle, false);
        ready = lightsout_puzzle_fill(puzzle, LIGHTSOUT_TARGET, goal, NULL) == LIGHTSOUT_OK;
    }
    bool found =
        ready && judge_solve_puzzle(engine, item->problem, puzzle, &answer) == LIGHTSOUT_OK &&
        answer.possible &&
        lightsout_analyze(engine->solver, puzzle, &analysis, engine->error) == LIGHTSOUT_OK &&
        strtod(lightsout_analysis_solutions(analysis), NULL) * (double)answer.buttons <=
            MAX_LISTING_WORK &&
        can_cost(analysis, 0, item, answer.presses, min, max);
    free(answer.presses);
    lightsout_analysis_free(analysis);
    lightsout_puzzle_free(puzzle);
    return found;
}

static bool fits_some_solution(const judge_engine *engine, const judge_trial *trial) {
    const judge_case *item = case_of(trial);
    const judge_problem *problem = item->problem;
    const char *output = judge_text_string(&trial->output);
    uint64_t min = problem->max_answer + 1;
    uint64_t max = UINT64_MAX;
    if (trial->verdict == JUDGE_AC) {
        return true;
    }
    if (judge_output_number(item, output, trial->output.size, &min)) {
        max = problem->max_answer > 0 ? judge_min(min, problem->max_answer) : min;
    } else if (problem->max_answer == 0 ||
               !judge_output_says_impossible(item, output, trial->output.size)) {
        return false;
    }
    return min > item->answer.value &&
           (has_solution_costing(engine, item, 0, min, max) ||
            (problem->any_one_state && has_solution_costing(engine, item, 1, min, max)));
}

/* Even one run shows that a count is the cost of some solution. */
static bool gives_some_solution(const evidence *runs) {
    const judge_problem *problem = case_of(runs->failure)->problem;
    bool fit = problem->question == JUDGE_FEWEST_PRESSES && !judge_prints_presses(problem) &&
               fits_some_solution(runs->engine, runs->failure);
    for (size_t i = 0; fit && i < runs->count; i++) {
        const judge_trial *probe = &runs->probes[i];
        fit = probe->verdict <= JUDGE_WA && fits_some_solution(runs->engine, probe);
    }
    return fit;
}

/* A forecast holds if every probe that it calls safe passed, every one that it calls doomed failed,
 * and enough were safe. */
typedef enum { EITHER, SAFE, DOOMED } forecast;

static bool forecasts_hold(const evidence *runs,
                           forecast (*foretell)(const evidence *, const judge_case *)) {
    size_t safe = 0;
    for (size_t i = 0; i < runs->count; i++) {
        forecast told = foretell(runs, case_of(&runs->probes[i]));
        if (told == (runs->probes[i].verdict == JUDGE_AC ? DOOMED : SAFE)) {
            return false;
        }
        safe += told == SAFE;
    }
    return safe >= MIN_WITNESSES && foretell(runs, case_of(runs->failure)) != SAFE;
}

static forecast by_answer(const evidence *runs, const judge_case *item) {
    const judge_case *failed = case_of(runs->failure);
    if (judge_cells(item->size) != judge_cells(failed->size) || judge_counts_as_impossible(item)) {
        return EITHER;
    }
    return item->answer.value < failed->answer.value ? SAFE : DOOMED;
}

static forecast by_width(const evidence *runs, const judge_case *item) {
    (void)runs;
    return judge_max(item->size.rows, item->size.cols) <= NARROW ? SAFE : EITHER;
}

static forecast by_freedom(const evidence *runs, const judge_case *item) {
    lightsout_puzzle *puzzle = NULL;
    lightsout_analysis *analysis = NULL;
    bool unique =
        judge_case_puzzle(item, &puzzle, NULL) == LIGHTSOUT_OK &&
        lightsout_analyze(runs->engine->solver, puzzle, &analysis, NULL) == LIGHTSOUT_OK &&
        lightsout_analysis_quiet_patterns(analysis) == 0;
    lightsout_analysis_free(analysis);
    lightsout_puzzle_free(puzzle);
    return unique ? SAFE : EITHER;
}

static bool gives_too_little(const judge_trial *failure) {
    const judge_case *item = case_of(failure);
    const char *output = judge_text_string(&failure->output);
    uint64_t number = 0;
    return item->problem->question == JUDGE_FEWEST_PRESSES && !judge_counts_as_impossible(item) &&
           item->answer.value >= MIN_WITNESSES &&
           (judge_output_says_impossible(item, output, failure->output.size) ||
            (judge_output_number(item, output, failure->output.size, &number) &&
             number + 1 == item->answer.value));
}

/* Past its "infinity", a program has only one thing to print. */
static bool fails_alike(const evidence *runs) {
    bool alike = true;
    for (size_t i = 0; alike && i < runs->count; i++) {
        const judge_trial *probe = &runs->probes[i];
        alike = by_answer(runs, case_of(probe)) != DOOMED || case_of(probe)->name ||
                judge_same_texts(&runs->failure->output, &probe->output);
    }
    return alike;
}

static bool always_says_impossible(const evidence *runs) {
    bool says = true;
    for (size_t i = 0; says && i <= runs->count; i++) {
        const judge_trial *trial = i < runs->count ? &runs->probes[i] : runs->failure;
        says = judge_output_says_impossible(case_of(trial), judge_text_string(&trial->output),
                                            trial->output.size);
    }
    return says;
}

static judge_mistakes likely_causes(const evidence *runs) {
    const judge_case *item = case_of(runs->failure);
    size_t side = judge_max(item->size.rows, item->size.cols);
    bool at_word_size = (side >= 31 && side <= 34) || (side >= 63 && side <= 66);
    size_t failed = 0;
    for (size_t i = 0; i < runs->count; i++) {
        failed += runs->probes[i].verdict != JUDGE_AC;
    }
    bool eliminates = item->problem->moves == JUDGE_GIVEN;
    if (always_says_impossible(runs)) {
        return judge_mistake_if(true, JUDGE_ALWAYS_IMPOSSIBLE);
    }
    if (at_word_size && forecasts_hold(runs, by_width)) {
        return judge_mistake_if(true, JUDGE_NARROW_INTEGER);
    }
    if (gives_too_little(runs->failure) && fails_alike(runs) && forecasts_hold(runs, by_answer)) {
        return judge_mistake_if(true, JUDGE_SMALL_INFINITY);
    }
    return judge_mistake_if(eliminates && failed >= 2 && forecasts_hold(runs, by_freedom),
                            JUDGE_FREE_VARIABLES);
}

judge_mistakes judge_causes(const judge_engine *engine, const judge_trial *failure,
                            const judge_trial *probes, size_t count) {
    evidence runs = {engine, failure, probes, count};
    judge_mistakes found = judge_mistake_if(gives_some_solution(&runs), JUDGE_NOT_FEWEST);
    return found || count < MIN_PROBES ? found : likely_causes(&runs);
}
