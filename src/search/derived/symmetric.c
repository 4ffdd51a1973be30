/* The solutions that a group of motions keeps are those with equal counts on each orbit. That is a
 * linear condition, so they form a smaller search, or there are none. Each saving in such a
 * solution counts once for every button of an orbit, which makes the best of them far better than
 * the best of as many others. It proves nothing: the cheapest solution need not be symmetric. */
#include "search/derived/symmetric.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/derived/view.h"
#include "search/run/notes.h"
#include "search/span/members.h"

#include <math.h>

enum {
    UP_DOWN = 1 << LO_FLIP_ROWS,
    LEFT_RIGHT = 1 << LO_FLIP_COLS,
    HALF_TURN = 1 << (LO_FLIP_ROWS | LO_FLIP_COLS),
    DIAGONAL = 1 << LO_TRANSPOSE,
    ANTIDIAGONAL = 1 << (LO_FLIP_ROWS | LO_FLIP_COLS | LO_TRANSPOSE),
    TURNS = HALF_TURN | 1 << (LO_FLIP_ROWS | LO_TRANSPOSE) | 1 << (LO_FLIP_COLS | LO_TRANSPOSE),
    MIRRORS = HALF_TURN | UP_DOWN | LEFT_RIGHT,
    DIAGONALS = HALF_TURN | DIAGONAL | ANTIDIAGONAL,
    EVERY_MOTION = TURNS | MIRRORS | DIAGONALS
};

/* The subgroups of a square's symmetries, with a bit for each motion. Larger ones are quicker. */
static const unsigned GROUPS[] = {EVERY_MOTION, TURNS,      MIRRORS,  DIAGONALS,   HALF_TURN,
                                  UP_DOWN,      LEFT_RIGHT, DIAGONAL, ANTIDIAGONAL};
enum { GROUP_COUNT = sizeof GROUPS / sizeof *GROUPS };

static const uint64_t NOTE_NAME = 0x73796D6D65747279U;

/* The view is the frame twice. The lower copy shows the buttons. In the upper one, a vector has
 * each count less that of the first button in its orbit, so it is symmetric where that copy is 0.
 */
typedef struct {
    lo_view view;
    size_t area;
    uint32_t *firsts; /* by cell of the frame */
} orbits;

/* `closed` tells whether the motions keep every button within the part. */
static lightsout_status find_orbits(orbits *self, const lo_frame *frame, unsigned group,
                                    lo_control *control, bool *closed) {
    *closed = true;
    for (size_t cell = 0; *closed && cell < self->area; cell++) {
        uint32_t place = lo_place_at(frame, cell / frame->cols, cell % frame->cols);
        self->view.places[self->area + cell] = self->firsts[cell] = place;
        for (unsigned motion = 1; place != LO_NO_PLACE && motion <= LO_MAX_MOTIONS; motion++) {
            uint32_t image = group >> motion & 1 ? lo_place_moved(frame, place, motion) : place;
            self->firsts[cell] = image < self->firsts[cell] ? image : self->firsts[cell];
            *closed = *closed && image != LO_NO_PLACE;
        }
        LO_TRY(cell % 4096 == 4095 && lo_should_stop(control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
    }
    return LIGHTSOUT_OK;
}

static void take_with_differences(orbits *self, const lo_vector *whole) {
    lo_vector *shown = &self->view.counts;
    lo_view_take(&self->view, whole, shown);
    for (size_t cell = 0; cell < self->area; cell++) {
        if (self->firsts[cell] != LO_NO_PLACE) {
            unsigned count = lo_vector_get(shown, self->area + cell);
            unsigned first = lo_vector_get(whole, self->firsts[cell]);
            lo_vector_set(shown, cell, count - first + (count < first ? whole->states : 0));
        }
    }
}

/* Leaves a symmetric solution in the view's counts, if there is any. The generators with pivots in
 * the upper copy are used up by that, and the rest span the symmetric quiet patterns. */
static lightsout_status impose_symmetry(orbits *self, lo_control *control, lo_span *kept,
                                        bool *possible) {
    lo_view *view = &self->view;
    for (size_t j = 0; j < view->part->kernel.count; j++) {
        take_with_differences(self, &view->part->kernel.generators[j]);
        LO_TRY(lo_basis_add(&view->basis, &view->counts) ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
        LO_TRY(lo_should_stop(control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
    }
    LO_TRY(lo_basis_pivot(&view->basis, NULL, view->length, control, NULL));
    take_with_differences(self, &view->part->offset);
    const lo_span *span = &view->basis.span;
    size_t used = 0;
    for (; used < span->count && span->pivots[used] < self->area; used++) {
        lo_steer(&view->counts, span, used, 0);
    }
    *kept = lo_span_slice(span, used, span->count);
    for (size_t cell = 0; *possible && cell < self->area; cell++) {
        *possible = lo_vector_get(&view->counts, cell) == 0;
    }
    return LIGHTSOUT_OK;
}

static lightsout_status offer(const lo_view *view) {
    lo_vector solution;
    if (!lo_vector_clone(&solution, &view->part->offset)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lo_view_give(view, &view->counts, &solution);
    lo_part_offer(view->part, &solution);
    lo_vector_release(&solution);
    return LIGHTSOUT_OK;
}

/* `estimate` becomes HUGE_VAL once there is nothing more to find. */
static lightsout_status search_orbits(orbits *self, const lo_frame *frame, unsigned group,
                                      const lo_attempt *attempt, double *estimate) {
    bool possible = false;
    lo_span kept = {0};
    LO_TRY(find_orbits(self, frame, group, attempt->control, &possible));
    LO_TRY(possible ? impose_symmetry(self, attempt->control, &kept, &possible) : LIGHTSOUT_OK);
    *estimate = HUGE_VAL;
    if (!possible) {
        return LIGHTSOUT_OK;
    }
    bool solved = false;
    lightsout_status status = lo_view_solve(&self->view, &kept, attempt,
                                            lo_core_seconds_left(attempt), estimate, &solved);
    LO_TRY(offer(&self->view));
    if (solved) {
        *estimate = HUGE_VAL;
        LO_TRY(lo_part_note(self->view.part, lo_hash_add(NOTE_NAME, group), &(uint64_t){1}, 1));
    }
    return status;
}

static lightsout_status try_group(lo_part *part, const lo_frame *frame, unsigned group,
                                  const lo_attempt *attempt, double *estimate) {
    orbits self = {.area = frame->rows * frame->cols};
    self.firsts = lo_alloc(self.area, sizeof *self.firsts);
    lightsout_status status =
        lo_view_init(&self.view, part, 2 * frame->rows, frame->cols) && self.firsts
            ? search_orbits(&self, frame, group, attempt, estimate)
            : LIGHTSOUT_ERROR_MEMORY;
    lo_view_release(&self.view);
    lo_free(self.firsts);
    return status;
}

lightsout_status lo_symmetric_attempt(lo_part *part, lo_attempt *attempt) {
    if (!lo_views_are_due(attempt)) {
        return LIGHTSOUT_OK;
    }
    lo_frame frame;
    if (!lo_views_possible(part, &frame)) {
        return lo_attempt_give_up(attempt);
    }
    if (!attempt->state && !(attempt->state = lo_alloc(GROUP_COUNT, sizeof(double)))) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    double *estimates = attempt->state; /* 0 until measured */
    bool hopeful = false;
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        if (lo_part_notes(part, lo_hash_add(NOTE_NAME, GROUPS[i]))) {
            continue;
        }
        if (estimates[i] <= lo_core_seconds_left(attempt) &&
            lo_attempt_affords(attempt, lo_view_seconds(part, 2 * part->length))) {
            LO_TRY(try_group(part, &frame, GROUPS[i], attempt, &estimates[i]));
        }
        hopeful = hopeful || lo_within_hope(attempt, estimates[i]);
    }
    return hopeful ? LIGHTSOUT_OK : lo_attempt_give_up(attempt);
}
