#include "judge/make/stages.h"

#include "i18n/translate.h"
#include "judge/make/make.h"

enum { MAX_EXHAUSTIVE = 1 << 18, EDGE_ROUNDS = 16, SMALL_SIDE = 12, FEW_CASES = 4 };

const judge_stage_info judge_stage_table[JUDGE_STAGES] = {
    {"exhaustive", N_("smallest inputs, one by one"), 15},
    {"several", N_("sizes with several solutions"), 12},
    {"edge", N_("edge cases"), 15},
    {"random", N_("random inputs"), 20},
    {"largest", N_("largest size"), 18},
};
const judge_stage_info judge_known_stage = {"known", N_("inputs that show the known mistakes"), 0};

static void add_size(judge_size_list *list, judge_size size) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->sizes[i].rows == size.rows && list->sizes[i].cols == size.cols) {
            return;
        }
    }
    list->sizes[list->count++] = size;
}

/* Small sizes, those around the widths of integers, and thin boards. */
static void list_edges(const judge_problem *problem, judge_size_list *list) {
    static const size_t sides[] = {1, 2, 3, 4, 5, 8, 16, 17, 31, 32, 33, 64, 65};
    for (size_t i = 0; i < JUDGE_COUNT(sides); i++) {
        add_size(list, judge_fit_size(problem, judge_min(sides[i], 4), sides[i]));
    }
    add_size(list, judge_fit_size(problem, 1, SMALL_SIDE));
    add_size(list, judge_fit_size(problem, SIZE_MAX, 1));
    add_size(list, judge_fit_size(problem, SIZE_MAX, 3));
    add_size(list, judge_fit_size(problem, 2, judge_min(problem->max.cols, 300)));
}

static lightsout_status list_several(const judge_problem *problem, judge_size_list *list,
                                     lightsout_error *error) {
    judge_size size = {0};
    bool given = problem->moves == JUDGE_GIVEN;
    while ((given || problem->moves == JUDGE_PLUS) && list->count < JUDGE_MAX_SIZES &&
           judge_next_size(problem, &size)) {
        size_t nullity = judge_cells(size) > 1;
        /* A board has several solutions modulo 4 exactly if it has several modulo 2. */
        lightsout_status status =
            given ? LIGHTSOUT_OK
                  : lightsout_plain_nullity(NULL, size.rows, size.cols, &nullity, error);
        if (status != LIGHTSOUT_OK) {
            return status;
        }
        if (nullity > 0) {
            add_size(list, size);
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status judge_plan_init(judge_plan *plan, const judge_problem *problem, uint64_t seed,
                                 lightsout_error *error) {
    *plan = (judge_plan){.problem = problem, .seed = seed};
    list_edges(problem, &plan->edges);
    return list_several(problem, &plan->several, error);
}

/* Half are small, where faults are cheap to find; the rest spread over every order of magnitude. */
static size_t random_side(size_t min, size_t max, judge_random *random) {
    size_t top = SMALL_SIDE;
    while (top < max && judge_random_chance(random, top == SMALL_SIDE ? 50 : 70)) {
        top *= 4;
    }
    return judge_random_between(random, min, judge_max(min, judge_min(top, max)));
}

static judge_size random_size(const judge_problem *problem, judge_random *random) {
    size_t rows = random_side(problem->min.rows, problem->max.rows, random);
    return judge_fit_size(problem, rows, random_side(problem->min.cols, problem->max.cols, random));
}

static judge_fill random_fill(judge_random *random) {
    return (judge_fill)judge_random_between(random, JUDGE_FILL_RANDOM_PRESSES,
                                            JUDGE_FILL_FEW_PRESSES);
}

/* The largest size, or one of the two before it, since a line of bulbs has several solutions at
 * only every third length. */
static judge_size large_size(const judge_problem *problem, uint64_t index) {
    size_t less = index % 4 == 3 ? 1 + (size_t)(index / 4 % 2) : 0;
    return judge_fit_size(problem, problem->max.rows - judge_min(less, problem->max.rows),
                          problem->max.cols - less);
}

static judge_fill large_fill(uint64_t index, judge_random *random) {
    static const judge_fill first[] = {JUDGE_FILL_TWINS,       JUDGE_FILL_RANDOM_LIGHTS,
                                       JUDGE_FILL_ALL_PRESSES, JUDGE_FILL_RANDOM_PRESSES,
                                       JUDGE_FILL_ALL_LIGHTS,  JUDGE_FILL_NOTHING,
                                       JUDGE_FILL_LAST_LIGHT};
    return index < JUDGE_COUNT(first) ? first[index] : random_fill(random);
}

static lightsout_status add_case(const judge_plan *plan, judge_stage stage, uint64_t index,
                                 judge_random *random, judge_input *input, lightsout_error *error) {
    const judge_problem *problem = plan->problem;
    judge_size size = random_size(problem, random);
    judge_fill fill = random_fill(random);
    if (stage == JUDGE_SEVERAL) {
        /* The first sizes get the most tries. */
        size_t reach = judge_min((size_t)index / 2 + 1, plan->several.count);
        size = plan->several.sizes[judge_random_below(random, reach)];
        fill = index % 4 == 3 ? fill : JUDGE_FILL_TWINS;
    } else if (stage == JUDGE_EDGE) {
        size = plan->edges.sizes[index % plan->edges.count];
        fill = (judge_fill)(index / plan->edges.count % JUDGE_FILL_RANDOM_PRESSES);
    } else if (stage == JUDGE_LARGEST) {
        size = large_size(problem, index);
        fill = large_fill(index, random);
    }
    return judge_make_case(input, problem, size, fill, random, error);
}

lightsout_status judge_plan_input(const judge_plan *plan, judge_stage stage, uint64_t index,
                                  judge_input *input, lightsout_error *error) {
    const judge_problem *problem = plan->problem;
    if (stage == JUDGE_EXHAUSTIVE) {
        bool made = judge_nth_case(input, problem, index, false, MAX_EXHAUSTIVE, SIZE_MAX);
        return made ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
    }
    if ((stage == JUDGE_SEVERAL && plan->several.count == 0) ||
        (stage == JUDGE_EDGE &&
         index >= EDGE_ROUNDS * JUDGE_FILL_RANDOM_PRESSES * plan->edges.count)) {
        return LIGHTSOUT_STOPPED;
    }
    judge_random random = judge_random_at(plan->seed, stage, index);
    size_t most = judge_max(problem->max_cases, 1);
    size_t cases = stage == JUDGE_LARGEST ? most
                   : stage == JUDGE_EDGE
                       ? 1
                       : judge_random_between(&random, 1, judge_min(most, FEW_CASES));
    lightsout_status status = LIGHTSOUT_OK;
    while (status == LIGHTSOUT_OK && cases-- > 0) {
        status = add_case(plan, stage, index, &random, input, error);
    }
    return status;
}

/* Moves on by `step` from `index`, and then to random inputs, until one is valid. */
static lightsout_status first_valid(const judge_plan *plan, const judge_engine *engine,
                                    judge_stage *stage, uint64_t index, uint64_t step,
                                    judge_input *input) {
    for (;; index += step) {
        lightsout_status status = judge_plan_input(plan, *stage, index, input, engine->error);
        if (status == LIGHTSOUT_STOPPED) {
            *stage = JUDGE_RANDOM;
            continue;
        }
        status = status == LIGHTSOUT_OK ? judge_solve(engine, input) : status;
        if (status != LIGHTSOUT_ERROR_INPUT) {
            return status;
        }
        judge_input_free(input);
    }
}

lightsout_status judge_plan_test(const judge_plan *plan, const judge_engine *engine, size_t index,
                                 size_t count, judge_input *input, judge_stage *stage) {
    /* Counted from the end, so that even one test is of the largest size. */
    size_t part = JUDGE_STAGES - 1 - (count - 1 - index) * JUDGE_STAGES / count;
    size_t first = count - ((JUDGE_STAGES - part) * count + JUDGE_STAGES - 1) / JUDGE_STAGES;
    size_t place = index - first;
    *stage = (judge_stage)part;
    bool missing = (*stage == JUDGE_SEVERAL && plan->several.count == 0) ||
                   (*stage == JUDGE_EXHAUSTIVE &&
                    judge_count_cases(plan->problem, plan->problem->min, false) > MAX_EXHAUSTIVE);
    if (missing || *stage == JUDGE_RANDOM) {
        *stage = JUDGE_RANDOM;
        return first_valid(plan, engine, stage, index, count, input);
    }
    /* A small set of tests skips through the stage's inputs, to cover as much as a long run. */
    size_t spread = *stage == JUDGE_EDGE      ? place * (plan->edges.count + 1)
                    : *stage == JUDGE_LARGEST ? place
                                              : place * (place + 2);
    return first_valid(plan, engine, stage, spread, 1, input);
}

lightsout_status judge_example(const judge_problem *problem, const judge_engine *engine,
                               judge_input *input) {
    size_t side = problem->moves == JUDGE_GIVEN ? 3 : 4;
    judge_size size = judge_fit_size(problem, side, side);
    for (uint64_t attempt = 0;; attempt++) {
        judge_random random = judge_random_at(0, JUDGE_STAGES, attempt);
        lightsout_status status =
            judge_make_case(input, problem, size, JUDGE_FILL_FEW_PRESSES, &random, engine->error);
        status = status == LIGHTSOUT_OK ? judge_solve(engine, input) : status;
        if (status == LIGHTSOUT_OK
                ? input->cases[0].answer.value > 1 && !judge_counts_as_impossible(&input->cases[0])
                : status != LIGHTSOUT_ERROR_INPUT) {
            return status;
        }
        judge_input_free(input);
    }
}
