/* Stopping, resuming and sharing a search must not change its answer. */
#include "support/oracle.h"
#include "support/trials.h"

#include "solve/solver.h"

#include <string.h>

enum { CAPACITY = 1 << 20, SIDE = 47 };

typedef struct {
    lightsout_solver *solver;
    const lightsout_puzzle *puzzle;
    uint8_t data[CAPACITY];
    size_t size;
    size_t saves;
    size_t stop_after; /* saves; 0 is never */
    const void *news;  /* a checkpoint to take in during the search */
    size_t news_size;
} store;

static bool keep(void *user, const void *data, size_t size) {
    store *kept = user;
    require(size <= CAPACITY);
    memcpy(kept->data, data, size);
    kept->size = size;
    if (++kept->saves == kept->stop_after) {
        lightsout_solver_set_cancelled(kept->solver, true);
    }
    if (kept->news) {
        assert_ok(lightsout_solver_resume(kept->solver, kept->puzzle, kept->news, kept->news_size,
                                          NULL, NULL));
        kept->news = NULL;
    }
    return true;
}

static store *new_store(const lightsout_puzzle *puzzle, const char *method, unsigned threads) {
    store *kept = calloc(1, sizeof *kept);
    require(kept);
    kept->puzzle = puzzle;
    kept->solver = lightsout_solver_new();
    require(kept->solver);
    kept->solver->settings.tuning.method = method;
    lightsout_solver_set_time_limit(kept->solver, 0);
    lightsout_solver_set_threads(kept->solver, threads);
    lightsout_solver_set_checkpoint(kept->solver, 0, keep, kept);
    return kept;
}

static void free_store(store *kept) {
    lightsout_solver_free(kept->solver);
    free(kept);
}

static lightsout_outcome run(store *kept, size_t stop_after, uint8_t *counts) {
    kept->saves = 0;
    kept->stop_after = stop_after;
    lightsout_solver_set_cancelled(kept->solver, false);
    lightsout_result *result = NULL;
    assert_ok(lightsout_solve(kept->solver, kept->puzzle, &result, NULL));
    lightsout_result_solution(result, 0, SIZE_MAX, counts);
    lightsout_outcome outcome = lightsout_result_outcome(result);
    lightsout_result_free(result);
    return outcome;
}

static lightsout_status resume(store *kept, const void *data, size_t size) {
    return lightsout_solver_resume(kept->solver, kept->puzzle, data, size, NULL, NULL);
}

static void check_short_runs(size_t side, unsigned states, const char *method) {
    lo_random random = {side};
    lightsout_puzzle *puzzle = random_solvable_grid(&random, side, side, states);
    static uint8_t expected[SIDE * SIDE];
    static uint8_t counts[SIDE * SIDE];
    store *kept = new_store(puzzle, method, 1);
    assert_int_equal(run(kept, 0, expected), LIGHTSOUT_OPTIMAL);
    size_t units = kept->saves;
    assert_true(units > 4);
    size_t runs = 1;
    while (run(kept, units / 4, counts) != LIGHTSOUT_OPTIMAL) {
        assert_true(++runs < 12);
        assert_ok(resume(kept, kept->data, kept->size));
        lightsout_solver_set_threads(kept->solver, 1 + (unsigned)(runs % 3));
    }
    assert_true(runs > 1);
    assert_memory_equal(counts, expected, side * side);
    free_store(kept);
    lightsout_puzzle_free(puzzle);
}

static void short_runs_add_up_to_the_same_proof(void **state) {
    (void)state;
    check_short_runs(SIDE, 2, "walsh");
    check_short_runs(SIDE, 2, "quarters");
}

static lightsout_outcome run_to_nearest(store *kept, size_t stop_after, uint8_t *counts) {
    lightsout_solver_set_goal(kept->solver, LIGHTSOUT_GOAL_NEAREST);
    return run(kept, stop_after, counts);
}

/* The switch board is listed in units; the 19x19 goes by its checks, and then has presses to find.
 */
static void short_runs_reach_the_same_nearest_board(void **state) {
    (void)state;
    lo_random random = {10};
    for (size_t round = 0; round < 6; round++) {
        lightsout_puzzle *puzzle =
            round % 2 ? switch_board(15, 15, 2) : random_solvable_grid(&random, 19, 19, 2);
        for (size_t light = 0; light < puzzle->lights; light++) {
            lo_vector_set(&puzzle->layers[LIGHTSOUT_START], light,
                          lo_random_below(&random, 2) != 0);
        }
        uint8_t expected[19 * 19];
        uint8_t counts[19 * 19];
        store *kept = new_store(puzzle, round % 2 ? "walsh" : NULL, 1);
        assert_int_equal(run_to_nearest(kept, 0, expected), LIGHTSOUT_OPTIMAL);
        size_t saves = kept->saves;
        size_t runs = 0;
        /* A search by checks keeps only its best board, so it needs longer and longer runs. */
        while (run_to_nearest(kept, round % 2 ? saves / 4 : runs + 1, counts) !=
               LIGHTSOUT_OPTIMAL) {
            assert_true(++runs < (round % 2 ? 8 : saves + 2));
            assert_ok(resume(kept, kept->data, kept->size));
        }
        assert_true(runs > 0);
        assert_memory_equal(counts, expected, puzzle->buttons);
        free_store(kept);
        lightsout_puzzle_free(puzzle);
    }
}

static void saving_does_not_change_how_islands_are_searched(void **state) {
    (void)state;
    enum { WIDE = 500, CELLS = WIDE * WIDE };
    static uint8_t expected[CELLS];
    static uint8_t counts[CELLS];
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_grid(WIDE, WIDE, 2, &puzzle, NULL));
    /* Islands of 4x4, but for a last row of 19x19, which are too big for a shortcut. */
    for (size_t cell = 0; cell < CELLS; cell++) {
        size_t period = cell / WIDE < WIDE - 20 ? 5 : 20;
        counts[cell] = cell % period == period - 1 || cell / WIDE % period == period - 1;
    }
    assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_HOLES, 0, CELLS, counts, NULL));
    scramble(&(lo_random){11}, puzzle);
    store *kept = new_store(puzzle, NULL, 1);
    lightsout_solver_set_checkpoint(kept->solver, 0, NULL, NULL);
    assert_int_equal(run(kept, 0, expected), LIGHTSOUT_OPTIMAL);
    lightsout_solver_set_checkpoint(kept->solver, 0, keep, kept);
    assert_int_equal(run(kept, 10, counts), LIGHTSOUT_FEASIBLE);
    assert_ok(resume(kept, kept->data, kept->size));
    assert_int_equal(run(kept, 0, counts), LIGHTSOUT_OPTIMAL);
    assert_memory_equal(counts, expected, CELLS);
    free_store(kept);
    lightsout_puzzle_free(puzzle);
}

static void shares_meet_in_one_proof(void **state) {
    (void)state;
    lo_random random = {7};
    lightsout_puzzle *puzzle = random_solvable_grid(&random, SIDE, SIDE, 2);
    static uint8_t expected[SIDE * SIDE];
    static uint8_t counts[SIDE * SIDE];
    store *first = new_store(puzzle, "walsh", 1);
    store *second = new_store(puzzle, "walsh", 1);
    assert_int_equal(run(first, 0, expected), LIGHTSOUT_OPTIMAL);
    size_t units = first->saves;
    assert_ok(lightsout_solver_set_share(first->solver, 0, 2, NULL));
    assert_ok(lightsout_solver_set_share(second->solver, 1, 2, NULL));
    assert_int_equal(run(second, units / 2, counts), LIGHTSOUT_FEASIBLE);
    first->news = second->data;
    first->news_size = second->size;
    assert_int_equal(run(first, 0, counts), LIGHTSOUT_OPTIMAL);
    assert_true(first->saves < units * 3 / 4);
    assert_memory_equal(counts, expected, sizeof counts);
    /* One that hears nothing does all the work itself. */
    assert_int_equal(run(second, 0, counts), LIGHTSOUT_OPTIMAL);
    assert_memory_equal(counts, expected, sizeof counts);
    free_store(first);
    free_store(second);
    lightsout_puzzle_free(puzzle);
}

/* With one generator, only two small numbers tell one pass over an information set from another. */
static void no_stage_is_taken_for_another(void **state) {
    (void)state;
    enum { BUTTONS = 5 };
    static const uint8_t start[BUTTONS - 1] = {10, 2, 21, 17};
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_wired(sizeof start, 31, &puzzle, NULL));
    assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_START, 0, sizeof start, start, NULL));
    for (size_t button = 0; button < BUTTONS; button++) {
        size_t wires[] = {button - 1, button, button, button, button, button};
        size_t first = button == 0;
        size_t end = button < sizeof start ? button + 3 : 1;
        assert_ok(lightsout_puzzle_add_button(puzzle, wires + first, end - first, NULL));
    }
    uint8_t counts[BUTTONS];
    store *kept = new_store(puzzle, "infosets", 1);
    assert_int_equal(run(kept, 0, counts), LIGHTSOUT_OPTIMAL);
    assert_int_equal(counts[0] + counts[1] + counts[2] + counts[3] + counts[4], 23);
    free_store(kept);
    lightsout_puzzle_free(puzzle);
}

static void rewrite_word(store *kept, size_t index, uint64_t value) {
    memcpy(kept->data + 8 * index, &value, 8);
    uint64_t hash = 0;
    for (size_t at = 0; at + 8 < kept->size; at += 8) {
        memcpy(&value, kept->data + at, 8);
        hash = lo_hash_add(hash, value);
    }
    memcpy(kept->data + kept->size - 8, &hash, 8);
}

static void damaged_and_foreign_checkpoints_are_refused(void **state) {
    (void)state;
    lo_random random = {8};
    lightsout_puzzle *puzzle = random_solvable_grid(&random, 19, 19, 2);
    uint8_t counts[19 * 19];
    store *kept = new_store(puzzle, NULL, 1);
    run(kept, 0, counts);
    assert_ok(resume(kept, kept->data, kept->size));
    for (size_t at = 0; at < kept->size; at++) {
        assert_int_equal(resume(kept, kept->data, at), LIGHTSOUT_ERROR_INPUT);
        kept->data[at] ^= 4;
        assert_int_equal(resume(kept, kept->data, kept->size), LIGHTSOUT_ERROR_INPUT);
        kept->data[at] ^= 4;
    }
    assert_ok(lightsout_puzzle_set_cost(puzzle, 0, 2, NULL));
    assert_int_equal(resume(kept, kept->data, kept->size), LIGHTSOUT_ERROR_INPUT);
    assert_ok(lightsout_puzzle_set_cost(puzzle, 0, 1, NULL));

    bool redone = false;
    rewrite_word(kept, 2, LO_SEARCH_VERSION + 1);
    assert_ok(lightsout_solver_resume(kept->solver, puzzle, kept->data, kept->size, &redone, NULL));
    assert_true(redone);
    rewrite_word(kept, 1, 2);
    assert_int_equal(resume(kept, kept->data, kept->size), LIGHTSOUT_ERROR_INPUT);
    rewrite_word(kept, 1, 3);
    assert_int_equal(resume(kept, kept->data, kept->size), LIGHTSOUT_ERROR_INPUT);

    /* Work that was resumed for one board must not reach the solve of another. */
    scramble(&random, puzzle);
    assert_int_equal(run(kept, 0, counts), LIGHTSOUT_OPTIMAL);
    free_store(kept);
    lightsout_puzzle_free(puzzle);
}

static void ranges_agree_with_a_list_of_flags(void **state) {
    (void)state;
    lo_random random = {9};
    for (size_t round = 0; round < test_rounds(200); round++) {
        lo_ranges set = {0};
        bool present[64] = {false};
        for (size_t step = 0; step < 20; step++) {
            uint64_t begin = lo_random_below(&random, 60);
            lo_range range = {begin, begin + 1 + lo_random_below(&random, 4)};
            require(lo_ranges_add(&set, range));
            memset(present + range.begin, true, (size_t)(range.end - range.begin));
            uint64_t size = 0;
            for (uint64_t from = 0; from < 64; from++) {
                size += present[from];
                lo_range gap = {from, from};
                while (gap.end < 64 && (gap.begin == gap.end || !present[gap.end])) {
                    gap.begin += present[gap.end++];
                }
                lo_range found = lo_ranges_gap(&set, from, 64);
                assert_int_equal(found.begin, gap.begin);
                assert_int_equal(found.end, gap.end);
            }
            assert_int_equal(lo_ranges_size(&set), size);
        }
        lo_ranges_release(&set);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_runs_add_up_to_the_same_proof),
        cmocka_unit_test(short_runs_reach_the_same_nearest_board),
        cmocka_unit_test(saving_does_not_change_how_islands_are_searched),
        cmocka_unit_test(shares_meet_in_one_proof),
        cmocka_unit_test(no_stage_is_taken_for_another),
        cmocka_unit_test(damaged_and_foreign_checkpoints_are_refused),
        cmocka_unit_test(ranges_agree_with_a_list_of_flags),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
