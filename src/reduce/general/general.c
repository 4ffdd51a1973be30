#include "reduce/general/general.h"

#include "base/error.h"
#include "base/memory.h"
#include "reduce/capacity.h"
#include "reduce/general/sweep.h"
#include "reduce/general/thin.h"

/* What a reduction needs only while it is made. */
typedef struct {
    const lightsout_puzzle *puzzle;
    lo_general *general;
    lo_control *control;
    bool full_matrix;
    lo_numbering numbering;
    lo_equations equations;
    lo_plan plan;
} builder;

/* Where each button reaches many lights, peeling makes nearly every one a symbol, and building the
 * dense matrix costs more than peeling saves. A stencil peels well whatever its size. */
static bool suits_full_matrix(const lightsout_puzzle *puzzle, const lo_numbering *numbering) {
    enum { LEAST_DENSITY = 32, LEAST_LENGTH = 16 };
    uint64_t values = (uint64_t)numbering->equations * numbering->unknowns;
    return puzzle->kind == LO_WIRED && numbering->terms * LEAST_DENSITY >= values &&
           numbering->terms >=
               (uint64_t)LEAST_LENGTH * lo_max(numbering->equations, numbering->unknowns);
}

/* Thinning one term takes about as long as eliminating some dozens of dense matrix entries. */
static bool suits_thinning(const builder *self) {
    enum { VALUES_A_TERM = 16 };
    return self->plan.dense_values > VALUES_A_TERM * self->numbering.terms &&
           lo_loose_ends(&self->equations) > self->plan.symbols / 2;
}

static lightsout_status try_thinning(builder *self, bool forced) {
    const lo_ring *ring = &self->general->ring;
    lo_equations equations = {0};
    lo_plan plan = {0};
    lightsout_status status = lo_thin(&self->equations, ring, self->control, &equations);
    if (status == LIGHTSOUT_OK) {
        status = lo_peel(&equations, ring, self->control, &plan);
    }
    if (status == LIGHTSOUT_OK && (forced || plan.dense_values < self->plan.dense_values)) {
        lo_equations_release(&self->equations);
        lo_plan_release(&self->plan);
        self->equations = equations;
        self->plan = plan;
    } else {
        lo_equations_release(&equations);
        lo_plan_release(&plan);
    }
    return status;
}

static lightsout_status make_plan(builder *self, lo_route route) {
    lo_control *control = self->control;
    self->full_matrix = route == LO_FULL_MATRIX ||
                        (route == LO_CHOOSE && suits_full_matrix(self->puzzle, &self->numbering));
    if (self->full_matrix) {
        return lo_plan_without_peeling(&self->numbering, &self->plan)
                   ? LIGHTSOUT_OK
                   : lo_out_of_memory(control->error);
    }
    LO_TRY(lo_equations_init(&self->equations, self->puzzle, &self->numbering, control));
    LO_TRY(lo_peel(&self->equations, &self->general->ring, control, &self->plan));
    if (route == LO_THIN_AND_PEEL || (route == LO_CHOOSE && suits_thinning(self))) {
        return try_thinning(self, route == LO_THIN_AND_PEEL);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status reduce_part(builder *self, lo_plan_part part, lo_dense_part *dense) {
    const lo_program *program = &self->general->program;
    unsigned states = program->ring->states;
    dense->symbol_registers = program->symbols + part.first_symbol;
    dense->check_registers = program->checks + part.first_check;
    lo_span matrix = {0};
    if (!lo_vector_init(&dense->symbols, part.symbols, states) ||
        !lo_vector_init(&dense->checks, part.checks, states) ||
        !lo_span_init(&matrix, part.symbols, part.checks, states)) {
        return lo_out_of_memory(self->control->error);
    }
    lightsout_status status =
        self->full_matrix ? lo_write_matrix(self->puzzle, &self->numbering, self->control, &matrix)
                          : lo_sweep(program, part, self->control, &matrix);
    if (status != LIGHTSOUT_OK) {
        lo_span_release(&matrix);
        return status;
    }
    return lo_echelon_init(&dense->echelon, program->ring, &matrix, part.checks, self->control);
}

static lightsout_status reduce_parts(builder *self) {
    lo_general *general = self->general;
    while (general->part_count < self->plan.part_count) {
        size_t i = general->part_count++;
        LO_TRY(reduce_part(self, self->plan.parts[i], &general->parts[i]));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status build(builder *self, lo_route route) {
    lo_general *general = self->general;
    lightsout_error *error = self->control->error;
    LO_TRY(lo_number(self->puzzle, self->control, &self->numbering));
    LO_TRY(make_plan(self, route));
    uint64_t mebibytes = lo_mebibytes(self->plan.dense_values, general->ring.states);
    if (mebibytes > LO_MAX_DENSE_MIB) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT,
                       "chasing leaves %zu buttons undecided, whose matrix takes %llu MiB, past "
                       "the limit of %d MiB; use a smaller or more regular puzzle",
                       (size_t)self->plan.symbols, (unsigned long long)mebibytes, LO_MAX_DENSE_MIB);
    }
    LO_TRY(lo_compile(&general->program, &general->ring, &self->plan,
                      self->full_matrix ? NULL : &self->equations, &self->numbering,
                      self->control));
    lo_equations_release(&self->equations);
    general->parts = lo_alloc(self->plan.part_count, sizeof *general->parts);
    general->registers = lo_registers_new(&general->program, 1);
    return general->parts && general->registers.words ? reduce_parts(self)
                                                      : lo_out_of_memory(error);
}

lightsout_status lo_general_init(lo_general *general, const lightsout_puzzle *puzzle,
                                 lo_route route, lo_control *control) {
    *general = (lo_general){0};
    lo_ring_init(&general->ring, puzzle->states, control->settings->cpu);
    builder self = {.puzzle = puzzle, .general = general, .control = control};
    lightsout_status status = build(&self, route);
    lo_numbering_release(&self.numbering);
    lo_equations_release(&self.equations);
    lo_plan_release(&self.plan);
    return status;
}

void lo_general_release(lo_general *general) {
    for (size_t i = 0; i < general->part_count; i++) {
        lo_echelon_release(&general->parts[i].echelon);
        lo_vector_release(&general->parts[i].symbols);
        lo_vector_release(&general->parts[i].checks);
    }
    lo_free(general->parts);
    lo_free(general->registers.words);
    lo_program_release(&general->program);
}

/* The symbols map onto an image whose size is the product of the pivots' orders. */
lo_powers lo_general_powers(const lo_general *general, unsigned prime) {
    size_t each = lo_exponent(general->ring.states, prime);
    lo_powers powers = {0};
    for (size_t i = 0; i < general->part_count; i++) {
        const lo_echelon *echelon = &general->parts[i].echelon;
        size_t image = 0;
        for (size_t row = 0; row < echelon->rank; row++) {
            image +=
                each - lo_exponent(lo_vector_get(&echelon->rows[row], echelon->pivots[row]), prime);
        }
        powers.kernel += each * echelon->given - image;
        powers.invariants += each * echelon->columns - image;
    }
    return powers;
}
