#include "reduce/general/thin.h"

#include "base/error.h"
#include "base/memory.h"
#include "reduce/general/mesh.h"

enum { LOOSE_LENGTH = 3, SHORT_LENGTH = 4 };

/* Lines to look at again. Equation e is entry e, and unknowns follow the equations. */
typedef struct {
    uint32_t *entries; /* a ring */
    bool *waiting;
    size_t capacity;
    size_t first;
    size_t count;
} line_queue;

typedef struct {
    const lo_ring *ring;
    lo_mesh mesh;
    line_queue queue;
    bool *gone; /* for each equation */
    lo_equations *result;
    size_t move_capacity;
} thinner;

static size_t count_loose(const lo_lines *lines) {
    size_t count = 0;
    for (uint32_t line = 0; line < lines->count; line++) {
        count += lo_line_length(lines, line) <= LOOSE_LENGTH;
    }
    return count;
}

size_t lo_loose_ends(const lo_equations *equations) {
    return count_loose(&equations->by_equation) + count_loose(&equations->by_unknown);
}

static uint32_t entry_of(const thinner *self, int axis, uint32_t line) {
    return axis == LO_EQUATION ? line : self->mesh.line_count[LO_EQUATION] + line;
}

static void enqueue(thinner *self, int axis, uint32_t line) {
    line_queue *queue = &self->queue;
    uint32_t entry = entry_of(self, axis, line);
    if (!queue->waiting[entry] && self->mesh.lists[axis][line].length <= SHORT_LENGTH) {
        queue->waiting[entry] = true;
        queue->entries[(queue->first + queue->count++) % queue->capacity] = entry;
    }
}

/* The line's invertible term of least Markowitz cost (the terms that it changes as a pivot), if
 * that is at most `budget`; else 0. */
static uint32_t cheapest_pivot(const thinner *self, int axis, uint32_t line, uint64_t budget) {
    const lo_mesh *mesh = &self->mesh;
    uint64_t along = mesh->lists[axis][line].length;
    uint32_t best = 0;
    for (uint32_t term = mesh->lists[axis][line].first; term && along <= SHORT_LENGTH;
         term = mesh->terms[term].next[axis]) {
        uint64_t across = mesh->lists[!axis][mesh->terms[term].line[!axis]].length;
        uint64_t changed = (along - 1) * (across - 1);
        /* A pivot removes along + across - 1 terms, so the matrix grows by 2 at most. */
        if (changed <= budget && changed <= along + across + 1 &&
            lo_is_unit(self->ring, mesh->terms[term].value)) {
            best = term;
            budget = changed;
        }
    }
    return best;
}

static bool add_equation(thinner *self, uint32_t target, lo_step pivot, unsigned times) {
    lo_equations *result = self->result;
    lo_move *moves =
        lo_grow(result->moves, &self->move_capacity, result->move_count + 1, sizeof *moves);
    if (!moves) {
        return false;
    }
    result->moves = moves;
    moves[result->move_count++] = lo_make_move(target, pivot.equation, times);
    lo_mesh *mesh = &self->mesh;
    for (uint32_t term = mesh->lists[LO_EQUATION][pivot.equation].first; term;
         term = mesh->terms[term].next[LO_EQUATION]) {
        uint32_t unknown = mesh->terms[term].line[LO_UNKNOWN];
        unsigned value = lo_times(self->ring, times, mesh->terms[term].value);
        if (unknown != pivot.unknown && !lo_mesh_add(mesh, target, unknown, value)) {
            return false;
        }
    }
    return true;
}

/* The pivot's equation keeps its terms, but no unknown lists them any more. */
static bool eliminate(thinner *self, uint32_t pivot_term) {
    lo_mesh *mesh = &self->mesh;
    const lo_mesh_term chosen = mesh->terms[pivot_term];
    lo_step pivot = {chosen.line[LO_EQUATION], chosen.line[LO_UNKNOWN]};
    unsigned factor = lo_negate(self->ring, self->ring->to_divisor[chosen.value]);
    self->result->deferred[self->result->deferred_count++] = pivot;
    self->gone[pivot.equation] = true;
    uint32_t first = mesh->lists[LO_EQUATION][pivot.equation].first;
    for (uint32_t term = first; term; term = mesh->terms[term].next[LO_EQUATION]) {
        lo_mesh_unlink(mesh, term, LO_UNKNOWN);
    }
    for (uint32_t term; (term = mesh->lists[LO_UNKNOWN][pivot.unknown].first) != 0;) {
        uint32_t target = mesh->terms[term].line[LO_EQUATION];
        unsigned times = lo_times(self->ring, factor, mesh->terms[term].value);
        lo_mesh_remove(mesh, term);
        if (times != 0 && !add_equation(self, target, pivot, times)) {
            return false;
        }
        enqueue(self, LO_EQUATION, target);
    }
    for (uint32_t term = first; term; term = mesh->terms[term].next[LO_EQUATION]) {
        enqueue(self, LO_UNKNOWN, mesh->terms[term].line[LO_UNKNOWN]);
    }
    return true;
}

static lightsout_status thin_within(thinner *self, uint64_t budget, lo_control *control) {
    line_queue *queue = &self->queue;
    for (int axis = 0; axis < LO_AXES; axis++) {
        for (uint32_t line = 0; line < self->mesh.line_count[axis]; line++) {
            enqueue(self, axis, line);
        }
    }
    for (size_t looks = 0; queue->count > 0; looks++) {
        LO_TRY(lo_poll_at(control, looks));
        uint32_t entry = queue->entries[queue->first];
        queue->first = (queue->first + 1) % queue->capacity;
        queue->count--;
        int axis = entry < self->mesh.line_count[LO_EQUATION] ? LO_EQUATION : LO_UNKNOWN;
        if (axis == LO_EQUATION && self->gone[entry]) {
            continue;
        }
        queue->waiting[entry] = false;
        uint32_t pivot = cheapest_pivot(self, axis, entry - entry_of(self, axis, 0), budget);
        if (pivot && !eliminate(self, pivot)) {
            return lo_out_of_memory(control->error);
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status thin_all(thinner *self, const lo_equations *equations,
                                 lo_control *control) {
    /* Cheap pivots go first, since they lower the cost of the others. */
    static const unsigned BUDGETS[] = {1, 4, 64};
    LO_TRY(lo_mesh_init(&self->mesh, equations, self->ring->states, control));
    for (size_t round = 0; round < sizeof BUDGETS / sizeof *BUDGETS; round++) {
        LO_TRY(thin_within(self, BUDGETS[round], control));
    }
    return lo_mesh_export(&self->mesh, control, self->result);
}

lightsout_status lo_thin(const lo_equations *equations, const lo_ring *ring, lo_control *control,
                         lo_equations *thinned) {
    size_t count = equations->by_equation.count;
    size_t lines = count + equations->by_unknown.count;
    *thinned = (lo_equations){.deferred = lo_alloc(count, sizeof(lo_step))};
    thinner self = {
        .ring = ring,
        .queue = {lo_alloc(lines, sizeof(uint32_t)), lo_alloc(lines, sizeof(bool)), lines, 0, 0},
        .gone = lo_alloc(count, sizeof(bool)),
        .result = thinned,
    };
    bool ready = thinned->deferred && self.queue.entries && self.queue.waiting && self.gone;
    lightsout_status status =
        ready ? thin_all(&self, equations, control) : lo_out_of_memory(control->error);
    lo_mesh_release(&self.mesh);
    lo_free(self.queue.entries);
    lo_free(self.queue.waiting);
    lo_free(self.gone);
    return status;
}
