/* Which first row to press on a plain board, given what a chase from no presses leaves lit.
 *
 * Let cell j of a row stand for the Fibonacci polynomial f_j. Rows of C cells are then the
 * polynomials modulo f_C, and adding each cell's two neighbours is multiplication by x. Chased
 * through R rows, a first row p changes what is left by f_R(x + 1) p. So to clear the residue r,
 * solve f_R(x + 1) p = r modulo f_C.
 *
 * Rows here are (cols + 63) / 64 words, with 0 past the last cell. */
#ifndef LO_REDUCE_PLAIN_RULE_H
#define LO_REDUCE_PLAIN_RULE_H

#include "algebra/polynomial/polynomial.h"

typedef struct {
    size_t cols;
    lo_poly modulus;  /* f_C */
    lo_poly chased;   /* f_R(x + 1) modulo f_C, or f_C in place of 0 */
    lo_poly last_row; /* f_(R-1)(x + 1) modulo f_C: what a first row makes of the last */
    lo_poly common;   /* the GCD of `modulus` and `chased` */
    lo_poly cofactor; /* times `modulus`, it is `common` modulo `chased` */
    lo_poly quiet;    /* modulus / common: its multiples are the first rows of the kernel */
    lo_poly scratch[3];
} lo_plain_rule;

/* Release the rule whether or not this succeeds. */
lightsout_status lo_plain_rule_init(lo_plain_rule *rule, size_t rows, size_t cols,
                                    lo_control *control);
void lo_plain_rule_release(lo_plain_rule *rule);
size_t lo_plain_rule_nullity(const lo_plain_rule *rule);
/* Replaces the residue in `row` with the first row of a solution or, where there is none, of a
 * witness, whose other rows come from chasing an empty board. */
lightsout_status lo_plain_rule_apply(lo_plain_rule *rule, lo_control *control, uint64_t *row,
                                     bool *solvable);
/* The first row of a quiet pattern whose first press is cell `pivot`, below the nullity. */
lightsout_status lo_plain_rule_quiet_row(lo_plain_rule *rule, lo_control *control, size_t pivot,
                                         uint64_t *row);

#endif
