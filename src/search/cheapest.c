#include "search/cheapest.h"

#include "base/error.h"
#include "search/chooser.h"
#include "search/listing/walk.h"
#include "search/split.h"

static lightsout_status search_parts(lo_search *search, const char *method, bool attempts) {
    lo_split split;
    lightsout_status status =
        lo_split_span(search->kernel, search->solution, search->costs, search->control, &split);
    if (status == LIGHTSOUT_OK) {
        status = lo_search_attach(search, split.parts, split.count);
        status = status == LIGHTSOUT_OK ? lo_solve_parts(search, method, attempts) : status;
        lo_search_detach(search);
    }
    lo_split_release(&split);
    return status;
}

static lightsout_status find(lo_search *search, const char *method, bool attempts) {
    search->lower_bound = 0;
    search->proven = false;
    lightsout_status status = !method && lo_is_tiny(search)
                                  ? lo_walk_whole(search)
                                  : search_parts(search, method, attempts);
    if (status == LIGHTSOUT_ERROR_MEMORY) {
        return lo_out_of_memory(search->control->error);
    }
    return status == LIGHTSOUT_STOPPED ? LIGHTSOUT_OK : status;
}

lightsout_status lo_find_cheapest(lo_search *search) {
    return find(search, search->control->settings->tuning.method, true);
}

lightsout_status lo_list_cheapest(lo_search *search) {
    return find(search, NULL, false);
}
