/* A rowcol press reaches a whole row and column, so its matrix is dense. With a helper unknown for
 * the total of each row and each column, a light changes by its row's total, plus its column's,
 * minus its own count; and a helper equation defines each total. That is five terms a cell.
 * Under `same`, a last unknown steps every light. */
#include "reduce/equations.h"

#include "base/error.h"
#include "base/memory.h"
#include "reduce/capacity.h"

#include <string.h>

static uint32_t totals(const lightsout_puzzle *puzzle) {
    return puzzle->kind == LO_ROWCOL_GRID ? (uint32_t)(puzzle->rows + puzzle->cols) : 0;
}

/* With no light to step, the common state would be a free unknown that no press stands for. */
static bool has_common_state(const lightsout_puzzle *puzzle, const lo_numbering *numbering) {
    return puzzle->same && numbering->counting_lights > 0;
}

static uint64_t count_terms(const lightsout_puzzle *puzzle, uint64_t pressable) {
    uint64_t same = puzzle->same ? puzzle->lights : 0;
    if (puzzle->kind == LO_WIRED) {
        return same + lo_wire_count(puzzle);
    }
    return same + (puzzle->kind == LO_ROWCOL_GRID ? 5 * (uint64_t)puzzle->lights + totals(puzzle)
                                                  : pressable * lo_max_reach(puzzle));
}

static lightsout_status check_terms(uint64_t terms, lightsout_error *error) {
    if (terms > LO_MAX_TERMS) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT,
                       "the buttons reach %llu lights in all, past the limit of %d; use a smaller "
                       "board or pattern",
                       (unsigned long long)terms, LO_MAX_TERMS);
    }
    return LIGHTSOUT_OK;
}

static size_t count_pressable(const lightsout_puzzle *puzzle) {
    const lo_vector *holes = &puzzle->layers[LIGHTSOUT_HOLES];
    const lo_vector *locked = &puzzle->layers[LIGHTSOUT_LOCKED];
    size_t count = puzzle->buttons;
    for (size_t word = 0; (holes->words || locked->words) && 64 * word < puzzle->buttons; word++) {
        count -= (size_t)__builtin_popcountll((holes->words ? holes->words[word] : 0) |
                                              (locked->words ? locked->words[word] : 0));
    }
    return count;
}

lightsout_status lo_check_reducible(const lightsout_puzzle *puzzle, lightsout_error *error) {
    LO_TRY(lo_check_general_size(lo_max(puzzle->lights, puzzle->buttons), error));
    /* Dense wiring goes straight to a full matrix, so the limit on terms is checked later. */
    return puzzle->kind == LO_WIRED
               ? LIGHTSOUT_OK
               : check_terms(count_terms(puzzle, count_pressable(puzzle)), error);
}

lightsout_status lo_number(const lightsout_puzzle *puzzle, lo_control *control,
                           lo_numbering *numbering) {
    *numbering = (lo_numbering){.lights = puzzle->lights, .buttons = puzzle->buttons};
    LO_TRY(lo_check_reducible(puzzle, control->error));
    numbering->of_light = lo_alloc(puzzle->lights, sizeof(uint32_t));
    numbering->of_button = lo_alloc(puzzle->buttons, sizeof(uint32_t));
    if (!numbering->of_light || !numbering->of_button) {
        return lo_out_of_memory(control->error);
    }
    uint32_t counting = 0;
    for (size_t light = 0; light < puzzle->lights; light++) {
        numbering->of_light[light] = lo_light_counts(puzzle, light) ? counting++ : LO_ABSENT;
        LO_TRY(lo_poll_at(control, light));
    }
    uint32_t pressable = 0;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        numbering->of_button[button] = lo_can_press(puzzle, button) ? pressable++ : LO_ABSENT;
        LO_TRY(lo_poll_at(control, button));
    }
    numbering->counting_lights = counting;
    numbering->equations = counting + totals(puzzle);
    numbering->unknowns = pressable + totals(puzzle) + has_common_state(puzzle, numbering);
    numbering->terms = count_terms(puzzle, pressable);
    return LIGHTSOUT_OK;
}

void lo_numbering_release(lo_numbering *numbering) {
    lo_free(numbering->of_light);
    lo_free(numbering->of_button);
    *numbering = (lo_numbering){0};
}

static void add_to_tally(uint8_t *tally, const uint32_t *lights, size_t count, unsigned step,
                         unsigned states) {
    if (states == 2) {
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++) {
            tally[lights[i]] ^= 1;
        }
        return;
    }
    for (size_t i = 0; i < count; i++) {
        unsigned sum = tally[lights[i]] + step;
        tally[lights[i]] = (uint8_t)(sum < states ? sum : sum - states);
    }
}

typedef struct {
    const lightsout_puzzle *puzzle;
    const lo_numbering *numbering;
    uint32_t *reach;
    uint8_t *tally; /* one a light, since a button may list a light many times; 0 between buttons */
    lo_lines *lines;
    uint32_t line;
    uint32_t terms;
} line_writer;

static void put_term(line_writer *writer, uint32_t equation, unsigned value) {
    if (equation != LO_ABSENT && value != 0) {
        writer->lines->indices[writer->terms] = equation;
        writer->lines->values[writer->terms++] = (uint8_t)value;
    }
}

static void end_line(line_writer *writer) {
    writer->lines->starts[++writer->line] = writer->terms;
}

static void put_button(line_writer *writer, size_t button) {
    const lightsout_puzzle *puzzle = writer->puzzle;
    const lo_numbering *numbering = writer->numbering;
    if (puzzle->kind == LO_ROWCOL_GRID) {
        size_t first = numbering->counting_lights;
        put_term(writer, numbering->of_light[button], puzzle->states - 1);
        put_term(writer, (uint32_t)(first + button / puzzle->cols), 1);
        put_term(writer, (uint32_t)(first + puzzle->rows + button % puzzle->cols), 1);
        return;
    }
    size_t count = lo_reach(puzzle, button, writer->reach);
    add_to_tally(writer->tally, writer->reach, count, 1, puzzle->states);
    for (size_t i = 0; i < count; i++) {
        uint32_t light = writer->reach[i];
        put_term(writer, numbering->of_light[light], writer->tally[light]);
        writer->tally[light] = 0;
    }
}

static void put_helpers(line_writer *writer) {
    const lightsout_puzzle *puzzle = writer->puzzle;
    const lo_numbering *numbering = writer->numbering;
    for (uint32_t total = 0; total < totals(puzzle); total++) {
        bool is_row = total < puzzle->rows;
        for (size_t i = 0; i < (is_row ? puzzle->cols : puzzle->rows); i++) {
            size_t light =
                is_row ? total * puzzle->cols + i : i * puzzle->cols + total - puzzle->rows;
            put_term(writer, numbering->of_light[light], 1);
        }
        put_term(writer, numbering->counting_lights + total, puzzle->states - 1);
        end_line(writer);
    }
    if (has_common_state(puzzle, numbering)) {
        for (uint32_t equation = 0; equation < numbering->counting_lights; equation++) {
            put_term(writer, equation, 1);
        }
        end_line(writer);
    }
}

static lightsout_status write_lines(line_writer *writer, lo_control *control,
                                    lo_equations *equations) {
    const lo_numbering *numbering = writer->numbering;
    for (size_t button = 0; button < numbering->buttons; button++) {
        LO_TRY(lo_poll_at(control, button));
        if (numbering->of_button[button] != LO_ABSENT) {
            put_button(writer, button);
            end_line(writer);
        }
    }
    put_helpers(writer);
    return lo_lines_transpose(&equations->by_unknown, numbering->equations, control,
                              &equations->by_equation);
}

lightsout_status lo_equations_init(lo_equations *equations, const lightsout_puzzle *puzzle,
                                   const lo_numbering *numbering, lo_control *control) {
    *equations = (lo_equations){0};
    LO_TRY(check_terms(numbering->terms, control->error));
    line_writer writer = {.puzzle = puzzle,
                          .numbering = numbering,
                          .reach = lo_alloc(lo_max_reach(puzzle), sizeof *writer.reach),
                          .tally = lo_alloc(puzzle->lights, sizeof *writer.tally),
                          .lines = &equations->by_unknown};
    bool ready = writer.reach && writer.tally &&
                 lo_lines_init(writer.lines, numbering->unknowns, (size_t)numbering->terms);
    lightsout_status status =
        ready ? write_lines(&writer, control, equations) : lo_out_of_memory(control->error);
    lo_free(writer.reach);
    lo_free(writer.tally);
    return status;
}

static void write_row(const lightsout_puzzle *puzzle, const lo_numbering *numbering, size_t button,
                      uint8_t *tally, lo_vector *row) {
    const uint32_t *starts = puzzle->wire_starts + button;
    memset(tally, 0, puzzle->lights);
    add_to_tally(tally, puzzle->wires + starts[0], starts[1] - starts[0], puzzle->states - 1,
                 puzzle->states);
    for (size_t light = 0; numbering->equations < puzzle->lights && light < puzzle->lights;
         light++) {
        if (numbering->of_light[light] != LO_ABSENT) {
            tally[numbering->of_light[light]] = tally[light];
        }
    }
    lo_vector_write(row, 0, numbering->equations, tally);
}

lightsout_status lo_write_matrix(const lightsout_puzzle *puzzle, const lo_numbering *numbering,
                                 lo_control *control, lo_span *matrix) {
    uint8_t *tally = lo_alloc(puzzle->lights, sizeof *tally);
    if (!tally) {
        return lo_out_of_memory(control->error);
    }
    for (size_t button = 0; button < puzzle->buttons && !lo_interrupted(control); button++) {
        write_row(puzzle, numbering, button, tally, &matrix->generators[button]);
    }
    if (has_common_state(puzzle, numbering)) {
        lo_vector_fill(&matrix->generators[puzzle->buttons], puzzle->states - 1);
    }
    lo_free(tally);
    return lo_interrupted(control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
}
