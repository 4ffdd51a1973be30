/* A plan compiled to a straight-line program: additions ("moves") between registers, one register a
 * step. Put the needed changes in the lights' registers and any values in the symbols', and run it:
 * the buttons' registers then hold the presses, and the checks' hold what is still wrong. Run
 * backward it is the transposed map, from weights on the checks to weights on the lights. */
#ifndef LO_REDUCE_GENERAL_PROGRAM_H
#define LO_REDUCE_GENERAL_PROGRAM_H

#include "reduce/general/peel.h"

typedef struct {
    const lo_ring *ring;
    size_t registers;
    lo_move *moves;
    size_t move_count;
    size_t first_chase_move; /* from here on, targets ascend and no source is above its target */
    size_t lights;
    size_t buttons;
    uint32_t *of_light; /* a register, or LO_ABSENT */
    uint32_t *of_button;
    uint32_t *symbols;
    uint32_t *checks;
} lo_program;

/* `equations` is NULL for a plan without peeling, which has no moves. The program is safe to
 * release after a failure. */
lightsout_status lo_compile(lo_program *program, const lo_ring *ring, const lo_plan *plan,
                            const lo_equations *equations, const lo_numbering *numbering,
                            lo_control *control);
void lo_program_release(lo_program *program);
lightsout_status lo_run_moves(const lo_ring *ring, const lo_move *moves, size_t count,
                              bool backward, lo_registers registers, lo_control *control);

static inline lightsout_status lo_program_run(const lo_program *program, bool backward,
                                              lo_registers registers, lo_control *control) {
    return lo_run_moves(program->ring, program->moves, program->move_count, backward, registers,
                        control);
}

/* A register holds one value in each of its lanes, so one run serves many vectors. */
/* The width of register that suits so many vectors. */
size_t lo_register_width(const lo_ring *ring, size_t vectors);
/* Makes zeroed registers, or gives NULL words. */
lo_registers lo_registers_new(const lo_program *program, size_t width);

static inline uint64_t *lo_register(lo_registers registers, uint32_t index) {
    return registers.words + (size_t)index * registers.width;
}

/* Value i of vectors[lane], which was 0, becomes that lane of register places[i], if any. */
void lo_read_lanes(const lo_ring *ring, lo_registers registers, const uint32_t *places,
                   lo_vector *vectors, size_t lanes);

#endif
