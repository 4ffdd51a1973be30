/* A puzzle as linear equations: one for each light that counts, in one unknown for each button
 * that can be pressed. `same` and `rowcol` add helpers, which are numbered last. */
#ifndef LO_REDUCE_EQUATIONS_H
#define LO_REDUCE_EQUATIONS_H

#include "algebra/ring.h"
#include "base/control.h"
#include "model/puzzle.h"
#include "model/span.h"

#define LO_ABSENT UINT32_MAX

typedef struct {
    size_t lights;
    size_t buttons;
    uint32_t *of_light; /* or LO_ABSENT */
    uint32_t *of_button;
    uint32_t counting_lights;
    uint32_t equations;
    uint32_t unknowns;
    uint64_t terms; /* at most */
} lo_numbering;

/* Line i of a sparse matrix is the terms from starts[i] to starts[i + 1]. No value is 0. */
typedef struct {
    uint32_t count;
    uint32_t *starts;
    uint32_t *indices;
    uint8_t *values;
} lo_lines;

/* One step of substitution: the equation is solved for the unknown. With no equation, the unknown
 * is a symbol (peel.h); with no unknown, the equation is a check. */
typedef struct {
    uint32_t equation;
    uint32_t unknown;
} lo_step;

typedef struct {
    lo_lines by_equation;
    lo_lines by_unknown;
    /* After thinning (thin.h): its operations on the right-hand sides, and the unknowns that it
     * eliminated. Each of those is only in its own equation and in earlier ones of this list. */
    lo_move *moves;
    size_t move_count;
    lo_step *deferred;
    size_t deferred_count;
} lo_equations;

/* Checks the limits that need no memory to check. */
lightsout_status lo_check_reducible(const lightsout_puzzle *puzzle, lightsout_error *error);
/* Everything here is safe to release after a failure. */
lightsout_status lo_number(const lightsout_puzzle *puzzle, lo_control *control,
                           lo_numbering *numbering);
void lo_numbering_release(lo_numbering *numbering);

lightsout_status lo_equations_init(lo_equations *equations, const lightsout_puzzle *puzzle,
                                   const lo_numbering *numbering, lo_control *control);
void lo_equations_release(lo_equations *equations);
/* Writes the negated matrix of free wiring into `matrix`, a row for each unknown. */
lightsout_status lo_write_matrix(const lightsout_puzzle *puzzle, const lo_numbering *numbering,
                                 lo_control *control, lo_span *matrix);

bool lo_lines_init(lo_lines *lines, uint32_t count, size_t terms);
lightsout_status lo_lines_transpose(const lo_lines *lines, uint32_t count, lo_control *control,
                                    lo_lines *transposed);

static inline uint32_t lo_line_length(const lo_lines *lines, uint32_t line) {
    return lines->starts[line + 1] - lines->starts[line];
}

/* For loops over terms or lines that take a few nanoseconds each. */
static inline lightsout_status lo_poll_at(lo_control *control, size_t iteration) {
    return iteration % 32768 == 32767 && lo_interrupted(control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
}

#endif
