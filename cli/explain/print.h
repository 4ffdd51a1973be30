/* An explanation on standard output. */
#ifndef CLI_EXPLAIN_PRINT_H
#define CLI_EXPLAIN_PRINT_H

#include "lightsout.h"

#include <jansson.h>

/* `puzzle` is NULL for lamps. */
void cli_explain_text(const lightsout_explanation *explanation, const lightsout_puzzle *puzzle);
/* The list of steps, or NULL when out of memory. */
json_t *cli_explain_json(const lightsout_explanation *explanation);

#endif
