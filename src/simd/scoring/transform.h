/* The transform of a prime radix p, as part of body.h.
 *
 * A row belongs to a column m of the last generators, and its entry u is a cost where m . x = u.
 * Columns whose last digit other than 0 is digit k form block k. Butterflies over the earlier
 * digits turn a block into its cost for each choice of x[0] to x[k]. */

#define ALWAYS_INLINE static inline __attribute__((always_inline))
/* Clang unrolls these loops by itself. Asked to, it does so before it knows p, and takes minutes.
 */
#ifdef __clang__
#define UNROLLED
#else
#define UNROLLED _Pragma("GCC unroll 8")
#endif

/* Rows that are `stride` entries apart hold each digit of m, and then each digit of x. */
ALWAYS_INLINE void butterfly(size_t p, words_vector *rows, size_t stride) {
    words_vector given[LO_MAX_RADIX][LO_MAX_RADIX];
    UNROLLED for (size_t m = 0; m < p; m++) {
        UNROLLED for (size_t u = 0; u < p; u++) {
            given[m][u] = rows[m * stride + u];
        }
    }
    UNROLLED for (size_t x = 0; x < p; x++) {
        UNROLLED for (size_t u = 0; u < p; u++) {
            words_vector sum = given[0][u];
            UNROLLED for (size_t m = 1; m < p; m++) {
                sum += given[m][(u + m * x) % p];
            }
            rows[x * stride + u] = sum;
        }
    }
}

/* Two binary digits in one pass, since the stores take most of the time. */
ALWAYS_INLINE void double_butterfly(words_vector *rows, size_t stride) {
    words_vector held[8];
    UNROLLED for (size_t i = 0; i < 8; i++) {
        held[i] = rows[i / 2 * stride + i % 2];
    }
    butterfly(2, held, 2);
    butterfly(2, held + 4, 2);
    butterfly(2, held, 4);
    butterfly(2, held + 2, 4);
    UNROLLED for (size_t i = 0; i < 8; i++) {
        rows[i / 2 * stride + i % 2] = held[i];
    }
}

ALWAYS_INLINE void transform_block(size_t p, words_vector *block, size_t entries) {
    size_t stride = p;
    for (; p == 2 && 2 * stride < entries; stride *= 4) {
        for (words_vector *group = block; group < block + entries; group += stride * 4) {
            for (words_vector *rows = group; rows < group + stride; rows += 2) {
                double_butterfly(rows, stride);
            }
        }
    }
    for (; stride < entries; stride *= p) {
        for (words_vector *group = block; group < block + entries; group += stride * p) {
            for (words_vector *rows = group; rows < group + stride; rows += p) {
                butterfly(p, rows, stride);
            }
        }
    }
}

ALWAYS_INLINE void scatter_rows(size_t p, const lo_transform *job, const words_vector *table,
                                words_vector *dense) {
    const uint8_t *shifts = job->shifts;
    const uint32_t *places = job->places;
    for (size_t row = 0, rows = job->rows; row < rows; row++, table += p * VECTORS) {
        words_vector *place = dense + places[row] * p;
        size_t turned = shifts[row];
        UNROLLED for (size_t u = 0; u < p; u++) {
            place[u] += table[turned * VECTORS];
            turned = turned + 1 < p ? turned + 1 : 0;
        }
    }
}

/* One vector of each entry's lanes at a time, so that the work stays in the nearest cache. */
ALWAYS_INLINE bool transform_by(size_t p, const lo_transform *job, const lo_lanes *table,
                                lo_ceiling ceiling) {
    words_vector *dense = (words_vector *)job->scratch;
    words_vector below = {0};
    for (size_t i = 0; i < VECTORS; i++) {
        memset(dense, 0, lo_dense_rows(p, job->choices) * p * sizeof *dense);
        scatter_rows(p, job, (const words_vector *)table + i, dense);
        /* The cost of the blocks so far, for each choice of their digits. */
        words_vector *spent = dense;
        words_vector *block = dense + p;
        for (size_t entries = p; entries <= job->choices; entries *= p) {
            transform_block(p, block, entries);
            for (size_t x = 0; x < entries / p; x++) {
                words_vector before = spent[x];
                UNROLLED for (size_t u = 0; u < p; u++) {
                    if (entries == job->choices) {
                        below |= room_under(ceiling, before + block[x * p + u]);
                    } else {
                        block[x * p + u] += before;
                    }
                }
            }
            spent = block;
            block += entries;
        }
    }
    return any_room(ceiling, below);
}

static bool transform(const lo_transform *job, const lo_lanes *table, lo_ceiling ceiling) {
    return job->radix == 2   ? transform_by(2, job, table, ceiling)
           : job->radix == 3 ? transform_by(3, job, table, ceiling)
                             : transform_by(LO_MAX_RADIX, job, table, ceiling);
}
