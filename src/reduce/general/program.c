#include "reduce/general/program.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

enum { MOVES_A_POLL = 1 << 18 };

typedef struct {
    lo_program *program;
    uint32_t *of_equation;
    uint32_t *of_unknown;
    lo_control *control;
} compiler;

static lightsout_status assign_registers(const compiler *self, const lo_plan *plan) {
    uint32_t *symbol = self->program->symbols;
    uint32_t *check = self->program->checks;
    for (uint32_t index = 0; index < plan->step_count; index++) {
        lo_step step = plan->steps[index];
        *(step.equation == LO_ABSENT ? symbol++ : &self->of_equation[step.equation]) = index;
        *(step.unknown == LO_ABSENT ? check++ : &self->of_unknown[step.unknown]) = index;
        LO_TRY(lo_poll_at(self->control, index));
    }
    return LIGHTSOUT_OK;
}

static void emit(lo_program *program, uint32_t target, uint32_t source, unsigned times) {
    if (times != 0) {
        program->moves[program->move_count++] = lo_make_move(target, source, times);
    }
}

/* Subtracts the other terms from the right-hand side, and divides by the coefficient. */
static void emit_step(const compiler *self, const lo_lines *lines, lo_step step, uint32_t target) {
    const lo_ring *ring = self->program->ring;
    unsigned inverse = 1;
    for (uint32_t term = lines->starts[step.equation]; term < lines->starts[step.equation + 1];
         term++) {
        if (lines->indices[term] == step.unknown) {
            inverse = ring->to_divisor[lines->values[term]];
        } else {
            emit(self->program, target, self->of_unknown[lines->indices[term]],
                 lo_negate(ring, lines->values[term]));
        }
    }
    emit(self->program, target, target, inverse - 1);
}

static lightsout_status emit_moves(const compiler *self, const lo_plan *plan,
                                   const lo_equations *equations, lo_control *control) {
    lo_program *program = self->program;
    const lo_lines *lines = &equations->by_equation;
    program->moves = lo_alloc(equations->move_count + lines->starts[lines->count], sizeof(lo_move));
    if (!program->moves) {
        return lo_out_of_memory(control->error);
    }
    for (size_t i = 0; i < equations->move_count; i++) {
        lo_move move = equations->moves[i];
        emit(program, self->of_equation[lo_move_target(move)],
             self->of_equation[lo_move_source(move)], lo_move_times(move));
    }
    program->first_chase_move = program->move_count;
    for (uint32_t index = 0; index < plan->step_count; index++) {
        if (plan->steps[index].equation != LO_ABSENT) {
            emit_step(self, lines, plan->steps[index], index);
        }
        LO_TRY(lo_poll_at(control, index));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status find_registers(uint32_t *found, const uint32_t *numbers, size_t count,
                                       const uint32_t *registers, lo_control *control) {
    for (size_t i = 0; i < count; i++) {
        found[i] = numbers[i] == LO_ABSENT ? LO_ABSENT : registers[numbers[i]];
        LO_TRY(lo_poll_at(control, i));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status compile(const compiler *self, const lo_plan *plan,
                                const lo_equations *equations, const lo_numbering *numbering) {
    lo_program *program = self->program;
    lo_control *control = self->control;
    LO_TRY(assign_registers(self, plan));
    LO_TRY(find_registers(program->of_light, numbering->of_light, program->lights,
                          self->of_equation, control));
    LO_TRY(find_registers(program->of_button, numbering->of_button, program->buttons,
                          self->of_unknown, control));
    return equations ? emit_moves(self, plan, equations, control) : LIGHTSOUT_OK;
}

lightsout_status lo_compile(lo_program *program, const lo_ring *ring, const lo_plan *plan,
                            const lo_equations *equations, const lo_numbering *numbering,
                            lo_control *control) {
    *program = (lo_program){
        .ring = ring,
        .registers = plan->step_count,
        .lights = numbering->lights,
        .buttons = numbering->buttons,
        .of_light = lo_alloc(numbering->lights, sizeof(uint32_t)),
        .of_button = lo_alloc(numbering->buttons, sizeof(uint32_t)),
        .symbols = lo_alloc(plan->symbols, sizeof(uint32_t)),
        .checks = lo_alloc(plan->checks, sizeof(uint32_t)),
    };
    compiler self = {program, lo_alloc(numbering->equations, sizeof(uint32_t)),
                     lo_alloc(numbering->unknowns, sizeof(uint32_t)), control};
    bool made = program->of_light && program->of_button && program->symbols && program->checks &&
                self.of_equation && self.of_unknown;
    lightsout_status status =
        made ? compile(&self, plan, equations, numbering) : lo_out_of_memory(control->error);
    lo_free(self.of_equation);
    lo_free(self.of_unknown);
    return status;
}

void lo_program_release(lo_program *program) {
    lo_free(program->moves);
    lo_free(program->of_light);
    lo_free(program->of_button);
    lo_free(program->symbols);
    lo_free(program->checks);
    *program = (lo_program){0};
}

lightsout_status lo_run_moves(const lo_ring *ring, const lo_move *moves, size_t count,
                              bool backward, lo_registers registers, lo_control *control) {
    for (size_t done = 0; done < count; done += MOVES_A_POLL) {
        if (done > 0 && lo_interrupted(control)) {
            return LIGHTSOUT_STOPPED;
        }
        size_t now = lo_min(MOVES_A_POLL, count - done);
        ring->kernels->run(ring->states, moves + (backward ? count - done - now : done), now,
                           backward, registers);
    }
    return LIGHTSOUT_OK;
}

size_t lo_register_width(const lo_ring *ring, size_t vectors) {
    return vectors > lo_per_word(ring) ? LO_WIDE_WORDS : 1;
}

lo_registers lo_registers_new(const lo_program *program, size_t width) {
    lo_registers registers = {lo_alloc_aligned(program->registers, width * sizeof(uint64_t)),
                              width};
    if (registers.words) {
        memset(registers.words, 0, program->registers * width * sizeof(uint64_t));
    }
    return registers;
}

void lo_read_lanes(const lo_ring *ring, lo_registers registers, const uint32_t *places,
                   lo_vector *vectors, size_t lanes) {
    size_t per_word = lo_per_word(ring);
    size_t length = vectors[0].length;
    for (size_t first = 0; first < length; first += per_word) {
        for (size_t lane = 0; lane < lanes; lane += per_word) {
            uint64_t tile[LO_MAX_PER_WORD];
            uint64_t any = 0;
            for (size_t i = 0; i < per_word; i++) {
                uint32_t place = first + i < length ? places[first + i] : LO_ABSENT;
                tile[i] =
                    place == LO_ABSENT ? 0 : lo_register(registers, place)[lo_word_of(ring, lane)];
                any |= tile[i];
            }
            /* The vectors start as 0, and pages that are never written take no memory. */
            if (!any) {
                continue;
            }
            lo_transpose_tile(ring, tile);
            for (size_t i = 0; i < lo_min(per_word, lanes - lane); i++) {
                vectors[lane + i].words[lo_word_of(ring, first)] = tile[i];
            }
        }
    }
}
