/* The kernel comes from the dense parts' relations among symbols, by running the program forward.
 * The invariants come from their null vectors on the checks, by running it backward. */
#include "reduce/general/general.h"

#include "base/error.h"
#include "base/memory.h"
#include "reduce/capacity.h"

#include <string.h>

enum { MAX_WIDE_REGISTERS = 1 << 22 /* 256 MiB */ };

typedef struct {
    lo_general *general;
    lo_control *control;
    bool backward;
    lo_registers registers;
    lo_span *span;
    size_t done;  /* generators */
    size_t lanes; /* filled since */
} expansion;

/* A part offers one candidate for each row, or backward for each column. */
static size_t candidates(const lo_echelon *echelon, bool backward) {
    return backward ? echelon->columns : echelon->count;
}

static bool is_generator(const lo_echelon *echelon, bool backward, size_t candidate) {
    return backward ? lo_echelon_lead(echelon, candidate) != 1 : candidate >= echelon->rank;
}

static size_t count_generators(const lo_general *general, bool backward) {
    size_t count = 0;
    for (size_t i = 0; i < general->part_count; i++) {
        const lo_echelon *echelon = &general->parts[i].echelon;
        for (size_t candidate = 0; candidate < candidates(echelon, backward); candidate++) {
            count += is_generator(echelon, backward, candidate);
        }
    }
    return count;
}

static lightsout_status expand_lanes(expansion *self) {
    const lo_program *program = &self->general->program;
    LO_TRY(lo_program_run(program, self->backward, self->registers, self->control));
    lo_read_lanes(program->ring, self->registers,
                  self->backward ? program->of_light : program->of_button,
                  self->span->generators + self->done, self->lanes);
    self->done += self->lanes;
    self->lanes = 0;
    if (self->done < self->span->count) {
        memset(self->registers.words, 0,
               program->registers * self->registers.width * sizeof(uint64_t));
    }
    lo_report(self->control, (double)self->done / (double)self->span->count);
    return LIGHTSOUT_OK;
}

static lightsout_status add_generator(expansion *self, lo_dense_part *part, size_t candidate) {
    const lo_ring *ring = &self->general->ring;
    if (lo_should_stop(self->control)) {
        return LIGHTSOUT_STOPPED;
    }
    lo_vector *seed = self->backward ? &part->checks : &part->symbols;
    const uint32_t *places = self->backward ? part->check_registers : part->symbol_registers;
    if (self->backward) {
        lo_echelon_orthogonal(&part->echelon, candidate, seed);
    } else {
        lo_echelon_relation(&part->echelon, candidate, seed);
    }
    for (size_t i = 0; i < seed->length; i++) {
        unsigned value = lo_vector_get(seed, i);
        if (value != 0) {
            lo_row_set(ring, lo_register(self->registers, places[i]), self->lanes, value);
        }
    }
    self->lanes++;
    bool full = self->lanes == self->registers.width * lo_per_word(ring) ||
                self->done + self->lanes == self->span->count;
    return full ? expand_lanes(self) : LIGHTSOUT_OK;
}

static lightsout_status expand(expansion *self) {
    for (size_t i = 0; i < self->general->part_count; i++) {
        lo_dense_part *part = &self->general->parts[i];
        for (size_t candidate = 0; candidate < candidates(&part->echelon, self->backward);
             candidate++) {
            if (is_generator(&part->echelon, self->backward, candidate)) {
                LO_TRY(add_generator(self, part, candidate));
            }
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status check_span_size(size_t count, size_t length, unsigned states,
                                        lightsout_error *error) {
    uint64_t mebibytes = lo_mebibytes((uint64_t)count * length, states);
    if (mebibytes > LO_MAX_SPAN_MIB) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT,
                       "the puzzle's %zu independent patterns take %llu MiB, past the limit of %d "
                       "MiB",
                       count, (unsigned long long)mebibytes, LO_MAX_SPAN_MIB);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status make_span(lo_general *general, bool backward, lo_control *control,
                                  lo_span *span) {
    const lo_program *program = &general->program;
    unsigned states = general->ring.states;
    size_t count = count_generators(general, backward);
    size_t length = backward ? program->lights : program->buttons;
    *span = (lo_span){0};
    LO_TRY(check_span_size(count, length, states, control->error));
    expansion self = {.general = general, .control = control, .backward = backward, .span = span};
    size_t width =
        program->registers <= MAX_WIDE_REGISTERS ? lo_register_width(&general->ring, count) : 1;
    self.registers = lo_registers_new(program, width);
    lightsout_status status = self.registers.words && lo_span_init(span, count, length, states)
                                  ? expand(&self)
                                  : lo_out_of_memory(control->error);
    lo_free(self.registers.words);
    if (status != LIGHTSOUT_OK) {
        lo_span_release(span);
        return status;
    }
    return lo_span_reduce(span, &general->ring, control);
}

lightsout_status lo_general_kernel(lo_general *general, lo_control *control, lo_span *kernel) {
    return make_span(general, false, control, kernel);
}

lightsout_status lo_general_invariants(lo_general *general, lo_control *control,
                                       lo_span *invariants) {
    return make_span(general, true, control, invariants);
}
