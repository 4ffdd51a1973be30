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
        return same + (puzzle->buttons ? puzzle->wire_starts[puzzle->buttons] : 0);
    }
    return same + (puzzle->kind == LO_ROWCOL_GRID ? 5 * (uint64_t)puzzle->lights + totals(puzzle)
                                                  : pressable * puzzle->offset_count);
}

lightsout_status lo_number(const lightsout_puzzle *puzzle, lo_control *control,
                           lo_numbering *numbering) {
    *numbering = (lo_numbering){.lights = puzzle->lights, .buttons = puzzle->buttons};
    if (lo_max(puzzle->lights, puzzle->buttons) > LO_MAX_REDUCED_SIDE) {
        return LO_FAIL(control->error, LIGHTSOUT_ERROR_LIMIT,
                       "only a plain two-state board may have more than %d lights or buttons",
                       LO_MAX_REDUCED_SIDE);
    }
    numbering->of_light = lo_alloc(puzzle->lights, sizeof(uint32_t));
    numbering->of_button = lo_alloc(puzzle->buttons, sizeof(uint32_t));
    if (!numbering->of_light || !numbering->of_button) {
        return lo_out_of_memory(control->error);
    }
    uint32_t counting = 0;
    for (size_t light = 0; light < puzzle->lights; light++) {
        numbering->of_light[light] = lo_light_counts(puzzle, light) ? counting++ : LO_ABSENT;
    }
    uint32_t pressable = 0;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        numbering->of_button[button] = lo_can_press(puzzle, button) ? pressable++ : LO_ABSENT;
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

/* Adds up what one button does to each equation, since a button may list a light many times. */
typedef struct {
    const lightsout_puzzle *puzzle;
    const lo_numbering *numbering;
    uint32_t *reach;
    uint8_t *tally; /* 0 between buttons */
} button_reader;

static bool reader_init(button_reader *reader, const lightsout_puzzle *puzzle,
                        const lo_numbering *numbering) {
    *reader = (button_reader){puzzle, numbering, lo_alloc(lo_max_reach(puzzle), sizeof(uint32_t)),
                              lo_alloc(numbering->equations, 1)};
    return reader->reach && reader->tally;
}

static void reader_release(button_reader *reader) {
    lo_free(reader->reach);
    lo_free(reader->tally);
}

/* Returns how many lights the button lists. */
static size_t tally_button(const button_reader *reader, size_t button, unsigned step) {
    const uint32_t *of_light = reader->numbering->of_light;
    uint32_t *reach = reader->reach;
    uint8_t *tally = reader->tally;
    unsigned states = reader->puzzle->states;
    size_t count = lo_reach(reader->puzzle, button, reach);
    for (size_t i = 0; i < count; i++) {
        uint32_t equation = of_light[reach[i]];
        if (equation != LO_ABSENT) {
            unsigned sum = tally[equation] + step;
            tally[equation] = (uint8_t)(sum < states ? sum : sum - states);
        }
    }
    return count;
}

typedef struct {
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

static void put_button(line_writer *writer, const button_reader *reader, size_t button) {
    const lightsout_puzzle *puzzle = reader->puzzle;
    const lo_numbering *numbering = reader->numbering;
    if (puzzle->kind == LO_ROWCOL_GRID) {
        size_t first = numbering->counting_lights;
        put_term(writer, numbering->of_light[button], puzzle->states - 1);
        put_term(writer, (uint32_t)(first + button / puzzle->cols), 1);
        put_term(writer, (uint32_t)(first + puzzle->rows + button % puzzle->cols), 1);
        return;
    }
    for (size_t i = 0, count = tally_button(reader, button, 1); i < count; i++) {
        uint32_t equation = numbering->of_light[reader->reach[i]];
        if (equation != LO_ABSENT) {
            put_term(writer, equation, reader->tally[equation]);
            reader->tally[equation] = 0;
        }
    }
}

static void put_helpers(line_writer *writer, const lightsout_puzzle *puzzle,
                        const lo_numbering *numbering) {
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

static lightsout_status write_lines(const button_reader *reader, lo_control *control,
                                    lo_equations *equations) {
    const lo_numbering *numbering = reader->numbering;
    line_writer writer = {.lines = &equations->by_unknown};
    for (size_t button = 0; button < numbering->buttons; button++) {
        if (lo_interrupted_at(control, button)) {
            return LIGHTSOUT_STOPPED;
        }
        if (numbering->of_button[button] != LO_ABSENT) {
            put_button(&writer, reader, button);
            end_line(&writer);
        }
    }
    put_helpers(&writer, reader->puzzle, numbering);
    return lo_lines_transpose(&equations->by_unknown, numbering->equations, &equations->by_equation)
               ? LIGHTSOUT_OK
               : lo_out_of_memory(control->error);
}

lightsout_status lo_equations_init(lo_equations *equations, const lightsout_puzzle *puzzle,
                                   const lo_numbering *numbering, lo_control *control) {
    *equations = (lo_equations){0};
    if (numbering->terms > LO_MAX_TERMS) {
        return LO_FAIL(control->error, LIGHTSOUT_ERROR_LIMIT,
                       "the buttons reach %llu lights in all, past the limit of %d; use a smaller "
                       "board or pattern",
                       (unsigned long long)numbering->terms, LO_MAX_TERMS);
    }
    button_reader reader;
    bool ready =
        reader_init(&reader, puzzle, numbering) &&
        lo_lines_init(&equations->by_unknown, numbering->unknowns, (size_t)numbering->terms);
    lightsout_status status =
        ready ? write_lines(&reader, control, equations) : lo_out_of_memory(control->error);
    reader_release(&reader);
    return status;
}

static lightsout_status write_rows(const button_reader *reader, lo_control *control,
                                   lo_vector *rows) {
    const lo_numbering *numbering = reader->numbering;
    unsigned minus_one = reader->puzzle->states - 1;
    for (size_t button = 0; button < numbering->buttons; button++) {
        if (numbering->of_button[button] == LO_ABSENT) {
            continue;
        }
        if (lo_interrupted(control)) {
            return LIGHTSOUT_STOPPED;
        }
        tally_button(reader, button, minus_one);
        lo_vector_write(&rows[numbering->of_button[button]], 0, numbering->equations,
                        reader->tally);
        memset(reader->tally, 0, numbering->equations);
    }
    if (has_common_state(reader->puzzle, numbering)) {
        lo_vector_fill(&rows[numbering->unknowns - 1], minus_one);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_write_matrix(const lightsout_puzzle *puzzle, const lo_numbering *numbering,
                                 lo_control *control, lo_span *matrix) {
    button_reader reader;
    lightsout_status status = reader_init(&reader, puzzle, numbering)
                                  ? write_rows(&reader, control, matrix->generators)
                                  : lo_out_of_memory(control->error);
    reader_release(&reader);
    return status;
}
