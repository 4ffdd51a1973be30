/* Reduction and analysis when an allocation fails, when they are cancelled, and past their limits.
 */
#include "base/system/system.h"
#include "reduce/general/general.h"
#include "search/groups.h"
#include "solve/solver.h"
#include "support/shapes.h"

#include <string.h>

static long allocations_left = -1;
static long blocks_held;

static bool may_allocate(void) {
    return allocations_left < 0 || allocations_left-- != 0;
}

static void *count_block(void *block) {
    blocks_held += block != NULL;
    return block;
}

static void release_block(void *block) {
    blocks_held -= block != NULL;
    lo_os_free(block);
}

static void *resize_block(void *block, size_t size) {
    blocks_held += block == NULL;
    return lo_os_resize(block, size);
}

/* This copy of the library's allocator takes the place of the one in the archive. */
#define lo_os_zeroed(size) (may_allocate() ? count_block(lo_os_zeroed(size)) : NULL)
#define lo_os_aligned(size) (may_allocate() ? count_block(lo_os_aligned(size)) : NULL)
#define lo_os_resize(block, size) (may_allocate() ? resize_block(block, size) : NULL)
#define lo_os_free(block) release_block(block)
#include "base/memory.c" // NOLINT(bugprone-suspicious-include)

static lightsout_status use_everything(lo_general *general, const lightsout_puzzle *puzzle,
                                       lo_control *control) {
    lo_vector answer = {0};
    bool solvable = false;
    lightsout_status status =
        lo_general_solve(general, &puzzle->layers[LIGHTSOUT_START], control, &solvable, &answer);
    lo_vector_release(&answer);
    lo_span kernel = {0};
    lo_span invariants = {0};
    status = status ? status : lo_general_kernel(general, control, &kernel);
    status = status ? status : lo_general_invariants(general, control, &invariants);
    lo_span_release(&kernel);
    lo_span_release(&invariants);
    return status;
}

/* LO_CHOOSE stands for the analysis, which reduces too. */
static lightsout_status attempt(const lightsout_puzzle *puzzle, lo_route route, long stop_at_poll) {
    lightsout_solver solver = {0};
    lo_settings_init(&solver.settings);
    solver.settings.threads = 1;
    solver.settings.time_limit = 0;
    solver.settings.tuning.stop_at_poll = stop_at_poll;
    if (route == LO_CHOOSE) {
        lightsout_analysis *analysis = NULL;
        lightsout_status status = lightsout_analyze(&solver, puzzle, &analysis, NULL);
        require((analysis != NULL) == (status == LIGHTSOUT_OK));
        lightsout_analysis_free(analysis);
        /* A solver that could not copy the shape carries on, and only forgets it. */
        status = status || solver.shape ? status : LIGHTSOUT_ERROR_MEMORY;
        lo_system_free(solver.system);
        lightsout_puzzle_free(solver.shape);
        return status;
    }
    lo_control control;
    lo_control_init(&control, &solver.settings, NULL);
    lo_general general;
    lightsout_status status = lo_general_init(&general, puzzle, route, &control);
    status = status ? status : use_everything(&general, puzzle, &control);
    lo_general_release(&general);
    return status;
}

static void fail_at_every_point(lightsout_puzzle *puzzle, lo_route route) {
    long held = blocks_held;
    long point = 0;
    for (bool failed = true; failed; point++) {
        allocations_left = point;
        lightsout_status status = attempt(puzzle, route, 0);
        failed = allocations_left < 0;
        allocations_left = -1;
        require(status == (failed ? LIGHTSOUT_ERROR_MEMORY : LIGHTSOUT_OK));
        require(blocks_held == held);
    }
    require(point > 10);
    lightsout_status status = LIGHTSOUT_STOPPED;
    for (point = 1; status == LIGHTSOUT_STOPPED; point++) {
        status = attempt(puzzle, route, point);
        require(blocks_held == held);
    }
    require(status == LIGHTSOUT_OK && point > 2);
    lightsout_puzzle_free(puzzle);
}

static void test_every_allocation_and_poll(void **state) {
    (void)state;
    lo_random random = {1};
    for (unsigned states = 2; states <= 6; states += 2) {
        fail_at_every_point(patterned_grid(5, 5, states, "plus"), LO_CHOOSE);
        fail_at_every_point(patterned_grid(5, 4, states, "king"), LO_CHOOSE);
        fail_at_every_point(patterned_grid(9, 9, states, "plus"), LO_PEEL);
        fail_at_every_point(random_wiring(&random, 60, 70, 7, states), LO_THIN_AND_PEEL);
        fail_at_every_point(random_wiring(&random, 80, 90, 80, states), LO_FULL_MATRIX);
    }
}

/* Frees the puzzle. */
static void expect_limit(lightsout_puzzle *puzzle, const char *saying) {
    lightsout_error *error = lightsout_error_new();
    lo_settings settings;
    lo_settings_init(&settings);
    settings.time_limit = 0;
    lo_control control;
    lo_control_init(&control, &settings, error);
    lo_system *system = NULL;
    const lo_span *kernel = NULL;
    lightsout_status status = lo_system_new(puzzle, &control, &system);
    status = status ? status : lo_system_kernel(system, &control, &kernel);
    assert_int_equal(status, LIGHTSOUT_ERROR_LIMIT);
    assert_non_null(strstr(lightsout_error_message(error), saying));
    lo_system_free(system);
    lightsout_error_free(error);
    lightsout_puzzle_free(puzzle);
}

static void test_limits(void **state) {
    (void)state;
    lo_random random = {2};
    expect_limit(patterned_grid(9000, 9000, 2, "king"), "only a plain two-state board");
    char stencil[63 * 64];
    for (size_t i = 0; i < sizeof stencil; i++) {
        stencil[i] = i % 64 == 63 ? '/' : '1';
    }
    stencil[sizeof stencil - 1] = '\0';
    expect_limit(patterned_grid(300, 300, 2, stencil), "the buttons reach 357210000 lights");
    expect_limit(random_wiring(&random, 80000, 80000, 80, 3), "past the limit of 1024 MiB");
    expect_limit(random_wiring(&random, 1, 30000, 0, 3), "past the limit of 512 MiB");
}

static void test_groups_of_islands(void **state) {
    (void)state;
    enum { BUTTONS = 8 };
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_wired(BUTTONS / 2, 3, &puzzle, NULL));
    for (size_t button = 0; button < BUTTONS; button++) {
        assert_ok(lightsout_puzzle_add_button(puzzle, &(size_t){button / 2}, 1, NULL));
        assert_ok(lightsout_puzzle_set_cost(puzzle, button, 2, NULL));
    }
    lo_vector counts;
    require(lo_vector_init(&counts, BUTTONS, 3));
    long held = blocks_held;
    bool failed = true;
    for (long allowed = 0; failed; allowed++) {
        lo_vector_fill(&counts, 2);
        lo_control control;
        lo_settings settings = {.threads = 1};
        lo_control_init(&control, &settings, NULL);
        lo_search search = {
            .puzzle = puzzle, .costs = puzzle->costs, .control = &control, .solution = &counts};
        bool searched = false;
        allocations_left = allowed;
        lightsout_status status = lo_search_groups(&search, 4, &searched);
        failed = allocations_left < 0;
        allocations_left = -1;
        require(blocks_held == held);
        require(status == LIGHTSOUT_OK ? search.proven && search.lower_bound == BUTTONS
                                       : failed && status == LIGHTSOUT_ERROR_MEMORY);
    }
    lo_vector_release(&counts);
    lightsout_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_allocation_and_poll),
        cmocka_unit_test(test_groups_of_islands),
        cmocka_unit_test(test_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
