/* An explanation on standard output. */
#ifndef CLI_EXPLAIN_PRINT_H
#define CLI_EXPLAIN_PRINT_H

#include "lightsout.h"

#include <jansson.h>

void cli_explain_text(const lightsout_explanation *explanation, unsigned states);
/* Prints a step's drawings side by side, within `width` columns where they fit. */
void cli_explain_drawings(const lightsout_step *step, unsigned states, size_t width);
/* The list of steps, or NULL when out of memory. */
json_t *cli_explain_json(const lightsout_explanation *explanation);

#endif
