/* An answer to check: a JSON result, or a map of presses or weights. */
#ifndef IO_ANSWER_H
#define IO_ANSWER_H

#include "lightsout.h"

#define IO_NO_CLAIM UINT64_MAX

typedef struct {
    uint8_t *values; /* free it, even after a failure */
    size_t length;
    size_t rows; /* 0 where the answer does not say */
    size_t cols;
    bool is_map; /* else `witness` tells which list the result has */
    bool witness;
    /* What a result says of its solution, or IO_NO_CLAIM. */
    uint64_t presses;
    uint64_t cost;
    uint64_t lower_bound;
    uint64_t wrong;
} io_answer;

/* Both refuse values that are not states of the puzzle. Keys that a later release adds are let be.
 */
lightsout_status io_read_result(const char *text, size_t size, const lightsout_puzzle *puzzle,
                                io_answer *answer, lightsout_error *error);
/* `data` is board text or PBM. */
lightsout_status io_read_map(const char *data, size_t size, const lightsout_puzzle *puzzle,
                             io_answer *answer, lightsout_error *error);

#endif
