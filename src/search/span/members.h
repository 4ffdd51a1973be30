/* Naming and stepping through the members of a span. */
#ifndef LO_SEARCH_SPAN_MEMBERS_H
#define LO_SEARCH_SPAN_MEMBERS_H

#include "model/span.h"
#include "search/span/odometer.h"

/* No method lists more solutions than this, so there are fewer than 64 generators to list. */
#define LO_MAX_LISTED 0x1p62
enum { LO_MAX_DIGITS = 64 };

/* Generators `first` to `end` - 1, in the span's own storage. */
static inline lo_span lo_span_slice(const lo_span *span, size_t first, size_t end) {
    return (lo_span){end - first, span->generators + first, span->orders + first,
                     span->pivots + first};
}

/* The number of choices for generators `first` to `end` - 1; infinite past a double's range. */
static inline double lo_choice_count(const lo_span *span, size_t first, size_t end) {
    double choices = 1;
    for (size_t j = first; j < end; j++) {
        choices *= span->orders[j];
    }
    return choices;
}

static inline double lo_member_count(const lo_span *span) {
    return lo_choice_count(span, 0, span->count);
}

/* The number of choices for the first `count` generators, where that is at most LO_MAX_LISTED. */
static inline uint64_t lo_exact_choices(const lo_span *span, size_t count) {
    uint64_t choices = 1;
    for (size_t j = 0; j < count; j++) {
        choices *= span->orders[j];
    }
    return choices;
}

static inline bool lo_gray_step(uint8_t *digits, const lo_span *span, size_t *generator) {
    return lo_odometer_step(digits, span->orders, span->count, generator);
}

/* Adds choice number `choice` for the first `count` generators. */
void lo_add_choice(lo_vector *vector, const lo_span *span, size_t count, uint64_t choice);
/* Adds the multiple of generator j that leaves `value` at its pivot, or else the next value up that
 * some multiple leaves there. So 0 asks for the least. */
void lo_steer(lo_vector *vector, const lo_span *span, size_t j, unsigned value);

#endif
