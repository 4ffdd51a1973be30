/* Fails each allocation in turn, and cancels at each polling point. A status must come back,
 * nothing may leak, and whatever is answered must be what an undisturbed run answers. */
#include "faults/allocations.h"
#include "faults/scenarios.h"
#include "solve/solver.h"
#include "support/testing.h"

#include <limits.h>

typedef struct {
    lightsout_status status;
    attempt run;
    long allocations;
} outcome;

static outcome play(const scenario *use, long failing_allocation, long stop_at_poll) {
    outcome played = {.run = {lightsout_solver_new(), lightsout_error_new(), .cost = UINT64_MAX}};
    require(played.run.solver && played.run.error);
    lightsout_solver_set_threads(played.run.solver, 2);
    lightsout_solver_set_time_limit(played.run.solver, 0);
    played.run.solver->settings.tuning.stop_at_poll = stop_at_poll;
    fail_allocation(failing_allocation);
    played.status = play_scenario(use, &played.run);
    played.allocations = allocations_made();
    if (failing_allocation == 0 && played.status != LIGHTSOUT_OK && stop_at_poll == 0) {
        fail_msg("%s: %s", use->options, lightsout_error_message(played.run.error));
    }
    fail_allocation(0);
    lightsout_solver_free(played.run.solver);
    lightsout_error_free(played.run.error);
    return played;
}

static void expect_sound(const scenario *use, const outcome *clean, const outcome *faulty,
                         lightsout_status fault, long point) {
    const char *flaw = NULL;
    /* A method whose estimate fails is passed over, and then no other is there to prove it. */
    bool passed_over = use->method && faulty->status == LIGHTSOUT_STOPPED;
    if (blocks_in_use() != 0) {
        flaw = "leaks";
    } else if (faulty->status != LIGHTSOUT_OK && faulty->status != fault && !passed_over) {
        flaw = "gives another status";
    } else if (faulty->status == LIGHTSOUT_OK && faulty->run.digest != clean->run.digest) {
        flaw = "gives another answer";
    } else if (!use->text && faulty->run.lower_bound > clean->run.cost) {
        flaw = "gives a false bound";
    }
    if (flaw) {
        fail_msg("scenario %td (%s) %s at point %ld, with status %d", use - scenarios, use->options,
                 flaw, point, faulty->status);
    }
}

/* Slow builds try the first points and a sample of the rest. */
static long next_point(long point) {
    return point + 1 + point / (long)test_rounds(2000);
}

static void each_allocation_can_fail(void **state) {
    (void)state;
    for (const scenario *use = scenarios; use < scenarios + scenario_count; use++) {
        outcome clean = play(use, 0, 0);
        assert_true(clean.allocations > 0);
        for (long point = 1; point <= clean.allocations; point = next_point(point)) {
            outcome faulty = play(use, point, 0);
            expect_sound(use, &clean, &faulty, LIGHTSOUT_ERROR_MEMORY, point);
        }
    }
}

static void each_polling_point_can_stop(void **state) {
    (void)state;
    long stops = 0;
    for (const scenario *use = scenarios; use < scenarios + scenario_count; use++) {
        outcome clean = play(use, 0, LONG_MAX);
        /* Work that a stop does not spoil may finish, so one success is not yet the end. */
        for (long point = 1, finished = 0; finished < 20; point = next_point(point)) {
            outcome faulty = play(use, 0, point);
            expect_sound(use, &clean, &faulty, LIGHTSOUT_STOPPED, point);
            finished = faulty.status == LIGHTSOUT_OK ? finished + 1 : 0;
            stops += faulty.status != LIGHTSOUT_OK;
        }
    }
    assert_true(stops > (long)scenario_count);
}

static void play_all(void *context, unsigned worker) {
    uint64_t *digests = context;
    for (const scenario *use = scenarios; use < scenarios + scenario_count; use++) {
        attempt run = {lightsout_solver_new(), lightsout_error_new(), .digest = digests[worker]};
        lightsout_solver_set_time_limit(run.solver, 0);
        digests[worker] = play_scenario(use, &run) == LIGHTSOUT_OK ? run.digest : worker;
        lightsout_solver_free(run.solver);
        lightsout_error_free(run.error);
    }
}

static void threads_can_use_the_library_at_once(void **state) {
    (void)state;
    uint64_t alone = 0;
    uint64_t together[3] = {0};
    play_all(&alone, 0);
    lo_parallel(3, play_all, together);
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(together[i], alone);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_can_fail),
        cmocka_unit_test(each_polling_point_can_stop),
        cmocka_unit_test(threads_can_use_the_library_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
