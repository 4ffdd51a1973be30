#include "explain/equations.h"

#include "base/gcd.h"

#include <string.h>

static void add(lo_equation *sum, const lo_equation *other, unsigned times, unsigned states) {
    for (size_t i = 0; i < LO_MAX_UNKNOWNS; i++) {
        sum->terms[i] = (uint8_t)((sum->terms[i] + times * other->terms[i]) % states);
    }
    sum->total = (uint8_t)((sum->total + times * other->total) % states);
}

static bool has_no_terms(const lo_equation *equation) {
    static const uint8_t NO_TERMS[LO_MAX_UNKNOWNS] = {0};
    return memcmp(equation->terms, NO_TERMS, sizeof NO_TERMS) == 0;
}

static lo_equation scaled(const lo_equation *equation, unsigned times, unsigned states) {
    lo_equation product = {0};
    add(&product, equation, times, states);
    return product;
}

/* Multiplying by a unit loses nothing, and one of them turns the term into its gcd with K. */
static unsigned normalise(lo_equation *pivot, size_t unknown, unsigned states) {
    unsigned divisor = lo_gcd(pivot->terms[unknown], states);
    unsigned unit = 1;
    while (lo_gcd(unit, states) != 1 || unit * pivot->terms[unknown] % states != divisor) {
        unit++;
    }
    *pivot = scaled(pivot, unit, states);
    return unit;
}

/* Euclid's algorithm on the two terms, which leaves that of `other` at 0. */
static void clear_term(lo_equation *pivot, lo_equation *other, size_t unknown, unsigned states) {
    for (;;) {
        add(other, pivot, states - other->terms[unknown] / pivot->terms[unknown], states);
        if (other->terms[unknown] == 0) {
            return;
        }
        lo_equation smaller = *other;
        *other = *pivot;
        *pivot = smaller;
    }
}

bool lo_small_system_eliminate(lo_small_system *system, size_t unknown, lo_pivot_equation *pivot) {
    unsigned states = system->states;
    size_t best = 0;
    unsigned least = states;
    for (size_t i = 0; i < system->count; i++) {
        unsigned divisor = lo_gcd(system->open[i].terms[unknown], states);
        best = divisor < least ? i : best;
        least = divisor < least ? divisor : least;
    }
    if (least == states) {
        return false;
    }
    *pivot = (lo_pivot_equation){.equation = system->open[best], .source = system->open[best]};
    lo_equation *kept = &pivot->equation;
    system->count--;
    memmove(&system->open[best], &system->open[best + 1], (system->count - best) * sizeof *kept);
    pivot->factor = normalise(kept, unknown, states);
    for (size_t i = 0; i < system->count; i++) {
        pivot->cancels |= system->open[i].terms[unknown] != 0;
        clear_term(kept, &system->open[i], unknown, states);
    }
    pivot->factor = kept->terms[unknown] == least ? pivot->factor : 0;
    normalise(kept, unknown, states);
    /* g x = r has a solution exactly when (K / g) r = 0: the extra row of the Howell form. */
    lo_equation implied = scaled(kept, states / kept->terms[unknown], states);
    pivot->implies = !has_no_terms(&implied) || implied.total != 0;
    system->open[system->count++] = implied;
    return true;
}

const lo_equation *lo_small_system_tidy(lo_small_system *system) {
    const lo_equation *absurd = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < system->count; i++) {
        bool empty = has_no_terms(&system->open[i]);
        if (!empty || system->open[i].total != 0) {
            system->open[kept] = system->open[i];
            absurd = empty ? &system->open[kept] : absurd;
            kept++;
        }
    }
    system->count = kept;
    return absurd;
}
