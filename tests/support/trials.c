#include "support/trials.h"

#include "base/memory.h"
#include "check/check.h"
#include "search/scheduler.h"

static uint64_t naive_cost(const trial *self, const lo_vector *counts) {
    uint64_t cost = 0;
    for (size_t i = 0; i < counts->length; i++) {
        uint64_t count = lo_vector_get(counts, i);
        cost += self->flat ? count > 0 : count * lightsout_puzzle_cost(self->puzzle, i);
    }
    return cost;
}

static void price_all(trial *self, const lo_vector *counts, size_t generator) {
    if (generator == self->kernel->count) {
        uint64_t cost = naive_cost(self, counts);
        if (cost < self->cost ||
            (cost == self->cost && lo_vector_compare(counts, &self->expected) < 0)) {
            self->cost = cost;
            lo_vector_assign(&self->expected, counts);
        }
        return;
    }
    lo_vector next;
    require(lo_vector_clone(&next, counts));
    for (unsigned times = 0; times < self->kernel->orders[generator]; times++) {
        price_all(self, &next, generator + 1);
        lo_vector_add(&next, &self->kernel->generators[generator], 1);
    }
    lo_vector_release(&next);
}

bool trial_init(trial *self, lightsout_puzzle *puzzle, bool flat, double most) {
    *self = (trial){.puzzle = puzzle, .flat = flat, .cost = UINT64_MAX};
    lo_settings settings = trial_settings(&(lo_random){0}, NULL);
    lo_control control;
    lo_control_init(&control, &settings, NULL);
    lo_vector change;
    bool solvable = false;
    require(lo_needed_change(puzzle, &change));
    assert_ok(lo_system_new(puzzle, &control, &self->system));
    assert_ok(lo_system_solve(self->system, &change, &control, &solvable, &self->start));
    assert_ok(lo_system_kernel(self->system, &control, &self->kernel));
    lo_vector_release(&change);
    require(solvable && lo_vector_clone(&self->expected, &self->start));
    double solutions = 1;
    for (size_t j = 0; j < self->kernel->count; j++) {
        solutions *= self->kernel->orders[j];
    }
    if (solutions == 1 || (most > 0 && solutions > most)) {
        trial_release(self);
        return false;
    }
    if (most > 0) {
        price_all(self, &self->start, 0);
    }
    return true;
}

void trial_release(trial *self) {
    lightsout_puzzle_free(self->puzzle);
    lo_system_free(self->system);
    lo_vector_release(&self->start);
    lo_vector_release(&self->expected);
}

lo_settings trial_settings(lo_random *random, const char *method) {
    lo_cpu cpu = (lo_cpu)lo_random_below(random, LO_CPU_COUNT);
    return (lo_settings){.threads = 1 + (unsigned)lo_random_below(random, 3),
                         .cpu = lo_cpu_supported(cpu) ? cpu : lo_cpu_best(),
                         .tuning.method = method};
}

bool trial_search(const trial *self, const lo_settings *settings, lo_vector *found,
                  uint64_t *bound) {
    lo_control control;
    lo_control_init(&control, settings, NULL);
    require(lo_vector_clone(found, &self->start));
    lo_search search = {.puzzle = self->puzzle,
                        .costs = self->flat ? NULL : self->puzzle->costs,
                        .flat = self->flat,
                        .any_tie = self->any_tie,
                        .kernel = self->kernel,
                        .control = &control,
                        .solution = found};
    assert_ok(lo_find_cheapest(&search));
    size_t wrong = 1;
    assert_ok(lo_check_solution(self->puzzle, found, &wrong, NULL));
    assert_int_equal(wrong, 0);
    *bound = search.lower_bound;
    return search.proven || (self->any_tie && *bound == naive_cost(self, found));
}

bool trial_check(const trial *self, const lo_settings *settings) {
    lo_vector found;
    uint64_t bound = 0;
    bool proven = trial_search(self, settings, &found, &bound);
    assert_in_range(bound, proven ? self->cost : 0, self->cost);
    assert_in_range(naive_cost(self, &found), self->cost,
                    proven ? self->cost : naive_cost(self, &self->start));
    assert_true(!proven || self->any_tie || lo_vector_compare(&found, &self->expected) == 0);
    lo_vector_release(&found);
    return proven;
}

void give_random_costs(lo_random *random, lightsout_puzzle *puzzle) {
    static const uint32_t dearest[] = {1, 1, 1, 2, 9, 5000, 1000000};
    uint32_t most = dearest[lo_random_below(random, sizeof dearest / sizeof *dearest)];
    for (size_t button = 0; most > 1 && button < puzzle->buttons; button++) {
        uint32_t cost = 1 + (uint32_t)lo_random_below(random, most);
        assert_ok(lightsout_puzzle_set_cost(puzzle, button, cost, NULL));
    }
}

lightsout_puzzle *switch_board(size_t rows, size_t cols, unsigned states) {
    lightsout_puzzle *puzzle = NULL;
    size_t *lights = lo_alloc(rows + cols, sizeof *lights);
    require(lights);
    assert_ok(lightsout_puzzle_new_wired(rows * cols, states, &puzzle, NULL));
    for (size_t line = 0; line < rows + cols; line++) {
        size_t count = line < rows ? cols : rows;
        for (size_t i = 0; i < count; i++) {
            lights[i] = line < rows ? line * cols + i : i * cols + line - rows;
        }
        assert_ok(lightsout_puzzle_add_button(puzzle, lights, count, NULL));
    }
    lo_free(lights);
    return puzzle;
}
