/* The forms in which a puzzle is written. Each refuses, before it writes anything, a puzzle that it
 * cannot hold. */
#ifndef LO_FORMAT_WRITER_WRITERS_H
#define LO_FORMAT_WRITER_WRITERS_H

#include "format/text/output.h"
#include "model/puzzle.h"

static inline bool lo_has_costs(const lightsout_puzzle *puzzle) {
    size_t plain = 0;
    while (puzzle->costs && plain < puzzle->buttons && puzzle->costs[plain] == 1) {
        plain++;
    }
    return puzzle->costs && plain < puzzle->buttons;
}

lightsout_status lo_write_json(const lightsout_puzzle *puzzle, lo_output *out,
                               lightsout_error *error);

#endif
