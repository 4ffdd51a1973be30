/* Puzzles as JSON. */
#ifndef IO_PUZZLE_JSON_H
#define IO_PUZZLE_JSON_H

#include "lightsout.h"

#include <stdio.h>

/* Reads the one object in UTF-8 `text`. `states` stands in where that key is missing.
 * Errors count lines from the start of `text`. */
lightsout_status io_read_puzzle_json(const char *text, size_t size, unsigned states,
                                     lightsout_puzzle **puzzle, lightsout_error *error);
/* Writes one object and a newline. A failed write shows in ferror(stream). */
lightsout_status io_write_puzzle_json(FILE *stream, const lightsout_puzzle *puzzle,
                                      lightsout_error *error);

#endif
