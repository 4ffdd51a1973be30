/* Solves one board. A register is then one word, which holds just its value. */
#include "reduce/general/general.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

static void clear_registers(lo_general *general) {
    memset(general->registers.words, 0, general->program.registers * sizeof(uint64_t));
}

static void scatter(lo_general *general, const lo_vector *vector, const uint32_t *places) {
    const lo_vector source = *vector;
    uint64_t *registers = general->registers.words;
    for (size_t i = 0; i < source.length; i++) {
        if (places[i] != LO_ABSENT) {
            registers[places[i]] = lo_vector_get(&source, i);
        }
    }
}

static void gather(const lo_general *general, const uint32_t *places, lo_vector *vector) {
    const lo_ring *ring = &general->ring;
    const uint64_t *registers = general->registers.words;
    size_t per_word = lo_per_word(ring);
    for (size_t first = 0; first < vector->length; first += per_word) {
        uint64_t word = 0;
        for (size_t i = lo_min(first + per_word, vector->length); i-- > first;) {
            word = word << ring->value_bits | (places[i] == LO_ABSENT ? 0 : registers[places[i]]);
        }
        vector->words[lo_word_of(ring, first)] = word;
    }
}

static lightsout_status run_and_read(lo_general *general, bool backward, lo_control *control,
                                     lo_vector *answer) {
    const lo_program *program = &general->program;
    LO_TRY(lo_program_run(program, backward, general->registers, control));
    if (!lo_vector_init(answer, backward ? program->lights : program->buttons,
                        general->ring.states)) {
        return lo_out_of_memory(control->error);
    }
    gather(general, backward ? program->of_light : program->of_button, answer);
    return LIGHTSOUT_OK;
}

static lightsout_status make_witness(lo_general *general, lo_dense_part *part, size_t column,
                                     lo_control *control, lo_vector *witness) {
    lo_echelon_orthogonal(&part->echelon, column, &part->checks);
    clear_registers(general);
    scatter(general, &part->checks, part->check_registers);
    return run_and_read(general, true, control, witness);
}

/* Chases with all symbols 0, finds the symbols that cancel what is left, and chases again. */
lightsout_status lo_general_solve(lo_general *general, const lo_vector *change, lo_control *control,
                                  bool *solvable, lo_vector *answer) {
    const lo_ring *ring = &general->ring;
    *answer = (lo_vector){0};
    clear_registers(general);
    scatter(general, change, general->program.of_light);
    LO_TRY(lo_program_run(&general->program, false, general->registers, control));
    for (size_t i = 0; i < general->part_count; i++) {
        lo_dense_part *part = &general->parts[i];
        LO_TRY(lo_poll_at(control, i));
        lo_vector *left = &part->checks;
        gather(general, part->check_registers, left);
        /* Adding states - 2 times itself negates it. */
        lo_row_add(ring, left->words, left->words, lo_vector_word_count(left), ring->states - 2);
        size_t column = lo_echelon_solve(&part->echelon, left, &part->symbols);
        if (column < left->length) {
            *solvable = false;
            return make_witness(general, part, column, control, answer);
        }
    }
    clear_registers(general);
    scatter(general, change, general->program.of_light);
    for (size_t i = 0; i < general->part_count; i++) {
        scatter(general, &general->parts[i].symbols, general->parts[i].symbol_registers);
    }
    *solvable = true;
    return run_and_read(general, false, control, answer);
}
