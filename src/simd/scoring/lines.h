/* The floors of lines that each take their cheapest move, as part of body.h. */
#ifdef __AVX2__
#include <immintrin.h>
#endif

typedef int16_t line_block
    __attribute__((vector_size(LO_LINE_BLOCK * sizeof(int16_t)), aligned(2), may_alias));

static inline void keep_least(line_block *least, const line_block *other) {
#ifdef __AVX2__
    *least = (line_block)_mm256_min_epi16((__m256i)*least, (__m256i)*other);
#else
    line_block lower = *other < *least;
    *least = (*other & lower) | (*least & ~lower);
#endif
}

static inline int16_t least_lane(const line_block *block) {
#ifdef __AVX2__
    __m256i both = (__m256i)*block;
    __m128i half = _mm_min_epi16(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
    return (int16_t)_mm_cvtsi128_si32(_mm_minpos_epu16(half));
#else
    int16_t least = INT16_MAX;
    for (size_t i = 0; i < LO_LINE_BLOCK; i++) {
        least = (int16_t)((*block)[i] < least ? (*block)[i] : least);
    }
    return least;
#endif
}

static void add_entries(int16_t *restrict sum, const int16_t *left, const int16_t *right,
                        size_t count) {
    for (size_t i = 0; i < count; i++) {
        sum[i] = (int16_t)(left[i] + right[i]);
    }
}

/* Two moves a line are by far the commonest, and gain most from a known count. */
static inline __attribute__((always_inline)) void add_lines(line_block *total, const int16_t *base,
                                                            const line_block *varying, size_t lines,
                                                            size_t moves) {
    for (size_t line = 0; line < lines; line++, base += moves, varying += moves) {
        line_block least = varying[0] + base[0];
#pragma GCC unroll 4
        for (size_t move = 1; move < moves; move++) {
            line_block cost = varying[move] + base[move];
            keep_least(&least, &cost);
        }
        *total += least;
    }
}

static int16_t least_lines(const int16_t *base, const int16_t *varying, size_t lines, size_t moves,
                           size_t choices, int16_t *sums) {
    line_block least = (line_block){0} + INT16_MAX;
    for (size_t first = 0; first < choices; first += LO_LINE_BLOCK) {
        const line_block *block = (const line_block *)(varying + first * lines * moves);
        line_block total = {0};
        if (moves == 2) {
            add_lines(&total, base, block, lines, 2);
        } else {
            add_lines(&total, base, block, lines, moves);
        }
        *(line_block *)(sums + first) = total;
        keep_least(&least, &total);
    }
    return least_lane(&least);
}

static int least_sums(const int16_t *const *tables, size_t count, size_t lines, size_t moves) {
    static const line_block LANES = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    int total = 0;
    for (size_t line = 0; line < lines; line++) {
        line_block least = (line_block){0} + INT16_MAX;
        for (size_t move = 0; move < moves; move += LO_LINE_BLOCK) {
            line_block sum = {0};
            for (size_t i = 0; i < count; i++) {
                sum += *(const line_block *)(tables[i] + line * moves + move);
            }
            line_block spare = LANES >= (int16_t)(moves - move);
            sum = (sum & ~spare) | (spare & INT16_MAX);
            keep_least(&least, &sum);
        }
        total += least_lane(&least);
    }
    return total;
}
