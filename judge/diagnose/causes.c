/* Why a program gave a wrong answer. Many mistakes could explain one wrong number, so each cause
 * predicts what the program prints for any input, most often by making the same mistake with the
 * library. A cause is named only if no run contradicts its predictions. */
#include "judge/diagnose/mistakes.h"
#include "judge/make/make.h"

#include <stdlib.h>

enum { MIN_PROBES = 12, MIN_WITNESSES = 4, MAX_LISTING_WORK = 1 << 24, NARROW = 30 };

typedef struct {
    const judge_engine *engine;
    const judge_trial *failure;
    const judge_trial *probes;
    size_t count;
} evidence;

typedef bool (*theory)(const judge_engine *engine, const judge_trial *trial);

static const judge_case *case_of(const judge_trial *trial) {
    return &trial->input.cases[0];
}

static bool all_fit(const evidence *runs, theory fits) {
    bool fit = fits(runs->engine, runs->failure);
    for (size_t i = 0; fit && i < runs->count; i++) {
        fit = runs->probes[i].verdict <= JUDGE_WA && fits(runs->engine, &runs->probes[i]);
    }
    return fit;
}

/* Whether the program printed the model's answer. It frees the model. */
static bool printed(const judge_trial *trial, judge_input *model, lightsout_status status) {
    const judge_case *item = &model->cases[0];
    bool has_no_word = !item->answer.possible && !item->problem->impossible;
    bool fit = status == LIGHTSOUT_OK &&
               (has_no_word ? trial->verdict == JUDGE_WA
                            : judge_output_check(model, judge_text_string(&trial->output),
                                                 trial->output.size, NULL) == JUDGE_RIGHT);
    judge_input_free(model);
    return fit;
}

static bool fits_chase(const judge_engine *engine, const judge_trial *trial, bool checks_the_end) {
    judge_input model = {0};
    judge_case *item = judge_input_add_copy(&model, case_of(trial));
    size_t row = judge_case_first_row(item);
    lightsout_puzzle *puzzle = NULL;
    lightsout_status status = judge_case_puzzle(item, &puzzle, engine->error);
    const uint8_t yes = 1;
    for (size_t i = 0; status == LIGHTSOUT_OK && i < row; i++) {
        status = lightsout_puzzle_set(puzzle, LIGHTSOUT_LOCKED, i, 1, &yes, engine->error);
        if (status == LIGHTSOUT_OK && !checks_the_end) {
            size_t last = judge_cells(item->size) - 1 - i;
            status = lightsout_puzzle_set(puzzle, LIGHTSOUT_IGNORED, last, 1, &yes, engine->error);
        }
    }
    if (status == LIGHTSOUT_OK) {
        status = judge_solve_puzzle(engine, item->problem, puzzle, &item->answer);
    }
    lightsout_puzzle_free(puzzle);
    return printed(trial, &model, status);
}

static bool fits_checked_chase(const judge_engine *engine, const judge_trial *trial) {
    return fits_chase(engine, trial, true);
}

static bool fits_unchecked_chase(const judge_engine *engine, const judge_trial *trial) {
    return fits_chase(engine, trial, false);
}

static bool fits_wrong_way(const judge_engine *engine, const judge_trial *trial) {
    judge_input model = {0};
    judge_case *item = judge_input_add_copy(&model, case_of(trial));
    for (size_t i = 0; i < judge_cells(item->size); i++) {
        item->board[i] = (uint8_t)((4 - item->board[i]) % 4);
    }
    return printed(trial, &model, judge_solve_case(engine, item));
}

static bool fits_reversed_edges(const judge_engine *engine, const judge_trial *trial) {
    judge_input model = {0};
    judge_case *item = judge_input_add_copy(&model, case_of(trial));
    for (size_t from = 0; from < item->buttons; from++) {
        for (size_t to = 0; to < item->buttons; to++) {
            judge_case_link(item, from, to, case_of(trial)->wires[to] >> from & 1);
        }
    }
    return printed(trial, &model, judge_solve_case(engine, item));
}

/* "At most K" is the better of exactly K and exactly K - 1. */
static bool fits_ignored_parity(const judge_engine *engine, const judge_trial *trial) {
    judge_input model = {0};
    judge_case *item = judge_input_add_copy(&model, case_of(trial));
    item->flips -= item->flips > 0;
    lightsout_status status = judge_solve_case(engine, item);
    item->answer.value = judge_max(item->answer.value, case_of(trial)->answer.value);
    return printed(trial, &model, status);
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

static judge_mistakes exact_causes(const evidence *runs) {
    const judge_problem *problem = case_of(runs->failure)->problem;
    bool counts = problem->question == JUDGE_FEWEST_PRESSES && !judge_prints_presses(problem);
    judge_mistakes not_fewest =
        judge_mistake_if(counts && all_fit(runs, fits_some_solution), JUDGE_NOT_FEWEST);
    if (runs->count < MIN_PROBES) { /* one run shows that a count is the cost of some solution */
        return not_fewest;
    }
    bool chases = problem->moves == JUDGE_PLUS &&
                  (all_fit(runs, fits_checked_chase) || all_fit(runs, fits_unchecked_chase));
    return judge_mistake_if(chases, JUDGE_FIRST_ROW) | not_fewest |
           judge_mistake_if(problem->max_flips && all_fit(runs, fits_ignored_parity),
                            JUDGE_PARITY) |
           judge_mistake_if(judge_states(problem) == 4 && all_fit(runs, fits_wrong_way),
                            JUDGE_WRONG_WAY) |
           judge_mistake_if(problem->shape == JUDGE_ARCS && all_fit(runs, fits_reversed_edges),
                            JUDGE_REVERSED_EDGES);
}

/* Some causes predict only which inputs fail, not what is printed. Such a cause holds if every
 * probe that it calls safe passed, every one that it calls doomed failed, and enough were safe. */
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

static judge_mistakes likely_causes(const evidence *runs) {
    const judge_case *item = case_of(runs->failure);
    size_t side = judge_max(item->size.rows, item->size.cols);
    bool at_word_size = (side >= 31 && side <= 34) || (side >= 63 && side <= 66);
    size_t failed = 0;
    for (size_t i = 0; i < runs->count; i++) {
        failed += runs->probes[i].verdict != JUDGE_AC;
    }
    bool eliminates = item->problem->moves == JUDGE_GIVEN || item->problem->moves == JUDGE_PLUS;
    if (at_word_size && forecasts_hold(runs, by_width)) {
        return judge_mistake_if(true, JUDGE_NARROW_INTEGER);
    }
    if (gives_too_little(runs->failure) && forecasts_hold(runs, by_answer)) {
        return judge_mistake_if(true, JUDGE_SMALL_INFINITY);
    }
    return judge_mistake_if(eliminates && failed >= 2 && forecasts_hold(runs, by_freedom),
                            JUDGE_FREE_VARIABLES);
}

judge_mistakes judge_causes(const judge_engine *engine, const judge_trial *failure,
                            const judge_trial *probes, size_t count) {
    evidence runs = {engine, failure, probes, count};
    judge_mistakes found = exact_causes(&runs);
    return found || count < MIN_PROBES ? found : likely_causes(&runs);
}
