/* Cells are classed by row and column modulo a power of the prime that divides the states, where
 * quiet patterns tend to have a low rank. The classes of all the powers form a tree. Solving a
 * class alone drops its ties to the others, so the classes' optima add up to a true bound whatever
 * their ranks are, and a larger class gives at least what its children did. Each pass solves the
 * largest classes that are quick enough for their size, and the next pass allows more. */
#include "search/derived/residues.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/derived/view.h"
#include "search/run/notes.h"
#include "search/span/members.h"

#include <math.h>

static const double FIRST_RATE = 1e-6;
static const double WORTH_A_NOTE = 0.01; /* seconds */
static const uint64_t NOTE_NAME = 0x7265736964756573U;

enum { ROWS, COLS, AXES };

typedef struct {
    uint64_t modulus;
    uint64_t residues[AXES];
    size_t buttons;
    double estimate; /* 0 until it is measured */
    bool solved;
    size_t first_child; /* 0 until it is split */
    size_t child_count;
} residue_class;

typedef struct {
    lo_part *part;
    lo_attempt *attempt;
    lo_frame frame;
    unsigned prime;
    size_t sides[AXES];
    bool has_edges[AXES];
    size_t *lines[AXES]; /* of the class in hand: its rows and columns in the frame */
    size_t *spots[AXES]; /* and where they go in its view */
    residue_class *classes;
    size_t count;
    size_t capacity;
    /* Each button's count in the first optimum of its largest solved class, or 0 if it has none. */
    lo_vector relaxed;
    double rate;      /* the seconds that a class may take for each of its buttons */
    double next_rate; /* the lowest that this pass has turned down */
} residue_tree;

/* Lines count from 1. An edge is a mirror for the quiet patterns, so v and -v then go together. */
static uint64_t residue_of(const residue_tree *self, size_t axis, uint64_t line, uint64_t modulus) {
    uint64_t residue = line % modulus;
    return self->has_edges[axis] && 2 * residue > modulus ? modulus - residue : residue;
}

/* With two states, the parity of a line's spot tells its child class, which is how the quarters
 * method looks for four classes. Returns the number of lines. */
static size_t lay_out(residue_tree *self, const residue_class *node, size_t axis) {
    size_t count = 0;
    for (size_t line = 1, spot = 0; line <= self->sides[axis]; line++) {
        if (residue_of(self, axis, line, node->modulus) == node->residues[axis]) {
            bool second = residue_of(self, axis, line, 2 * node->modulus) != node->residues[axis];
            spot += self->part->offset.states == 2 && spot % 2 != second;
            self->lines[axis][count] = line - 1;
            self->spots[axis][count++] = spot++;
        }
    }
    return count;
}

static lightsout_status show(residue_tree *self, residue_class *node, lo_view *view) {
    size_t rows = lay_out(self, node, ROWS);
    size_t cols = lay_out(self, node, COLS);
    if (!lo_view_init(view, self->part, rows > 0 ? self->spots[ROWS][rows - 1] + 1 : 1,
                      cols > 0 ? self->spots[COLS][cols - 1] + 1 : 1)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    size_t buttons = 0;
    for (size_t row = 0; row < rows; row++) {
        for (size_t col = 0; col < cols; col++) {
            uint32_t place =
                lo_place_at(&self->frame, self->lines[ROWS][row], self->lines[COLS][col]);
            view->places[self->spots[ROWS][row] * view->cols + self->spots[COLS][col]] = place;
            buttons += place != LO_NO_PLACE;
        }
        LO_TRY(lo_attempt_spend(self->attempt, cols));
    }
    node->buttons = buttons;
    return lo_attempt_spend(self->attempt, (self->sides[ROWS] + self->sides[COLS]) / 4);
}

static uint64_t name_of(const residue_class *node) {
    uint64_t name = lo_hash_add(NOTE_NAME, node->modulus);
    return lo_hash_add(lo_hash_add(name, node->residues[ROWS]), node->residues[COLS]);
}

/* A class's notes are its optimum, as the words of its view's counts. */
static bool recall(const lo_record *record, lo_view *view) {
    lo_vector noted = {view->length, view->counts.states, record ? record->notes : NULL};
    if (!noted.words || record->note_count != lo_vector_word_count(&noted)) {
        return false;
    }
    for (size_t cell = 0; cell < view->length; cell++) {
        lo_vector_set(&view->counts, cell, lo_vector_get(&noted, cell) % noted.states);
    }
    return true;
}

static lightsout_status restrict_kernel(lo_view *view, lo_control *control) {
    const lo_span *kernel = &view->part->kernel;
    for (size_t j = 0; j < kernel->count; j++) {
        lo_view_take(view, &kernel->generators[j], &view->counts);
        if (!lo_basis_add(&view->basis, &view->counts)) {
            return LIGHTSOUT_ERROR_MEMORY;
        }
        LO_TRY(view->length > 1024 && lo_should_stop(control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
    }
    lo_view_take(view, &view->part->offset, &view->counts);
    return lo_basis_pivot(&view->basis, NULL, view->length, control, NULL);
}

static lightsout_status search_class(residue_tree *self, residue_class *node, lo_view *view) {
    const lo_attempt *attempt = self->attempt;
    if (!lo_attempt_affords(attempt, lo_view_seconds(self->part, node->buttons))) {
        return LIGHTSOUT_ERROR_LIMIT;
    }
    LO_TRY(restrict_kernel(view, attempt->control));
    /* Tests keep the classes small, to reach the foot of the tree, and have each one noted. */
    size_t limit = attempt->control->settings->tuning.list_limit;
    if (limit > 0 && node->buttons > 1 && lo_member_count(&view->basis.span) > (double)limit) {
        node->estimate = HUGE_VAL;
        return LIGHTSOUT_OK;
    }
    double budget = self->rate * (double)node->buttons;
    double left = lo_core_seconds_left(attempt);
    LO_TRY(lo_view_solve(view, &view->basis.span, attempt, budget < left ? budget : left,
                         &node->estimate, &node->solved));
    if (node->solved && (node->estimate > WORTH_A_NOTE || limit > 0)) {
        LO_TRY(lo_part_note(self->part, name_of(node), view->counts.words,
                            lo_vector_word_count(&view->counts)));
    }
    return LIGHTSOUT_OK;
}

static bool is_quick(const residue_tree *self, const residue_class *node) {
    return node->estimate <= self->rate * (double)node->buttons || node->buttons == 1;
}

/* LIGHTSOUT_ERROR_LIMIT means that the class is due, but has to wait for a longer allowance. */
static lightsout_status try_class(residue_tree *self, residue_class *node) {
    const lo_record *record = lo_part_notes(self->part, name_of(node));
    bool due = is_quick(self, node) && lo_within_hope(self->attempt, node->estimate);
    if (!record && (!due || node->estimate > lo_core_seconds_left(self->attempt))) {
        return due ? LIGHTSOUT_ERROR_LIMIT : LIGHTSOUT_OK;
    }
    lo_view view;
    lightsout_status status = show(self, node, &view);
    node->solved = status == LIGHTSOUT_OK && (node->buttons == 0 || recall(record, &view));
    if (status == LIGHTSOUT_OK && !node->solved) {
        status = search_class(self, node, &view);
    }
    if (node->solved) {
        lo_view_give(&view, &view.counts, &self->relaxed);
    }
    lo_view_release(&view);
    return status;
}

/* Child `step` along an axis, unless it has no line or an earlier step gave it. */
static bool child_residue(const residue_tree *self, const residue_class *node, size_t axis,
                          unsigned step, uint64_t *residue) {
    uint64_t modulus = node->modulus * self->prime;
    *residue = residue_of(self, axis, node->residues[axis] + step * node->modulus, modulus);
    bool fresh = *residue <= self->sides[axis];
    for (unsigned earlier = 0; fresh && earlier < step; earlier++) {
        fresh = *residue !=
                residue_of(self, axis, node->residues[axis] + earlier * node->modulus, modulus);
    }
    return fresh;
}

static bool split_class(residue_tree *self, size_t index) {
    const residue_class node = self->classes[index];
    size_t first = self->count;
    residue_class child = {.modulus = node.modulus * self->prime};
    for (unsigned down = 0; down < self->prime; down++) {
        bool has_rows = child_residue(self, &node, ROWS, down, &child.residues[ROWS]);
        for (unsigned across = 0; has_rows && across < self->prime; across++) {
            if (!child_residue(self, &node, COLS, across, &child.residues[COLS])) {
                continue;
            }
            residue_class *grown =
                lo_grow(self->classes, &self->capacity, self->count + 1, sizeof *grown);
            if (!grown) {
                return false;
            }
            self->classes = grown;
            grown[self->count++] = child;
        }
    }
    self->classes[index].first_child = first;
    self->classes[index].child_count = self->count - first;
    return true;
}

static lightsout_status visit_children(residue_tree *self, size_t index) {
    if (self->classes[index].first_child == 0 && !split_class(self, index)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    /* Machines that share a search start at different classes, and read one another's notes. */
    const lo_journal *journal = self->part->search->journal;
    size_t start = journal ? journal->share_index : 0;
    size_t count = self->classes[index].child_count;
    for (size_t i = 0; i < count; i++) {
        size_t child = self->classes[index].first_child + (start + i) % count;
        residue_class *node = &self->classes[child];
        LO_TRY(node->solved ? LIGHTSOUT_OK : try_class(self, node));
        if (node->solved) {
            continue;
        }
        if (lo_within_hope(self->attempt, node->estimate)) {
            double rate = node->estimate / (double)node->buttons;
            self->next_rate = rate < self->next_rate ? rate : self->next_rate;
        }
        LO_TRY(node->buttons > 1 ? visit_children(self, child) : LIGHTSOUT_OK);
    }
    return LIGHTSOUT_OK;
}

/* The relaxed counts are the first of the cheapest in a set that holds every solution. So if they
 * are a solution themselves, they are the answer. */
static lightsout_status conclude(const residue_tree *self) {
    lo_part *part = self->part;
    lo_part_raise_bound(part, lo_search_cost(part->search, &self->relaxed, part->costs));
    lo_vector nearest;
    if (!lo_vector_clone(&nearest, &part->offset)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    for (size_t j = 0; j < part->kernel.count; j++) {
        lo_steer(&nearest, &part->kernel, j, lo_vector_get(&self->relaxed, part->kernel.pivots[j]));
    }
    lo_part_offer(part, &nearest);
    part->proven = lo_vector_compare(&nearest, &self->relaxed) == 0;
    lo_vector_release(&nearest);
    return LIGHTSOUT_OK;
}

static lightsout_status plant(residue_tree *self, lo_part *part, const lo_frame *frame) {
    const lightsout_puzzle *puzzle = part->search->puzzle;
    *self = (residue_tree){.part = part,
                           .frame = *frame,
                           .prime = 2,
                           .sides = {frame->rows, frame->cols},
                           .has_edges = {!puzzle->wrap, !puzzle->wrap && !puzzle->cylinder},
                           .rate = FIRST_RATE};
    while (part->offset.states % self->prime != 0) {
        self->prime++;
    }
    bool made = lo_vector_init(&self->relaxed, part->length, part->offset.states);
    for (size_t axis = 0; axis < AXES; axis++) {
        self->lines[axis] = lo_alloc(self->sides[axis], sizeof *self->lines[axis]);
        self->spots[axis] = lo_alloc(self->sides[axis], sizeof *self->spots[axis]);
        made = made && self->lines[axis] && self->spots[axis];
    }
    self->classes = lo_grow(NULL, &self->capacity, 1, sizeof *self->classes);
    if (!made || !self->classes) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    self->classes[self->count++] = (residue_class){.modulus = 1};
    return LIGHTSOUT_OK;
}

lightsout_status lo_residues_attempt(lo_part *part, lo_attempt *attempt) {
    if (!lo_views_are_due(attempt)) {
        return LIGHTSOUT_OK;
    }
    if (!attempt->state) {
        lo_frame frame;
        if (!lo_views_possible(part, &frame)) {
            return lo_attempt_give_up(attempt);
        }
        attempt->state = lo_alloc(1, sizeof(residue_tree));
        LO_TRY(attempt->state ? plant(attempt->state, part, &frame) : LIGHTSOUT_ERROR_MEMORY);
    }
    residue_tree *self = attempt->state;
    self->attempt = attempt;
    for (;;) {
        self->next_rate = HUGE_VAL;
        lightsout_status status = visit_children(self, 0);
        LO_TRY(conclude(self));
        if (status != LIGHTSOUT_OK || part->proven) {
            return status;
        }
        if (self->next_rate == HUGE_VAL) {
            return lo_attempt_give_up(attempt);
        }
        self->rate = 2 * self->next_rate > self->rate ? 2 * self->next_rate : self->rate;
    }
}

void lo_residues_free(void *state) {
    residue_tree *self = state;
    for (size_t axis = 0; axis < AXES; axis++) {
        lo_free(self->lines[axis]);
        lo_free(self->spots[axis]);
    }
    lo_free(self->classes);
    lo_vector_release(&self->relaxed);
    lo_free(self);
}
