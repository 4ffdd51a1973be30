#include "search/cheapest.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/odometer.h"

lightsout_status lo_find_cheapest(lo_search *search) {
    const lo_span *kernel = search->kernel;
    lo_vector current;
    uint8_t *digits = lo_alloc(kernel->count, 1);
    if (!digits || !lo_vector_clone(&current, search->solution)) {
        lo_free(digits);
        return lo_out_of_memory(search->control->error);
    }
    uint64_t best = lo_vector_cost(&current, search->costs);
    search->proven = true;
    size_t j = 0;
    for (uint64_t step = 1; lo_odometer_step(digits, kernel->orders, kernel->count, &j); step++) {
        if (step % 256 == 0 && lo_should_stop(search->control)) {
            search->proven = false;
            break;
        }
        lo_vector_add(&current, &kernel->generators[j], 1);
        uint64_t cost = lo_vector_cost(&current, search->costs);
        if (cost < best || (cost == best && lo_vector_compare(&current, search->solution) < 0)) {
            best = cost;
            lo_vector_assign(search->solution, &current);
        }
    }
    search->lower_bound = search->proven ? best : 0;
    lo_vector_release(&current);
    lo_free(digits);
    return LIGHTSOUT_OK;
}
