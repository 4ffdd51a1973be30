/* Euclid's algorithm in the time of a few multiplications (the half-GCD).
 *
 * Steps that lower the degree by k in all form a 2x2 matrix of degree at most k. Coefficients more
 * than 2k from the top, times that matrix, stay more than k from the top, so they cannot change
 * which steps are taken. The steps are therefore found on the top alone, and applied at once. */
#include "algebra/polynomial/polynomial.h"

#include "base/memory.h"

/* A matrix of degree WORD_DROP fits in words. Below LEHMER_DROP, applying one after another is
 * quicker than recursion. */
enum { WORD_DROP = 63, LEHMER_DROP = 2048 };

typedef struct {
    lo_poly upper;
    lo_poly lower;
} column;

typedef struct {
    column left;
    column right;
} matrix;

typedef struct {
    lo_poly_work *work;
    double share_of_a_degree; /* for progress reports */
} euclid;

static void release_column(column *pair) {
    lo_poly_release(&pair->upper);
    lo_poly_release(&pair->lower);
}

static void release_matrix(matrix *steps) {
    release_column(&steps->left);
    release_column(&steps->right);
}

static matrix identity(lo_poly_work *work) {
    matrix steps = {0};
    lo_poly_set_word(work, &steps.left.upper, 1);
    lo_poly_set_word(work, &steps.right.lower, 1);
    return steps;
}

static void apply(lo_poly_work *work, const matrix *steps, column *pair) {
    column result = {0};
    lo_poly_multiply_add(work, &result.upper, &steps->left.upper, &pair->upper);
    lo_poly_multiply_add(work, &result.upper, &steps->right.upper, &pair->lower);
    lo_poly_multiply_add(work, &result.lower, &steps->left.lower, &pair->upper);
    lo_poly_multiply_add(work, &result.lower, &steps->right.lower, &pair->lower);
    release_column(pair);
    *pair = result;
}

static void apply_words(lo_poly_work *work, const uint64_t *steps, column *pair) {
    size_t count = lo_max(pair->upper.count, pair->lower.count) + 1;
    if (lo_poly_spend(work, 4 * count) && lo_poly_pad(work, &pair->upper, count) &&
        lo_poly_pad(work, &pair->lower, count)) {
        work->kernels->transform(pair->upper.words, pair->lower.words, count, steps);
    }
    lo_poly_trim(&pair->upper);
    lo_poly_trim(&pair->lower);
}

static void apply_quotient(lo_poly_work *work, const lo_poly *quotient, column *pair) {
    lo_poly_multiply_add(work, &pair->upper, quotient, &pair->lower);
    lo_poly_swap(&pair->upper, &pair->lower);
}

static void divide_once(euclid *run, column *pair, matrix *steps) {
    lo_poly quotient = {0};
    lo_poly_divide(run->work, &pair->upper, &pair->lower, steps ? &quotient : NULL);
    lo_poly_swap(&pair->upper, &pair->lower);
    if (steps) {
        apply_quotient(run->work, &quotient, &steps->left);
        apply_quotient(run->work, &quotient, &steps->right);
    }
    lo_poly_release(&quotient);
}

/* The top 128 coefficients of a remainder, and its row of the matrix. */
typedef struct {
    uint64_t high;
    uint64_t low;
    uint64_t left;
    uint64_t right;
} window;

static window top_of(const lo_poly *poly, size_t end, uint64_t left, uint64_t right) {
    return (window){lo_poly_word_below(poly, end),
                    end > 64 ? lo_poly_word_below(poly, end - 64) : 0, left, right};
}

/* Without a branch, which would be mispredicted half of the time. */
static inline void swap_where(uint64_t mask, uint64_t *one, uint64_t *other) {
    uint64_t difference = (*one ^ *other) & mask;
    *one ^= difference;
    *other ^= difference;
}

/* Lehmer's method: finds the steps in registers, until the lower remainder is `drop` + 1 degrees
 * below where the upper one began. */
static void find_word_steps(const column *pair, size_t drop, uint64_t *steps) {
    size_t end = lo_poly_length(&pair->upper);
    window upper = top_of(&pair->upper, end, 1, 0);
    window lower = top_of(&pair->lower, end, 0, 1);
    while (lower.high >> (63 - drop)) {
        int shift = __builtin_clzll(lower.high) - __builtin_clzll(upper.high);
        upper.high ^= lower.high << shift | lower.low >> 1 >> (63 - shift);
        upper.low ^= lower.low << shift;
        upper.left ^= lower.left << shift;
        upper.right ^= lower.right << shift;
        uint64_t smaller = -(uint64_t)(upper.high < lower.high);
        swap_where(smaller, &upper.high, &lower.high);
        swap_where(smaller, &upper.low, &lower.low);
        swap_where(smaller, &upper.left, &lower.left);
        swap_where(smaller, &upper.right, &lower.right);
    }
    steps[0] = upper.left;
    steps[1] = upper.right;
    steps[2] = lower.left;
    steps[3] = lower.right;
}

static bool unfinished(const euclid *run, const column *pair, size_t goal) {
    return lo_poly_ok(run->work) && lo_poly_length(&pair->lower) > goal;
}

static void reduce_by_words(euclid *run, column *pair, size_t goal, matrix *steps) {
    while (unfinished(run, pair, goal)) {
        size_t length = lo_poly_length(&pair->upper);
        if (length - lo_poly_length(&pair->lower) > WORD_DROP) {
            divide_once(run, pair, steps);
        } else {
            uint64_t found[4];
            find_word_steps(pair, lo_min(length - 1 - goal, WORD_DROP), found);
            apply_words(run->work, found, pair);
            if (steps) {
                apply_words(run->work, found, &steps->left);
                apply_words(run->work, found, &steps->right);
            }
        }
        run->work->fraction +=
            (double)(length - lo_poly_length(&pair->upper)) * run->share_of_a_degree;
    }
}

static void reduce(euclid *run, column *pair, size_t goal, matrix *steps);

/* Finds the steps on what lies above the lowest `cut` coefficients. */
static void reduce_top(euclid *run, column *pair, size_t goal, size_t cut, matrix *steps) {
    lo_poly_work *work = run->work;
    column top = {0};
    matrix found = identity(work);
    lo_poly_split(work, &pair->upper, cut, &top.upper);
    lo_poly_split(work, &pair->lower, cut, &top.lower);
    reduce(run, &top, goal - cut, &found);
    apply(work, &found, pair);
    lo_poly_add(work, &pair->upper, &top.upper, cut);
    lo_poly_add(work, &pair->lower, &top.lower, cut);
    if (steps) {
        apply(work, &found, &steps->left);
        apply(work, &found, &steps->right);
    }
    release_matrix(&found);
    release_column(&top);
}

/* Takes steps until the lower remainder has at most `goal` coefficients, and applies them to
 * `steps` too, unless that is NULL. The upper remainder is never the shorter. */
static void reduce(euclid *run, column *pair, size_t goal, matrix *steps) {
    if (!unfinished(run, pair, goal)) {
        return;
    }
    size_t drop = lo_poly_length(&pair->upper) - 1 - goal;
    if (drop <= LEHMER_DROP && goal <= 2 * LEHMER_DROP) {
        reduce_by_words(run, pair, goal, steps);
    } else if (goal > drop) {
        reduce_top(run, pair, goal, goal - drop, steps);
    } else {
        reduce(run, pair, goal + drop / 2, steps);
        if (unfinished(run, pair, goal)) {
            divide_once(run, pair, steps);
            reduce(run, pair, goal, steps);
        }
    }
}

void lo_poly_gcd(lo_poly_work *work, lo_poly *first, lo_poly *second, lo_poly *cofactor) {
    /* Only the column that belongs to `first` is wanted, so the other stays 0 and costs nothing. */
    matrix steps = {0};
    column pair = {*first, *second};
    lo_poly_set_word(work, &steps.left.upper, cofactor != NULL);
    if (lo_poly_length(first) < lo_poly_length(second)) {
        lo_poly_swap(&pair.upper, &pair.lower);
        lo_poly_swap(&steps.left.upper, &steps.left.lower);
    }
    euclid run = {work, 1 / (double)lo_max(lo_poly_length(&pair.upper), 1)};
    reduce(&run, &pair, 0, cofactor ? &steps : NULL);
    *first = pair.upper;
    *second = pair.lower;
    if (cofactor) {
        lo_poly_swap(cofactor, &steps.left.upper);
    }
    release_matrix(&steps);
}
