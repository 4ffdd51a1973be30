/* Finds the quiet patterns. Each light that counts gives an equation: the presses that reach it add
 * up to 0. Taken in order, most equations settle one new button from earlier ones. The other
 * buttons are seeds, and the other equations are conditions, which elimination then solves. */
#include "base/error.h"
#include "base/gcd.h"
#include "base/memory.h"
#include "check/fewest/audit.h"

#include <string.h>

enum { MAX_MATRIX_BYTES = 1 << 30 };
static const uint32_t CONDITION = UINT32_MAX;

typedef struct {
    lo_audit *audit;
    /* The buttons, and then the state that all lights move by under `same`. */
    size_t unknowns;
    /* Equation e adds up terms[starts[e] .. starts[e + 1]), where an unknown comes once a step. */
    size_t *starts;
    uint32_t *terms;
    uint32_t *settles; /* by equation: an unknown, or CONDITION */
    uint8_t *factors;  /* by equation: what the others' sum is multiplied by to give it */
    uint32_t *seeds;
    size_t seed_count;
    size_t conditions;
    uint8_t *values; /* by unknown */
    uint8_t *matrix; /* a row a seed: what it leaves of each condition, and then the seeds */
} chasing;

static bool is_usable(const lightsout_puzzle *puzzle, size_t unknown) {
    if (unknown == puzzle->buttons) {
        return puzzle->same;
    }
    lo_press_range range = lo_range_of(puzzle, unknown);
    return lo_can_press(puzzle, unknown) && !(range.limited && range.most == 0);
}

/* A wide grid is taken by columns, which needs fewer seeds. */
static size_t equation_of(const lightsout_puzzle *puzzle, size_t light) {
    bool wide = puzzle->rows > 0 && puzzle->cols > puzzle->rows;
    return wide ? light % puzzle->cols * puzzle->rows + light / puzzle->cols : light;
}

/* Without `terms` it counts them; with them, it fills each equation from its end. */
static void put_term(chasing *self, size_t light, size_t unknown) {
    const lightsout_puzzle *puzzle = self->audit->puzzle;
    size_t *start = &self->starts[equation_of(puzzle, light)];
    /* A light of fewer states comes round sooner, so a step counts for more. */
    unsigned steps = self->audit->modulus / lo_light_states(puzzle, light);
    for (unsigned i = 0; i < steps && lo_light_counts(puzzle, light); i++) {
        if (self->terms) {
            self->terms[--*start] = (uint32_t)unknown;
        } else {
            ++*start;
        }
    }
}

static void put_terms(chasing *self, uint32_t *reach) {
    const lightsout_puzzle *puzzle = self->audit->puzzle;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        for (size_t i = is_usable(puzzle, button) ? lo_reach(puzzle, button, reach) : 0; i-- > 0;) {
            put_term(self, reach[i], button);
        }
    }
    for (size_t light = 0; puzzle->same && light < puzzle->lights; light++) {
        put_term(self, light, puzzle->buttons);
    }
}

static bool write_equations(chasing *self) {
    const lightsout_puzzle *puzzle = self->audit->puzzle;
    uint32_t *reach = lo_alloc(lo_max_reach(puzzle), sizeof *reach);
    if (reach) {
        put_terms(self, reach);
        for (size_t e = 0; e < puzzle->lights; e++) {
            self->starts[e + 1] += self->starts[e];
        }
        self->terms = lo_alloc(self->starts[puzzle->lights], sizeof *self->terms);
    }
    if (self->terms) {
        put_terms(self, reach);
    }
    lo_free(reach);
    return self->terms != NULL;
}

/* The last new unknown of an equation is settled by it, if its number of steps has an inverse. */
static void plan_equation(chasing *self, size_t e, uint8_t *known) {
    unsigned modulus = self->audit->modulus;
    size_t first_new = self->seed_count;
    for (size_t t = self->starts[e + 1]; t-- > self->starts[e];) {
        if (!known[self->terms[t]]) {
            known[self->terms[t]] = true;
            self->seeds[self->seed_count++] = self->terms[t];
        }
    }
    self->settles[e] = CONDITION;
    size_t steps = 0;
    for (size_t t = self->starts[e]; self->seed_count > first_new && t < self->starts[e + 1]; t++) {
        steps += self->terms[t] == self->seeds[self->seed_count - 1];
    }
    for (unsigned factor = 1; factor < modulus; factor++) {
        if ((steps * factor + 1) % modulus == 0) {
            self->settles[e] = self->seeds[--self->seed_count];
            self->factors[e] = (uint8_t)factor;
        }
    }
    self->conditions += self->settles[e] == CONDITION;
}

static void plan(chasing *self) {
    uint8_t *known = self->values;
    for (size_t e = 0; e < self->audit->puzzle->lights; e++) {
        plan_equation(self, e, known);
    }
    for (size_t unknown = 0; unknown < self->unknowns; unknown++) {
        if (!known[unknown] && is_usable(self->audit->puzzle, unknown)) {
            self->seeds[self->seed_count++] = (uint32_t)unknown;
        }
    }
}

/* Gives all unknowns their values from the seeds in `row`, and fills in the row's conditions. */
static void chase(chasing *self, uint8_t *row) {
    unsigned modulus = self->audit->modulus;
    memset(self->values, 0, self->unknowns);
    for (size_t s = 0; s < self->seed_count; s++) {
        self->values[self->seeds[s]] = row[self->conditions + s];
    }
    for (size_t e = 0; e < self->audit->puzzle->lights; e++) {
        size_t sum = 0;
        for (size_t t = self->starts[e]; t < self->starts[e + 1]; t++) {
            sum += self->values[self->terms[t]];
        }
        if (self->settles[e] == CONDITION) {
            *row++ = (uint8_t)(sum % modulus);
        } else {
            self->values[self->settles[e]] = (uint8_t)(sum * self->factors[e] % modulus);
        }
    }
}

static void add_row(uint8_t *row, const uint8_t *other, unsigned times, size_t length,
                    unsigned modulus) {
    if (modulus == 2 && times % 2 == 1) {
        for (size_t i = 0; i < length; i++) {
            row[i] ^= other[i];
        }
        return;
    }
    for (size_t i = 0; i < length; i++) {
        row[i] = (uint8_t)((row[i] + times * other[i]) % modulus);
    }
}

/* Euclid's algorithm on the rows leaves at most one that is not 0 in `column`. */
static uint8_t *clear_column(const chasing *self, size_t column, size_t length) {
    unsigned modulus = self->audit->modulus;
    uint8_t *pivot = NULL;
    for (size_t s = 0; s < self->seed_count; s++) {
        uint8_t *row = self->matrix + s * length;
        while (row[column] != 0) {
            if (pivot && row[column] >= pivot[column]) {
                add_row(row + column, pivot + column, modulus - row[column] / pivot[column],
                        length - column, modulus);
            } else if (pivot) {
                uint8_t *smaller = row;
                row = pivot;
                pivot = smaller;
            } else {
                pivot = row;
                break;
            }
        }
    }
    return pivot;
}

/* Once the conditions are cleared, each pivot is a quiet pattern. Either way, the sums that are 0
 * in its column take it a multiple of `order` times, so only that multiple stays in the matrix. */
static lightsout_status eliminate(chasing *self, size_t length) {
    lo_audit *audit = self->audit;
    for (size_t column = 0; column < length; column++) {
        if (lo_should_stop(audit->control)) {
            return LIGHTSOUT_STOPPED;
        }
        uint8_t *pivot = clear_column(self, column, length);
        if (!pivot) {
            continue;
        }
        unsigned order = audit->modulus / lo_gcd(pivot[column], audit->modulus);
        if (column >= self->conditions) {
            if (audit->patterns == LO_AUDIT_PATTERNS) {
                audit->more_patterns = true;
                break;
            }
            chase(self, pivot);
            audit->orders[audit->patterns] = order;
            if (!(audit->quiet[audit->patterns++] =
                      lo_duplicate(self->values, self->unknowns, 1))) {
                return lo_out_of_memory(audit->control->error);
            }
        }
        add_row(pivot, pivot, order - 1, length, audit->modulus);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status too_large(const lo_control *control) {
    return LO_FAIL(control->error, LIGHTSOUT_ERROR_LIMIT,
                   "the puzzle is too large for the plain elimination of this check");
}

static lightsout_status solve_conditions(chasing *self) {
    lo_control *control = self->audit->control;
    size_t length = self->conditions + self->seed_count;
    double seeds = (double)self->seed_count;
    if (seeds * (double)length > MAX_MATRIX_BYTES ||
        !lo_audit_affords(control, seeds * (double)self->starts[self->audit->puzzle->lights])) {
        return too_large(control);
    }
    if (!(self->matrix = lo_alloc(self->seed_count, length))) {
        return lo_out_of_memory(control->error);
    }
    for (size_t s = 0; s < self->seed_count; s++) {
        if (lo_should_stop(control)) {
            return LIGHTSOUT_STOPPED;
        }
        self->matrix[s * length + self->conditions + s] = 1;
        chase(self, self->matrix + s * length);
    }
    return eliminate(self, length);
}

lightsout_status lo_audit_find_quiet(lo_audit *audit) {
    size_t lights = audit->puzzle->lights;
    if (lights > LO_MAX_GENERAL_LIGHTS) {
        return too_large(audit->control);
    }
    chasing self = {.audit = audit, .unknowns = audit->puzzle->buttons + 1};
    self.starts = lo_alloc(lights + 1, sizeof *self.starts);
    self.settles = lo_alloc(lights, sizeof *self.settles);
    self.factors = lo_alloc(lights, 1);
    self.seeds = lo_alloc(self.unknowns, sizeof *self.seeds);
    self.values = lo_alloc(self.unknowns, 1);
    lightsout_status status = LIGHTSOUT_OK;
    if (self.starts && self.settles && self.factors && self.seeds && self.values &&
        write_equations(&self)) {
        plan(&self);
        status = solve_conditions(&self);
    } else {
        status = lo_out_of_memory(audit->control->error);
    }
    lo_free(self.starts);
    lo_free(self.terms);
    lo_free(self.settles);
    lo_free(self.factors);
    lo_free(self.seeds);
    lo_free(self.values);
    lo_free(self.matrix);
    return status;
}
