#include "reduce/plain/rule.h"

#include "algebra/polynomial/fibonacci.h"
#include "base/error.h"

lightsout_status lo_plain_rule_init(lo_plain_rule *rule, size_t rows, size_t cols,
                                    lo_control *control) {
    lo_poly_work work = lo_poly_begin(control);
    *rule = (lo_plain_rule){.cols = cols};
    lo_poly *spare = &rule->scratch[0];
    lo_fibonacci(&work, cols, LO_AT_X, NULL, &rule->modulus, spare);
    lo_fibonacci(&work, rows, LO_AT_X_PLUS_1, &rule->modulus, &rule->chased, &rule->last_row);
    if (rule->chased.count == 0) {
        lo_poly_copy(&work, &rule->chased, &rule->modulus);
    }
    lo_poly_copy(&work, &rule->common, &rule->modulus);
    lo_poly_copy(&work, spare, &rule->chased);
    lo_poly_gcd(&work, &rule->common, spare, &rule->cofactor);
    if (lo_poly_length(&rule->common) > 1) {
        lo_poly_copy(&work, spare, &rule->modulus);
        lo_poly_divide(&work, spare, &rule->common, &rule->quiet);
    }
    return work.status;
}

void lo_plain_rule_release(lo_plain_rule *rule) {
    lo_poly *all[] = {&rule->modulus,    &rule->chased,     &rule->last_row,
                      &rule->common,     &rule->cofactor,   &rule->quiet,
                      &rule->scratch[0], &rule->scratch[1], &rule->scratch[2]};
    for (size_t i = 0; i < sizeof all / sizeof all[0]; i++) {
        lo_poly_release(all[i]);
    }
}

size_t lo_plain_rule_nullity(const lo_plain_rule *rule) {
    return lo_poly_length(&rule->common) - 1;
}

/* A multiple of `quiet` of degree C - 1 - pivot has its last press there. Mirror it. */
lightsout_status lo_plain_rule_quiet_row(lo_plain_rule *rule, lo_control *control, size_t pivot,
                                         uint64_t *row) {
    lo_poly_work work = lo_poly_begin(control);
    lo_poly *multiple = &rule->scratch[0];
    multiple->count = 0;
    lo_poly_add(&work, multiple, &rule->quiet, lo_plain_rule_nullity(rule) - 1 - pivot);
    lo_fibonacci_from_powers(&work, multiple);
    lo_poly_reverse(multiple, rule->cols, row);
    return work.status;
}

/* Finds a witness. Take a quiet pattern with first row q. Its dot product with the board is that of
 * its last row, f_(R-1)(x + 1) q, with the residue r, and by symmetry that of q with s = f_(R-1)(x
 * + 1) r. It is 0 where s is a multiple of `common`. Consecutive Fibonacci polynomials are coprime,
 * so s modulo `common` is not 0 here, and a q whose first press is the last cell of that remainder
 * gives 1. */
static lightsout_status find_witness(lo_plain_rule *rule, lo_poly_work *work,
                                     const lo_poly *remainder, uint64_t *row) {
    lo_poly *weighed = &rule->scratch[2];
    lo_poly_multiply(work, weighed, remainder, &rule->last_row);
    lo_poly_divide(work, weighed, &rule->common, NULL);
    LO_TRY(work->status);
    return lo_plain_rule_quiet_row(rule, work->control, lo_poly_length(weighed) - 1, row);
}

/* Finds the k that makes r + k f_C a multiple of `chased`; then p is the quotient. Every product
 * has a factor no longer than the board's short side, so wide boards take linear time too. */
lightsout_status lo_plain_rule_apply(lo_plain_rule *rule, lo_control *control, uint64_t *row,
                                     bool *solvable) {
    lo_poly_work work = lo_poly_begin(control);
    size_t words = (rule->cols + 63) / 64;
    lo_poly *residue = &rule->scratch[0];
    lo_poly *rest = &rule->scratch[1];
    lo_poly *part = &rule->scratch[2];
    lo_poly_set_words(&work, residue, row, words);
    lo_fibonacci_to_powers(&work, residue);
    lo_poly_copy(&work, rest, residue);
    lo_poly_divide(&work, rest, &rule->common, part);
    *solvable = rest->count == 0;
    if (!*solvable) {
        return find_witness(rule, &work, rest, row);
    }
    lo_poly_divide(&work, part, &rule->chased, NULL);
    lo_poly_multiply(&work, rest, part, &rule->cofactor);
    lo_poly_divide(&work, rest, &rule->chased, NULL);
    lo_poly_multiply_add(&work, residue, rest, &rule->modulus);
    lo_poly_divide(&work, residue, &rule->chased, part);
    lo_fibonacci_from_powers(&work, part);
    for (size_t i = 0; i < words; i++) {
        row[i] = i < part->count ? part->words[i] : 0;
    }
    return work.status;
}
