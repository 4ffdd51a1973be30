#include "search/derived/view.h"

#include "base/error.h"
#include "base/memory.h"

enum { MOST_CELLS_A_BUTTON = 16, MOST_CELLS = 1 << 22 };

/* A search that outlasts this many allowances was badly estimated, and is put off. */
static const double OVERRUN = 4;
static const double LONGEST_HOPE = 1e8;

bool lo_views_possible(const lo_part *part, lo_frame *frame) {
    if (lo_grid_width(part->search) == 0 || part->search->tariff.barred) {
        return false;
    }
    *frame = lo_part_frame(part);
    return frame->rows * frame->cols <= lo_min(MOST_CELLS_A_BUTTON * part->length, MOST_CELLS);
}

bool lo_view_init(lo_view *view, lo_part *part, size_t rows, size_t cols) {
    *view = (lo_view){.part = part, .cols = cols, .length = rows * cols};
    view->places = lo_alloc(view->length, sizeof *view->places);
    for (size_t cell = 0; view->places && cell < view->length; cell++) {
        view->places[cell] = LO_NO_PLACE;
    }
    return view->places && lo_vector_init(&view->counts, view->length, part->offset.states);
}

void lo_view_release(lo_view *view) {
    lo_free(view->places);
    lo_basis_release(&view->basis);
    lo_vector_release(&view->counts);
}

double lo_view_seconds(const lo_part *part, size_t buttons) {
    double share = (double)buttons / (double)part->length;
    return 5e-9 * (double)buttons * (double)part->kernel.count +
           2 * share * lo_pivot_seconds(&part->kernel);
}

void lo_view_take(const lo_view *view, const lo_vector *whole, lo_vector *shown) {
    lo_vector_fill(shown, 0);
    for (size_t cell = 0; cell < view->length; cell++) {
        if (view->places[cell] != LO_NO_PLACE) {
            lo_vector_set(shown, cell, lo_vector_get(whole, view->places[cell]));
        }
    }
}

void lo_view_give(const lo_view *view, const lo_vector *shown, lo_vector *whole) {
    for (size_t cell = 0; cell < view->length; cell++) {
        if (view->places[cell] != LO_NO_PLACE) {
            lo_vector_set(whole, view->places[cell], lo_vector_get(shown, cell));
        }
    }
}

double lo_core_seconds_left(const lo_attempt *attempt) {
    return (attempt->until - lo_now()) * lo_thread_count(attempt->control);
}

bool lo_within_hope(const lo_attempt *attempt, double seconds) {
    return seconds < LONGEST_HOPE &&
           seconds / lo_thread_count(attempt->control) < attempt->control->deadline - lo_now();
}

static uint32_t *costs_of(const lo_view *view) {
    uint32_t *costs = lo_alloc(view->length, sizeof *costs);
    for (size_t cell = 0; costs && cell < view->length; cell++) {
        costs[cell] = view->places[cell] == LO_NO_PLACE ? 1 : view->part->costs[view->places[cell]];
    }
    return costs;
}

lightsout_status lo_view_solve(lo_view *view, const lo_span *kernel, const lo_attempt *attempt,
                               double budget, double *estimate, bool *solved) {
    *solved = kernel->count == 0;
    if (*solved) {
        return LIGHTSOUT_OK;
    }
    uint32_t *costs = view->part->costs ? costs_of(view) : NULL;
    if (view->part->costs && !costs) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lo_control control;
    lo_control_share(&control, attempt->control, 1);
    double put_off = lo_now() + OVERRUN * attempt->allowance;
    control.deadline = put_off < control.deadline ? put_off : control.deadline;
    /* The view's units are not saved, but the whole search must go on saving and sharing. */
    const lo_journal *outer = view->part->search->journal;
    lo_journal journal = {.save_when_due = outer ? outer->save_when_due : NULL,
                          .context = outer ? outer->context : NULL};
    lo_search search = {.costs = costs,
                        .flat = view->part->search->flat,
                        .grid_width = view->cols,
                        .sure_only = true,
                        .budget = budget > 0 ? budget : 1e-9,
                        .kernel = kernel,
                        .control = &control,
                        .journal = journal.save_when_due ? &journal : NULL,
                        .solution = &view->counts};
    lightsout_status status = attempt->find_cheapest(&search);
    lo_journal_release(&journal);
    lo_free(costs);
    LO_TRY(status);
    *solved = search.proven;
    *estimate = search.estimate;
    if (!search.proven && search.estimate <= search.budget) {
        *estimate = OVERRUN * attempt->allowance * lo_thread_count(&control);
    }
    return !search.proven && lo_should_stop(attempt->control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
}
