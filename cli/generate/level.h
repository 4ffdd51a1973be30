/* One generated level, as board text or JSON. */
#ifndef CLI_GENERATE_LEVEL_H
#define CLI_GENERATE_LEVEL_H

#include "lightsout.h"

#include <stdio.h>

/* Whether board text would be read back as this very puzzle. */
bool cli_text_is_enough(const lightsout_puzzle *level);
void cli_write_level_text(FILE *stream, const lightsout_puzzle *level);
/* `answer` is NULL, or gives the level its "solution", and under a rule its "order". */
lightsout_status cli_write_level_json(FILE *stream, const lightsout_puzzle *level,
                                      const lightsout_result *answer, lightsout_error *error);

#endif
