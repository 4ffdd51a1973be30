/* The kernels of linear.h. Each instruction set's file defines VECTOR_BYTES and KERNELS first. */
#include "simd/linear/linear.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))

typedef uint8_t bytes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t halves __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t longs __attribute__((vector_size(VECTOR_BYTES)));

enum { VECTOR_WORDS = VECTOR_BYTES / 8, ROWS_AHEAD = 8 };

/* Every loop is compiled once for each of these. */
typedef enum { BITS, POWER_OF_TWO, GENERAL } arithmetic;

#define SPECIALIZE(loop, states, ...)                                                              \
    ((states) == 2                    ? loop(BITS, 2, __VA_ARGS__)                                 \
     : ((states) & ((states)-1)) == 0 ? loop(POWER_OF_TWO, states, __VA_ARGS__)                    \
                                      : loop(GENERAL, states, __VA_ARGS__))

/* `size` is VECTOR_WORDS, or 1 at the end of a row. */
INLINE bytes load(const uint64_t *words, size_t size) {
    longs value = {words[0]};
    if (size > 1) {
        memcpy(&value, words, sizeof value);
    }
    return (bytes)value;
}

INLINE void store(uint64_t *words, size_t size, bytes value) {
    if (size > 1) {
        memcpy(words, &value, sizeof value);
    } else {
        words[0] = ((longs)value)[0];
    }
}

/* Also right for `right` equal to `states`. */
INLINE bytes subtract(arithmetic kind, unsigned states, bytes left, bytes right) {
    return kind == POWER_OF_TWO ? (left - right) & (uint8_t)(states - 1)
                                : left - right + ((bytes)(left < right) & (uint8_t)states);
}

INLINE bytes sum(arithmetic kind, unsigned states, bytes left, bytes right) {
    return kind == BITS           ? left ^ right
           : kind == POWER_OF_TWO ? (left + right) & (uint8_t)(states - 1)
                                  : subtract(kind, states, left, (uint8_t)states - right);
}

/* Shoup's modular multiplication: the estimated quotient is at most 1 too small. */
INLINE halves multiply(arithmetic kind, unsigned states, halves values, unsigned times) {
    halves product = values * (uint16_t)times;
    if (kind == POWER_OF_TWO) {
        return product & (uint16_t)(states - 1);
    }
    halves quotient = values * (uint16_t)(times * 256 / states) >> 8;
    product -= quotient * (uint16_t)states;
    return product - ((halves)(product >= (uint16_t)states) & (uint16_t)states);
}

INLINE bytes add_multiple(arithmetic kind, unsigned states, bytes value, bytes added,
                          unsigned times) {
    if (kind != BITS && times == states - 1) {
        return subtract(kind, states, value, added);
    }
    if (kind != BITS && times != 1) {
        halves even = multiply(kind, states, (halves)added & 0xFF, times);
        halves odd = multiply(kind, states, (halves)added >> 8, times);
        added = (bytes)(even | odd << 8);
    }
    return sum(kind, states, value, added);
}

INLINE void add_at(arithmetic kind, unsigned states, uint64_t *row, const uint64_t *other,
                   size_t size, unsigned times) {
    store(row, size, add_multiple(kind, states, load(row, size), load(other, size), times));
}

INLINE void add_loop(arithmetic kind, unsigned states, uint64_t *row, const uint64_t *other,
                     size_t words, unsigned times) {
    size_t i = 0;
    for (; i + VECTOR_WORDS <= words; i += VECTOR_WORDS) {
        add_at(kind, states, row + i, other + i, VECTOR_WORDS, times);
    }
    for (; i < words; i++) {
        add_at(kind, states, row + i, other + i, 1, times);
    }
}

static void add(unsigned states, uint64_t *row, const uint64_t *other, size_t words,
                unsigned times) {
    SPECIALIZE(add_loop, states, row, other, words, times);
}

static unsigned dot(unsigned states, const uint64_t *left, const uint64_t *right, size_t words) {
    enum { SAFE_TERMS = 1 << 15 }; /* so many products fit 32 bits */
    if (states == 2) {
        uint64_t both = 0;
        for (size_t i = 0; i < words; i++) {
            both ^= left[i] & right[i];
        }
        return (unsigned)__builtin_parityll(both);
    }
    uint32_t total = 0;
    for (size_t first = 0; first < words * 8; first += SAFE_TERMS) {
        size_t end = words * 8 - first < SAFE_TERMS ? words * 8 : first + SAFE_TERMS;
        for (size_t i = first; i < end; i++) {
            total += (uint16_t)(((const uint8_t *)left)[i] * ((const uint8_t *)right)[i]);
        }
        total %= states;
    }
    return total;
}

INLINE void extend_loop(arithmetic kind, unsigned states, uint64_t *table, size_t step) {
    const size_t stride = step * LO_STRIP_WORDS;
    for (size_t i = 0; i < LO_STRIP_WORDS; i += VECTOR_WORDS) {
        bytes added = load(table + stride + i, VECTOR_WORDS);
        for (size_t at = LO_STRIP_WORDS + i; at < stride * (states - 1); at += LO_STRIP_WORDS) {
            store(table + stride + at, VECTOR_WORDS,
                  sum(kind, states, load(table + at, VECTOR_WORDS), added));
        }
    }
}

static void extend(unsigned states, uint64_t *table, size_t step) {
    SPECIALIZE(extend_loop, states, table, step);
}

INLINE void look_up_at(arithmetic kind, unsigned states, uint64_t *row, size_t size,
                       const uint64_t *tables, uint64_t picks) {
    bytes value = load(row, size);
#pragma GCC unroll 8
    for (size_t table = 0; table < LO_TABLES; table++) {
        size_t entry = table * LO_TABLE_ENTRIES + (uint8_t)(picks >> (8 * table));
        value = sum(kind, states, value, load(tables + entry * LO_STRIP_WORDS, size));
    }
    store(row, size, value);
}

INLINE void look_up_loop(arithmetic kind, unsigned states, const lo_lookup *lookups, size_t count,
                         size_t first, size_t words, const uint64_t *tables) {
    for (size_t row = 0; row < count; row++) {
        if (row + ROWS_AHEAD < count) {
            const uint64_t *ahead = lookups[row + ROWS_AHEAD].row + first;
            __builtin_prefetch(ahead, 1);
            __builtin_prefetch(ahead + words / 2, 1);
            __builtin_prefetch(ahead + words - 1, 1);
        }
        uint64_t *strip = lookups[row].row + first;
        uint64_t picks = lookups[row].picks;
        size_t i = 0;
        for (; i + VECTOR_WORDS <= words; i += VECTOR_WORDS) {
            look_up_at(kind, states, strip + i, VECTOR_WORDS, tables + i, picks);
        }
        for (; i < words; i++) {
            look_up_at(kind, states, strip + i, 1, tables + i, picks);
        }
    }
}

static void look_up(unsigned states, const lo_lookup *lookups, size_t count, size_t first,
                    size_t words, const uint64_t *tables) {
    if (words == LO_STRIP_WORDS) {
        SPECIALIZE(look_up_loop, states, lookups, count, first, LO_STRIP_WORDS, tables);
    } else {
        SPECIALIZE(look_up_loop, states, lookups, count, first, words, tables);
    }
}

INLINE void run_loop(arithmetic kind, unsigned states, const lo_move *moves, size_t count,
                     bool backward, uint64_t *registers, size_t width) {
    for (size_t i = 0; i < count; i++) {
        lo_move move = moves[backward ? count - 1 - i : i];
        uint64_t *target = registers + lo_move_target(move) * width;
        uint64_t *source = registers + lo_move_source(move) * width;
        uint64_t *row = backward ? source : target;
        const uint64_t *other = backward ? target : source;
        /* A chase almost always subtracts. */
        if (kind == BITS || __builtin_expect(lo_move_times(move) == states - 1, true)) {
            add_loop(kind, states, row, other, width, states - 1);
        } else {
            add_loop(kind, states, row, other, width, lo_move_times(move));
        }
    }
}

INLINE void run_either_way(arithmetic kind, unsigned states, const lo_move *moves, size_t count,
                           bool backward, uint64_t *registers, size_t width) {
    if (backward) {
        run_loop(kind, states, moves, count, true, registers, width);
    } else {
        run_loop(kind, states, moves, count, false, registers, width);
    }
}

static void run(unsigned states, const lo_move *moves, size_t count, bool backward,
                lo_registers registers) {
    if (registers.width == 1) {
        SPECIALIZE(run_either_way, states, moves, count, backward, registers.words, 1);
    } else {
        SPECIALIZE(run_either_way, states, moves, count, backward, registers.words, LO_WIDE_WORDS);
    }
}

const lo_linear_kernels KERNELS = {add, dot, extend, look_up, run};
