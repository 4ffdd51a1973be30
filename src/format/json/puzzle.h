/* Puzzles and results in this project's own JSON. */
#ifndef LO_FORMAT_JSON_PUZZLE_H
#define LO_FORMAT_JSON_PUZZLE_H

#include "format/json/document.h"
#include "format/wiring/dials.h"

/* Whether a key is one of a puzzle's, or a misspelling of a long one. */
bool lo_is_own_key(const char *key);
/* Whether an object is meant as such a puzzle or result, even with a misspelt or missing key. */
bool lo_is_own_json(lo_node object);
/* `given` overrides the object's states and labels. Free the puzzle even after a failure. */
lightsout_status lo_json_puzzle(const lo_document *document, const lo_dials *given,
                                lightsout_puzzle **puzzle);
/* Fills a zeroed result with what the object claims. `rows` counts the rows of all layers, and is 0
 * unless the object states a size. */
lightsout_status lo_json_result(const lo_document *document, const lightsout_puzzle *puzzle,
                                lightsout_result *result, uint64_t *rows, uint64_t *cols);

#endif
