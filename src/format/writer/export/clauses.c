/* Two states as DIMACS clauses. Variable i is button i, from 1. The next is the state that all
 * lights end in. "cnf" has an XOR clause a light. "wcnf" spells each out in plain clauses, a few
 * variables at a time, and adds a soft clause against each press. */
#include "format/writer/export/equations.h"

enum { LONGEST_PIECE = 4 };

typedef struct {
    const lightsout_puzzle *puzzle;
    const lo_matrix *matrix;
    lo_output *out;
    uint64_t hard; /* the weight of a clause that must hold; 0 in "cnf" */
    uint64_t variables;
    uint64_t clauses;
    uint64_t piece[LONGEST_PIECE]; /* the variables of the clause in hand */
    size_t length;
} clause_writer;

/* `negated` has a bit for each variable of the piece. */
static void put_clause(clause_writer *self, uint64_t weight, unsigned negated) {
    if (weight > 0) {
        lo_put_number(self->out, "", weight);
        lo_put(self->out, " ");
    }
    for (size_t i = 0; i < self->length; i++) {
        lo_put_number(self->out, negated >> i & 1 ? "-" : "", self->piece[i]);
        lo_put(self->out, " ");
    }
    lo_put(self->out, "0\n");
    self->clauses++;
}

static void forbid(clause_writer *self, uint64_t weight, uint64_t variable) {
    self->piece[0] = variable;
    self->length = 1;
    put_clause(self, weight, 1);
}

/* One clause rules out each assignment of the wrong parity. */
static void spell_out(clause_writer *self, bool odd) {
    for (unsigned values = 0; values < 1U << self->length; values++) {
        if (__builtin_parity(values) != odd) {
            put_clause(self, self->hard, values);
        }
    }
}

static void add_to_xor(clause_writer *self, uint64_t variable, bool odd, bool last) {
    if (self->hard == 0) {
        lo_put_number(self->out, self->length++ > 0 ? " " : odd ? "x" : "x-", variable);
        lo_put(self->out, last ? " 0\n" : "");
        self->clauses += last;
        return;
    }
    if (self->length == LONGEST_PIECE - 1 && !last) {
        self->piece[self->length++] = ++self->variables; /* the sum so far */
        spell_out(self, false);
        self->piece[0] = self->variables;
        self->length = 1;
    }
    self->piece[self->length++] = variable;
    if (last) {
        spell_out(self, odd);
    }
}

static void put_clauses(clause_writer *self) {
    const lightsout_puzzle *puzzle = self->puzzle;
    uint64_t ending = puzzle->buttons + 1;
    self->variables = ending;
    self->clauses = 0;
    if (!puzzle->same) {
        forbid(self, self->hard, ending);
    }
    for (size_t light = 0, first = 0, end = 0; light < puzzle->lights; light++, first = end) {
        end = lo_end_of_row(self->matrix, first, light);
        /* A light that no button moves would have an empty clause, which some solvers refuse. */
        size_t terms =
            lo_light_counts(puzzle, light) ? end - first + (puzzle->same || end == first) : 0;
        self->length = 0;
        for (size_t i = 0; i < terms; i++) {
            add_to_xor(self, first + i < end ? self->matrix->entries[first + i].col + 1 : ending,
                       lo_steps_needed(puzzle, light), i + 1 == terms);
        }
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        lo_press_range range = lo_range_of(puzzle, button);
        if (!lo_can_press(puzzle, button) || (range.limited && range.most == 0)) {
            forbid(self, self->hard, button + 1);
        } else if (self->hard > 0) {
            forbid(self, lightsout_puzzle_cost(puzzle, button), button + 1);
        }
    }
}

static bool drop_text(void *user, const char *text, size_t size) {
    (void)user, (void)text, (void)size;
    return true;
}

static lightsout_status write_clauses(const lightsout_puzzle *puzzle, const char *form,
                                      uint64_t hard, lo_output *out, lightsout_error *error) {
    LO_TRY(lo_check_unordered(puzzle, form, error));
    if (lo_most_states(puzzle) > 2) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "the form '%s' is for two states; 'lp' takes any number", form);
    }
    lo_matrix matrix;
    lightsout_status status = lo_wiring_matrix(puzzle, &matrix, error);
    if (status == LIGHTSOUT_OK) {
        lo_output trial; /* to count for the header */
        lo_begin_output(&trial, drop_text, NULL);
        clause_writer self = {puzzle, &matrix, &trial, .hard = hard};
        put_clauses(&self);
        self.out = out;
        lo_put(out, "p ");
        lo_put(out, form);
        lo_put_number(out, " ", self.variables);
        lo_put_number(out, " ", self.clauses);
        if (hard > 0) {
            lo_put_number(out, " ", hard);
        }
        lo_put_number(out, "\nc The buttons are the variables up to ", puzzle->buttons);
        lo_put(out, ".\n");
        put_clauses(&self);
    }
    lo_matrix_release(&matrix);
    return status;
}

lightsout_status lo_write_cnf(const lightsout_puzzle *puzzle, lo_output *out,
                              lightsout_error *error) {
    return write_clauses(puzzle, "cnf", 0, out, error);
}

lightsout_status lo_write_wcnf(const lightsout_puzzle *puzzle, lo_output *out,
                               lightsout_error *error) {
    uint64_t hard = 1;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        hard += lightsout_puzzle_cost(puzzle, button);
    }
    return write_clauses(puzzle, "wcnf", hard, out, error);
}
