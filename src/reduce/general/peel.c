/* The next symbol comes from the equation with the fewest undecided unknowns, among those that
 * already hold a decided one, oldest first. So one front grows from the corner of a grid, however
 * it is numbered, and needs no more symbols once it spans the short side. When no such equation is
 * left, an independent part is complete. */
#include "reduce/general/peel.h"

#include "base/error.h"
#include "base/memory.h"

#define FINISHED UINT32_MAX

enum {
    READY = 1, /* queues 2 to CROWDED hold the equations with that many undecided unknowns */
    CROWDED = 30,
    BLOCKED = 31, /* one undecided unknown, whose coefficient is no unit */
    QUEUES = 32,
    SMALL_PART = 64 /* fewer symbols and checks than this join the next part */
};

/* Links 0 to QUEUES - 1 head circular queues. Equation e is link QUEUES + e. */
typedef struct {
    uint32_t next;
    uint32_t previous;
    uint32_t queue; /* 0: none */
    uint32_t undecided;
} link;

typedef struct {
    const lo_lines *by_equation;
    const lo_lines *by_unknown;
    const lo_ring *ring;
    lo_control *control;
    lo_plan *plan;
    link *links;
    bool *decided;
    bool touching;
} peeler;

static link *link_of(const peeler *self, uint32_t equation) {
    return &self->links[QUEUES + equation];
}

static void move_to_queue(peeler *self, uint32_t equation, uint32_t queue) {
    link *links = self->links;
    link *moved = link_of(self, equation);
    if (moved->queue == queue) {
        return;
    }
    if (moved->queue) {
        links[moved->previous].next = moved->next;
        links[moved->next].previous = moved->previous;
    }
    moved->queue = queue;
    if (queue) {
        moved->previous = links[queue].previous;
        moved->next = queue;
        links[moved->previous].next = QUEUES + equation;
        links[queue].previous = QUEUES + equation;
    }
}

static uint32_t first_in_queue(const peeler *self, uint32_t queue) {
    uint32_t first = self->links[queue].next;
    return first == queue ? LO_ABSENT : first - QUEUES;
}

static void requeue(peeler *self, uint32_t equation) {
    uint32_t undecided = link_of(self, equation)->undecided;
    if (undecided <= 1) {
        move_to_queue(self, equation, READY);
    } else if (self->touching) {
        move_to_queue(self, equation, undecided < CROWDED ? undecided : CROWDED);
    }
}

static void add_step(lo_plan *plan, uint32_t equation, uint32_t unknown) {
    plan->steps[plan->step_count++] = (lo_step){equation, unknown};
    plan->symbols += equation == LO_ABSENT;
    plan->checks += unknown == LO_ABSENT;
}

static void take_step(peeler *self, uint32_t equation, uint32_t unknown) {
    add_step(self->plan, equation, unknown);
    if (equation != LO_ABSENT) {
        move_to_queue(self, equation, 0);
        link_of(self, equation)->undecided = FINISHED;
    }
    if (unknown == LO_ABSENT) {
        return;
    }
    self->decided[unknown] = true;
    const lo_lines *lines = self->by_unknown;
    for (uint32_t term = lines->starts[unknown]; term < lines->starts[unknown + 1]; term++) {
        link *other = link_of(self, lines->indices[term]);
        if (other->undecided != FINISHED) {
            other->undecided--;
            requeue(self, lines->indices[term]);
        }
    }
}

/* Of the undecided unknowns that the equation could decide, the one in the fewest equations.
 * The others make better symbols. */
static uint32_t best_to_decide(const peeler *self, uint32_t equation) {
    const lo_lines *lines = self->by_equation;
    uint32_t best = LO_ABSENT;
    for (uint32_t term = lines->starts[equation]; term < lines->starts[equation + 1]; term++) {
        uint32_t unknown = lines->indices[term];
        if (!self->decided[unknown] && lo_is_unit(self->ring, lines->values[term]) &&
            (best == LO_ABSENT ||
             lo_line_length(self->by_unknown, unknown) < lo_line_length(self->by_unknown, best))) {
            best = unknown;
        }
    }
    return best;
}

static lightsout_status chase(peeler *self) {
    for (uint32_t equation; (equation = first_in_queue(self, READY)) != LO_ABSENT;) {
        uint32_t unknown = best_to_decide(self, equation);
        if (unknown != LO_ABSENT || link_of(self, equation)->undecided == 0) {
            take_step(self, equation, unknown);
        } else {
            move_to_queue(self, equation, self->touching ? BLOCKED : 0);
        }
        LO_TRY(lo_poll_at(self->control, self->plan->step_count));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status unblock(peeler *self, uint32_t equation) {
    const lo_lines *lines = self->by_equation;
    uint32_t kept = best_to_decide(self, equation);
    for (uint32_t term = lines->starts[equation]; term < lines->starts[equation + 1]; term++) {
        if (lines->indices[term] != kept && !self->decided[lines->indices[term]]) {
            take_step(self, LO_ABSENT, lines->indices[term]);
            LO_TRY(chase(self));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status peel_component(peeler *self, uint32_t equation) {
    while (equation != LO_ABSENT) {
        LO_TRY(unblock(self, equation));
        equation = LO_ABSENT;
        for (uint32_t queue = READY + 1; queue < QUEUES && equation == LO_ABSENT; queue++) {
            equation = first_in_queue(self, queue);
        }
    }
    return LIGHTSOUT_OK;
}

/* Closes the part in progress, if it has at least `least` symbols and checks. */
static bool close_part(lo_plan *plan, uint32_t least) {
    lo_plan_part last = plan->part_count ? plan->parts[plan->part_count - 1] : (lo_plan_part){0};
    lo_plan_part part = {.first_symbol = last.first_symbol + last.symbols,
                         .first_check = last.first_check + last.checks};
    part.symbols = plan->symbols - part.first_symbol;
    part.checks = plan->checks - part.first_check;
    if (part.symbols + part.checks < least) {
        return true;
    }
    lo_plan_part *parts =
        lo_grow(plan->parts, &plan->part_capacity, plan->part_count + 1, sizeof part);
    if (!parts) {
        return false;
    }
    plan->parts = parts;
    plan->parts[plan->part_count++] = part;
    plan->dense_values += (uint64_t)part.symbols * part.checks;
    return true;
}

static lightsout_status end_part(const peeler *self, uint32_t least) {
    return close_part(self->plan, least) ? LIGHTSOUT_OK : lo_out_of_memory(self->control->error);
}

static lightsout_status start(peeler *self, const lo_equations *equations) {
    for (uint32_t queue = 0; queue < QUEUES; queue++) {
        self->links[queue] = (link){.next = queue, .previous = queue};
    }
    for (size_t i = 0; i < equations->deferred_count; i++) {
        link_of(self, equations->deferred[i].equation)->undecided = FINISHED;
        self->decided[equations->deferred[i].unknown] = true;
    }
    for (uint32_t equation = 0; equation < self->by_equation->count; equation++) {
        if (link_of(self, equation)->undecided != FINISHED) {
            link_of(self, equation)->undecided = lo_line_length(self->by_equation, equation);
            requeue(self, equation);
        }
        LO_TRY(lo_poll_at(self->control, equation));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status peel_all(peeler *self, const lo_equations *equations) {
    /* Each component starts at a short equation. In a grid, that is a corner. */
    static const uint32_t SEED_LENGTHS[] = {2, 3, 4, 6, 9, 16, 64, FINISHED - 1};
    LO_TRY(start(self, equations));
    LO_TRY(chase(self));
    LO_TRY(end_part(self, SMALL_PART));
    self->touching = true;
    for (size_t round = 0; round < sizeof SEED_LENGTHS / sizeof *SEED_LENGTHS; round++) {
        for (uint32_t equation = 0; equation < self->by_equation->count; equation++) {
            LO_TRY(lo_poll_at(self->control, equation));
            if (link_of(self, equation)->undecided <= SEED_LENGTHS[round]) {
                LO_TRY(peel_component(self, equation));
                LO_TRY(end_part(self, SMALL_PART));
            }
        }
    }
    LO_TRY(end_part(self, 1));
    for (uint32_t unknown = 0; unknown < self->by_unknown->count; unknown++) {
        if (!self->decided[unknown]) {
            add_step(self->plan, LO_ABSENT, unknown);
        }
    }
    for (size_t i = equations->deferred_count; i-- > 0;) {
        add_step(self->plan, equations->deferred[i].equation, equations->deferred[i].unknown);
    }
    return end_part(self, 1);
}

static bool plan_init(lo_plan *plan, size_t equations, size_t unknowns) {
    *plan = (lo_plan){.steps = lo_alloc(equations + unknowns, sizeof *plan->steps)};
    return plan->steps != NULL;
}

lightsout_status lo_peel(const lo_equations *equations, const lo_ring *ring, lo_control *control,
                         lo_plan *plan) {
    peeler self = {
        .by_equation = &equations->by_equation,
        .by_unknown = &equations->by_unknown,
        .ring = ring,
        .control = control,
        .plan = plan,
        .links = lo_alloc((size_t)QUEUES + equations->by_equation.count, sizeof(link)),
        .decided = lo_alloc(equations->by_unknown.count, sizeof(bool)),
    };
    bool ready = plan_init(plan, self.by_equation->count, self.by_unknown->count) && self.links &&
                 self.decided;
    lightsout_status status = ready ? peel_all(&self, equations) : lo_out_of_memory(control->error);
    lo_free(self.links);
    lo_free(self.decided);
    return status;
}

bool lo_plan_without_peeling(const lo_numbering *numbering, lo_plan *plan) {
    if (!plan_init(plan, numbering->equations, numbering->unknowns)) {
        return false;
    }
    for (uint32_t unknown = 0; unknown < numbering->unknowns; unknown++) {
        add_step(plan, LO_ABSENT, unknown);
    }
    for (uint32_t equation = 0; equation < numbering->equations; equation++) {
        add_step(plan, equation, LO_ABSENT);
    }
    return close_part(plan, 0);
}

void lo_plan_release(lo_plan *plan) {
    lo_free(plan->steps);
    lo_free(plan->parts);
    *plan = (lo_plan){0};
}
