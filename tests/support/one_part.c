#include "support/one_part.h"

#include "base/memory.h"
#include "reduce/system.h"

void part_init(lo_part *part, size_t length, size_t rank) {
    *part = (lo_part){.length = length, .buttons = lo_alloc(length, sizeof *part->buttons)};
    require(part->buttons && lo_vector_init(&part->offset, length, 2));
    require(lo_span_init(&part->kernel, rank, length, 2));
    for (size_t i = 0; i < length; i++) {
        part->buttons[i] = (uint32_t)i;
    }
}

static bool touches(const lo_span *kernel, size_t button) {
    for (size_t j = 0; j < kernel->count; j++) {
        if (lo_vector_get(&kernel->generators[j], button)) {
            return true;
        }
    }
    return false;
}

void part_from_grid(lo_part *part, const lightsout_puzzle *puzzle) {
    lo_settings settings;
    lo_settings_init(&settings);
    settings.time_limit = 0;
    lo_control control;
    lo_control_init(&control, &settings, NULL);
    lo_system *system = NULL;
    const lo_span *kernel = NULL;
    assert_ok(lo_system_new(puzzle, &control, &system));
    assert_ok(lo_system_kernel(system, &control, &kernel));
    size_t length = 0;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        length += touches(kernel, button);
    }
    part_init(part, length, kernel->count);
    for (size_t button = 0, i = 0; i < length; button++) {
        for (size_t j = 0; j < kernel->count; j++) {
            lo_vector_set(&part->kernel.generators[j], i,
                          lo_vector_get(&kernel->generators[j], button));
            part->kernel.pivots[j] = kernel->pivots[j] == button ? i : part->kernel.pivots[j];
        }
        part->buttons[i] = (uint32_t)button;
        i += touches(kernel, button);
    }
    lo_system_free(system);
}

void part_give_costs(lo_random *random, lo_part *part, uint32_t lowest, uint32_t highest) {
    lo_free(part->costs);
    part->costs = lo_alloc(part->length, sizeof *part->costs);
    require(part->costs);
    for (size_t i = 0; i < part->length; i++) {
        part->costs[i] = lowest + (uint32_t)lo_random_below(random, highest - lowest + 1);
    }
}

void part_release(lo_part *part) {
    lo_free(part->buttons);
    lo_free(part->costs);
    lo_vector_release(&part->offset);
    lo_span_release(&part->kernel);
}

part_result part_search(lo_part *part, const lightsout_puzzle *puzzle, const lo_settings *settings,
                        part_method method, lo_journal *journal, const lo_vector *start) {
    size_t buttons = puzzle ? puzzle->buttons : part->length;
    lo_vector solution;
    uint32_t *costs = lo_alloc(buttons, sizeof *costs);
    require(costs && lo_vector_init(&solution, buttons, 2));
    for (size_t i = 0; i < part->length; i++) {
        lo_vector_set(&solution, part->buttons[i], lo_vector_get(start ? start : &part->offset, i));
        costs[part->buttons[i]] = part->costs ? part->costs[i] : 1;
    }
    lo_control control;
    lo_control_init(&control, settings, NULL);
    lo_search search = {.puzzle = puzzle,
                        .costs = part->costs ? costs : NULL,
                        .control = &control,
                        .journal = journal,
                        .solution = &solution};
    assert_ok(lo_search_attach(&search, part, 1));
    part_result result = {.status = method(part)};
    require(lo_vector_clone(&result.best, &part->best));
    result.cost = lo_part_best_cost(part);
    lo_search_detach(&search);
    result.lower_bound = search.lower_bound;
    result.proven = search.proven;
    result.polls = atomic_load(&control.polls);
    lo_vector_release(&solution);
    lo_free(costs);
    return result;
}
