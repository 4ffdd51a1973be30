/* Finds the high scores in a coset of two-state vectors. A vector's score is the cost of its
 * unpressed buttons minus that of its pressed ones, so the highest score is the lowest cost. */
#ifndef LO_SEARCH_LISTING_WALSH_SCAN_H
#define LO_SEARCH_LISTING_WALSH_SCAN_H

#include "base/control.h"
#include "base/vector.h"
#include "simd/walsh/walsh.h"

enum { LO_MAX_RANK = 64 };

/* Bit t of a choice adds generators[t] to the offset. It owns none of its storage. */
typedef struct {
    const lo_vector *offset;
    const lo_vector *generators;
    unsigned rank;
    const uint32_t *costs; /* NULL for all 1 */
} lo_coset;

/* A unit is 2^unit_bits choices in a row, whatever the CPU. */
typedef struct {
    lo_control *control;
    lo_walsh_plan plan;
    lo_walsh_fn block;
    unsigned block_bits;
    unsigned unit_bits;
    uint64_t unit_count;
    unsigned workers;
    size_t table_bytes;
    char *tables; /* one a worker */
} lo_scan;

void lo_coset_member(const lo_coset *coset, uint64_t choice, lo_vector *member);
/* The score as a list of terms, which the caller frees. Buttons that move together are merged. */
lightsout_status lo_coset_terms(const lo_coset *coset, lo_control *control, lo_term **terms,
                                size_t *count);
/* The score of pressing nothing. */
int64_t lo_total_cost(const uint32_t *costs, size_t length);

/* `unit_bits` is cut down to the rank. Release the scan after a failure too. */
lightsout_status lo_scan_init(lo_scan *scan, const lo_coset *coset, unsigned unit_bits,
                              lo_control *control);
void lo_scan_release(lo_scan *scan);
/* Hands the unit's high scores to `sink`, block by block in ascending order, and calls
 * `after_block` between them unless it is NULL. False when stopped. */
bool lo_scan_unit(const lo_scan *scan, unsigned worker, uint64_t unit, lo_sink *sink,
                  void (*after_block)(lo_sink *sink));
/* Rough seconds on one core. */
double lo_scan_seconds(unsigned rank, size_t length, int64_t total_cost);
double lo_power_of_two(int exponent);

#endif
