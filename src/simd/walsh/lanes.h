/* The block kernel for lanes of LANE_BITS bits. body.h includes this once for each width. */
#define LANE JOIN(JOIN(int, LANE_BITS), _t)
#define LANES (VECTOR_BYTES * 8 / LANE_BITS)
#define WIDE(name) JOIN(name, LANE_BITS)
#define ROW WIDE(row)

typedef LANE ROW __attribute__((vector_size(VECTOR_BYTES)));

INLINE ROW WIDE(magnitude)(ROW value) {
#if LANE_BITS == 16 && defined(MAGNITUDE_16)
    return (ROW)MAGNITUDE_16(value);
#else
    ROW sign = value >> (LANE_BITS - 1);
    return (value ^ sign) - sign;
#endif
}

/* One level of the transform on `count` rows that the compiler keeps in registers. */
INLINE void WIDE(butterflies)(ROW *rows, size_t count, size_t distance) {
    UNROLLED for (size_t i = 0; i < count; i++) {
        if (!(i & distance)) {
            ROW low = rows[i];
            rows[i] = low + rows[i + distance];
            rows[i + distance] = low - rows[i + distance];
        }
    }
}

INLINE void WIDE(pass)(ROW *rows, size_t count, size_t stride) {
    for (ROW *group = rows; group < rows + count; group += RADIX * stride) {
        for (ROW *row = group; row < group + stride; row++) {
            ROW held[RADIX];
            UNROLLED for (size_t i = 0; i < RADIX; i++) {
                held[i] = row[i * stride];
            }
            UNROLLED for (size_t level = 0; level < LO_WALSH_PASS_BITS; level++) {
                WIDE(butterflies)(held, RADIX, (size_t)1 << level);
            }
            UNROLLED for (size_t i = 0; i < RADIX; i++) {
                row[i * stride] = held[i];
            }
        }
    }
}

/* signs[m] holds (-1)^(m . lane), and signs[LANES + m] its negative. */
INLINE void WIDE(make_signs)(ROW *signs) {
    ROW lane = {0};
    UNROLLED for (int i = 0; i < LANES; i++) {
        lane[i] = (LANE)i;
    }
    signs[0] = (ROW){0} + 1;
    for (int bit = 0; 1 << bit <= LANES; bit++) {
        ROW flip = 1 << bit < LANES ? -(lane >> bit & 1) : (ROW){0} - 1;
        for (int i = 0; i < 1 << bit; i++) {
            signs[(1 << bit) + i] = (signs[i] ^ flip) - flip;
        }
    }
}

/* The lane's and the block's bits only change each term's sign, so they cost no butterflies. */
INLINE void WIDE(fill)(const lo_walsh_plan *plan, size_t chunk, uint64_t block, const ROW *signs,
                       ROW *rows, size_t count) {
    memset(rows, 0, count * sizeof *rows);
    const lo_term *end = plan->terms + plan->starts[chunk + 1];
    for (const lo_term *term = plan->terms + plan->starts[chunk]; term < end; term++) {
        size_t sign = (size_t)__builtin_parityll(term->mask & block) * LANES;
        size_t place = (size_t)term->mask;
        rows[place / LANES & (count - 1)] += signs[sign + place % LANES] * (LANE)term->weight;
    }
}

/* The last four levels, for one row of every chunk, can mostly be skipped: after the first of them,
 * each result is a signed sum of 8 values, so at most the sum of their absolute values. */
INLINE bool WIDE(may_reach)(const ROW *row, size_t stride, ROW below) {
    ROW sums = {0};
    ROW differences = {0};
    UNROLLED for (size_t i = 0; i < LO_WALSH_CHUNKS; i += 2) {
        sums += WIDE(magnitude)(row[i * stride] + row[(i + 1) * stride]);
        differences += WIDE(magnitude)(row[i * stride] - row[(i + 1) * stride]);
    }
    return any_set((words)((sums > below) | (differences > below)));
}

static __attribute__((noinline)) void WIDE(finish)(const ROW *row, size_t count, uint64_t choice,
                                                   const request *asked) {
    ROW held[LO_WALSH_CHUNKS];
    UNROLLED for (size_t i = 0; i < LO_WALSH_CHUNKS; i++) {
        held[i] = row[i * (count + LO_WALSH_PADDING)];
    }
    UNROLLED for (size_t level = 0; level < LO_WALSH_CHUNK_BITS; level++) {
        WIDE(butterflies)(held, LO_WALSH_CHUNKS, (size_t)1 << level);
    }
    ROW below = (ROW){0} + (LANE)highest_unwanted(asked);
    ROW wanted = {0};
    UNROLLED for (size_t i = 0; i < LO_WALSH_CHUNKS; i++) {
        wanted |= held[i] > below;
    }
    if (!any_set((words)wanted)) {
        return;
    }
    for (size_t lane = 0; lane < LANES; lane++) {
        for (size_t i = 0; wanted[lane] && i < LO_WALSH_CHUNKS; i++) {
            deliver(asked, choice + i * count * LANES + lane, held[i][lane]);
        }
    }
}

INLINE void WIDE(sized_block)(const request *asked, ROW *table, size_t count) {
    size_t stride = count + LO_WALSH_PADDING;
    uint64_t block = asked->first & ~((uint64_t)count * LANES * LO_WALSH_CHUNKS - 1);
    ROW signs[2 * LANES];
    WIDE(make_signs)(signs);
    for (size_t chunk = 0; chunk < LO_WALSH_CHUNKS; chunk++) {
        ROW *rows = table + chunk * stride;
        WIDE(fill)(asked->plan, chunk, block, signs, rows, count);
        UNROLLED for (size_t distance = 1; distance < count; distance *= RADIX) {
            WIDE(pass)(rows, count, distance);
        }
    }
    for (size_t row = 0; row < count;) {
        /* Noting the rows first and finishing them after saves a mispredicted branch for each. */
        ROW below = (ROW){0} + (LANE)highest_unwanted(asked);
        size_t noted[NOTED_ROWS];
        size_t found = 0;
        for (size_t i = 0; i < NOTED_ROWS && row < count; i++, row++) {
            noted[found] = row;
            found += WIDE(may_reach)(table + row, stride, below);
        }
        for (size_t i = 0; i < found; i++) {
            WIDE(finish)(table + noted[i], count, block + noted[i] * LANES, asked);
        }
    }
}

static void WIDE(block)(const lo_walsh_plan *plan, uint64_t first, uint64_t count, void *table,
                        lo_sink *sink) {
    request asked = {plan, first, count, sink};
    size_t rows = (size_t)1 << plan->row_bits;
    /* The usual size gets a copy with constant strides, which frees the address registers. */
    if (LANE_BITS == 16 && rows == USUAL_ROWS) {
        WIDE(sized_block)(&asked, table, USUAL_ROWS);
    } else {
        WIDE(sized_block)(&asked, table, rows);
    }
}

#undef ROW
#undef WIDE
#undef LANES
#undef LANE
#undef LANE_BITS
