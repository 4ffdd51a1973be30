/* Each group of islands is reduced as a puzzle of its own, and its kernel is split. Groups share no
 * light and keep their buttons in order, so their parts are the parts of the whole. */
#include "search/groups.h"

#include "algebra/ring.h"
#include "base/error.h"
#include "base/memory.h"
#include "reduce/capacity.h"
#include "reduce/islands.h"
#include "search/scheduler.h"

#include <string.h>

enum { LEAST_KERNEL_VALUES = 1 << 25 };

typedef struct {
    lo_search *search;
    lo_islands islands;
    lo_split split;
    size_t capacity;
    uint64_t kernel_values; /* that the parts hold */
} grouping;

bool lo_groups_may_help(const lo_search *search, const lo_system *system) {
    const lightsout_puzzle *puzzle = search->puzzle;
    if (puzzle->same || puzzle->kind == LO_ROWCOL_GRID || lo_is_plain(puzzle)) {
        return false;
    }
    lo_factors factors = lo_factorize(puzzle->states);
    uint64_t patterns = 0;
    for (size_t i = 0; i < factors.count; i++) {
        patterns += lo_system_powers(system, factors.primes[i]).kernel;
    }
    return patterns * puzzle->buttons >= LEAST_KERNEL_VALUES;
}

/* Settles a tiny part at once, so that a million of them take no memory. Any other moves to the
 * split of the whole, while that has room. */
static lightsout_status adopt(grouping *self, lo_part *part) {
    lo_search *whole = self->search;
    lo_search alone = {.costs = part->costs,
                       .tariff = whole->tariff,
                       .kernel = &part->kernel,
                       .control = whole->control,
                       .timings = whole->timings,
                       .solution = &part->offset};
    LO_TRY(lo_try_shortcuts(&alone));
    uint64_t values = self->kernel_values + (uint64_t)part->length * part->kernel.count;
    if (alone.proven) {
        lo_part_give(part, &part->offset, whole->solution);
    } else if (lo_mebibytes(values, part->offset.states) > LO_MAX_SPAN_MIB) {
        whole->unsearched_cost += lo_search_cost(whole, &part->offset, part->costs);
    } else {
        lo_part *parts =
            lo_grow(self->split.parts, &self->capacity, self->split.count + 1, sizeof *parts);
        if (!parts) {
            return LIGHTSOUT_ERROR_MEMORY;
        }
        self->split.parts = parts;
        self->kernel_values = values;
        memcpy(&parts[self->split.count++], part, sizeof *part);
        memset(part, 0, sizeof *part);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status split_group(grouping *self, const lightsout_puzzle *group,
                                    const uint32_t *buttons, lo_vector *counts, uint32_t *costs) {
    lo_control *control = self->search->control;
    for (size_t i = 0; costs && i < counts->length; i++) {
        costs[i] = self->search->costs[buttons[i]];
    }
    lo_part view = {.length = counts->length, .buttons = (uint32_t *)buttons};
    lo_part_take(&view, self->search->solution, counts);
    lo_system *system = NULL;
    const lo_span *kernel = NULL;
    lo_split split = {0};
    lightsout_status status = lo_system_new(group, control, &system);
    status = status == LIGHTSOUT_OK ? lo_system_kernel(system, control, &kernel) : status;
    if (status == LIGHTSOUT_OK) {
        status = lo_split_span(kernel, counts, costs, control, &split);
    } else if (status == LIGHTSOUT_ERROR_LIMIT) {
        self->search->unsearched_cost += lo_search_cost(self->search, counts, costs);
        status = LIGHTSOUT_OK;
    }
    lo_lap(self->search->timings, "groups", 0, false);
    for (size_t p = 0; status == LIGHTSOUT_OK && p < split.count; p++) {
        lo_part *part = &split.parts[p];
        for (size_t i = 0; i < part->length; i++) {
            part->buttons[i] = buttons[part->buttons[i]];
        }
        status = adopt(self, part);
    }
    lo_split_release(&split);
    lo_system_free(system);
    return status;
}

static lightsout_status add_group(grouping *self, size_t index) {
    lo_control *control = self->search->control;
    lo_report(control, (double)index / (double)self->islands.group_count);
    LO_TRY(lo_should_stop(control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
    lightsout_puzzle *group = NULL;
    lo_vector counts = {0};
    const uint32_t *buttons = self->islands.buttons + self->islands.starts[index];
    lightsout_status status = lo_islands_puzzle(&self->islands, index, &group, control->error);
    bool priced = self->search->costs && status == LIGHTSOUT_OK;
    uint32_t *costs = priced ? lo_alloc(group->buttons, sizeof *costs) : NULL;
    if (status == LIGHTSOUT_OK) {
        status = lo_vector_init(&counts, group->buttons, group->states) && (costs || !priced)
                     ? split_group(self, group, buttons, &counts, costs)
                     : LIGHTSOUT_ERROR_MEMORY;
    }
    lo_free(costs);
    lo_vector_release(&counts);
    lightsout_puzzle_free(group);
    return status;
}

lightsout_status lo_search_groups(lo_search *search, size_t group_size, bool *searched) {
    grouping self = {.search = search};
    lo_islands *islands = &self.islands;
    lightsout_status status = lo_islands_init(islands, search->puzzle, group_size, search->control);
    *searched = status != LIGHTSOUT_OK ||
                2 * islands->largest_group <= islands->starts[islands->group_count];
    for (size_t i = 0; status == LIGHTSOUT_OK && *searched && i < islands->group_count; i++) {
        status = add_group(&self, i);
    }
    lo_islands_release(islands);
    if (status == LIGHTSOUT_OK && *searched) {
        status = lo_search_parts(search, &self.split);
    }
    lo_split_release(&self.split);
    return lo_search_outcome(search, status);
}
