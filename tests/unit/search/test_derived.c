/* The methods that solve smaller searches on a grid, each alone, against plain walks. */
#include "search/scheduler.h"
#include "support/oracle.h"
#include "support/shapes.h"
#include "support/trials.h"

enum { MOST_SOLUTIONS = 5000, MOTIONS = 8, QUARTERS = 4 };

static const unsigned STATES[] = {2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 9, 12, 251};

static unsigned random_states(lo_random *random) {
    return STATES[lo_random_below(random, sizeof STATES / sizeof *STATES)];
}

static trial grid_trial(lo_random *random, unsigned states) {
    trial made;
    lightsout_puzzle *puzzle = NULL;
    do {
        size_t rows = between(random, 1, 14);
        size_t cols = lo_random_below(random, 2) ? rows : between(random, 1, 14);
        puzzle = lo_random_below(random, 2) ? patterned_grid(rows, cols, states, "plus")
                                            : random_mixed_grid(random, rows, cols, states);
        scramble(random, puzzle);
        give_random_costs(random, puzzle);
    } while (!trial_init(&made, puzzle, lo_random_below(random, 5) == 0, MOST_SOLUTIONS));
    return made;
}

typedef void (*visitor)(const trial *test, const lo_vector *solution, uint64_t *least);

static void walk(const trial *test, const lo_vector *from, size_t generator, visitor visit,
                 uint64_t *least) {
    if (generator == test->kernel->count) {
        visit(test, from, least);
        return;
    }
    lo_vector next;
    require(lo_vector_clone(&next, from));
    for (unsigned times = 0; times < test->kernel->orders[generator]; times++) {
        walk(test, &next, generator + 1, visit, least);
        lo_vector_add(&next, &test->kernel->generators[generator], 1);
    }
    lo_vector_release(&next);
}

static uint64_t price_of(const trial *test, const lo_vector *solution, size_t cell) {
    uint64_t count = lo_vector_get(solution, cell);
    return test->flat ? count > 0 : count * lightsout_puzzle_cost(test->puzzle, cell);
}

/* Whole, with small classes only, and stopped. Returns the number of whole runs that prove. */
static size_t check_alone(const char *method, size_t rounds) {
    lo_random random = {rounds};
    size_t proven = 0;
    for (size_t round = 0; round < test_rounds(rounds) + 30; round++) {
        trial test = grid_trial(&random, random_states(&random));
        lo_settings settings = trial_settings(&random, method);
        proven += trial_check(&test, &settings);
        settings.tuning.list_limit = (size_t)1 << lo_random_below(&random, 7);
        trial_check(&test, &settings);
        for (long poll = 1; poll < 100; poll += 1 + (long)between(&random, 0, (size_t)poll)) {
            settings.tuning.stop_at_poll = poll;
            trial_check(&test, &settings);
        }
        trial_release(&test);
    }
    return proven;
}

static void residue_bounds_and_proofs_are_true(void **state) {
    (void)state;
    assert_true(check_alone("residues", 300) > 0);
}

static void symmetry_proves_nothing_and_loses_nothing(void **state) {
    (void)state;
    assert_int_equal(check_alone("symmetric", 200), 0);
}

static void price_quarters(const trial *test, const lo_vector *solution, uint64_t *least) {
    size_t cols = test->puzzle->cols;
    uint64_t costs[QUARTERS] = {0};
    for (size_t cell = 0; cell < solution->length; cell++) {
        costs[cell / cols % 2 * 2 + cell % cols % 2] += price_of(test, solution, cell);
    }
    for (size_t i = 0; i < QUARTERS; i++) {
        least[i] = costs[i] < least[i] ? costs[i] : least[i];
    }
}

/* With even states, the largest classes are the cells by row and column modulo 2. */
static void the_bound_is_the_sum_of_the_classes_optima(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(150); round++) {
        trial test = grid_trial(&random, 2 * (unsigned)between(&random, 1, 3));
        uint64_t least[QUARTERS] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
        walk(&test, &test.start, 0, price_quarters, least);
        lo_settings settings = trial_settings(&random, "residues");
        lo_vector found;
        uint64_t bound = 0;
        trial_search(&test, &settings, &found, &bound);
        /* Rows and columns that change as a whole are not classed. */
        assert_true(bound == least[0] + least[1] + least[2] + least[3] ||
                    test.puzzle->kind == LO_ROWCOL_GRID);
        lo_vector_release(&found);
        trial_release(&test);
    }
}

static size_t moved(size_t cell, size_t side, unsigned motion) {
    size_t row = motion & 1 ? side - 1 - cell / side : cell / side;
    size_t col = motion & 2 ? side - 1 - cell % side : cell % side;
    return motion & 4 ? col * side + row : row * side + col;
}

static void price_if_symmetric(const trial *test, const lo_vector *solution, uint64_t *least) {
    for (unsigned motion = 1; motion < MOTIONS; motion++) {
        uint64_t cost = 0;
        size_t cell = 0;
        while (cell < solution->length &&
               lo_vector_get(solution, cell) ==
                   lo_vector_get(solution, moved(cell, test->puzzle->cols, motion))) {
            cost += price_of(test, solution, cell++);
        }
        *least = cell == solution->length && cost < *least ? cost : *least;
    }
}

static lightsout_puzzle *all_on(size_t side, unsigned states) {
    lightsout_puzzle *puzzle = patterned_grid(side, side, states, "plus");
    assert_ok(lightsout_puzzle_fill(puzzle, LIGHTSOUT_START, 1, NULL));
    return puzzle;
}

/* Each of these squares is a single part. */
static void the_cheapest_symmetric_solution_is_found(void **state) {
    (void)state;
    static const unsigned squares[][2] = {{4, 2},  {9, 2}, {11, 2}, {16, 2}, {23, 2},
                                          {11, 3}, {4, 4}, {4, 6},  {9, 2},  {19, 2}};
    lo_random random = {2};
    size_t improved = 0;
    for (size_t round = 0; round < 40; round++) {
        const unsigned *square = squares[round % (sizeof squares / sizeof *squares)];
        lightsout_puzzle *puzzle = all_on(square[0], square[1]);
        give_random_costs(&random, puzzle);
        trial test;
        require(trial_init(&test, puzzle, false, 0));
        uint64_t first = lo_vector_cost(&test.start, puzzle->costs);
        uint64_t least = first;
        walk(&test, &test.start, 0, price_if_symmetric, &least);
        lo_settings settings = trial_settings(&random, "symmetric");
        lo_vector found;
        uint64_t bound = 0;
        assert_false(trial_search(&test, &settings, &found, &bound));
        assert_int_equal(lo_vector_cost(&found, puzzle->costs), least);
        improved += least < first;
        lo_vector_release(&found);
        trial_release(&test);
    }
    assert_true(improved > 10);
}

static uint64_t bound_with(const trial *test, lo_journal *journal, size_t list_limit) {
    lo_settings settings = {.threads = 1,
                            .cpu = lo_cpu_best(),
                            .tuning = {.method = "residues", .list_limit = list_limit}};
    lo_control control;
    lo_control_init(&control, &settings, NULL);
    lo_vector found;
    require(lo_vector_clone(&found, &test->start));
    lo_search search = {.puzzle = test->puzzle,
                        .kernel = test->kernel,
                        .control = &control,
                        .journal = journal,
                        .solution = &found};
    assert_ok(lo_find_cheapest(&search));
    lo_vector_release(&found);
    return search.lower_bound;
}

/* A bound rests on these notes, so raise LO_SEARCH_VERSION if their hash has to change. */
static void solved_classes_are_saved(void **state) {
    (void)state;
    trial test;
    require(trial_init(&test, all_on(19, 2), false, 0));
    lo_journal journal = {0};
    uint64_t whole = bound_with(&test, &journal, MOST_SOLUTIONS);
    assert_true(bound_with(&test, NULL, 2) < whole);
    assert_int_equal(bound_with(&test, &journal, 2), whole);
    uint64_t hash = 0;
    for (size_t i = 0; i < journal.count; i++) {
        hash = lo_hash_add(hash, journal.records[i].stage);
        for (size_t word = 0; word < journal.records[i].note_count; word++) {
            hash = lo_hash_add(hash, journal.records[i].notes[word]);
        }
    }
    assert_int_equal(hash, 0x6455894D6D9DA93AU);
    lo_journal_release(&journal);
    trial_release(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(residue_bounds_and_proofs_are_true),
        cmocka_unit_test(symmetry_proves_nothing_and_loses_nothing),
        cmocka_unit_test(the_bound_is_the_sum_of_the_classes_optima),
        cmocka_unit_test(the_cheapest_symmetric_solution_is_found),
        cmocka_unit_test(solved_classes_are_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
