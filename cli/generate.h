/* What `generate` and `play` share. */
#ifndef CLI_GENERATE_H
#define CLI_GENERATE_H

#include "cli/common/command.h"

/* --par, --seed and --symmetry. */
extern const cli_option cli_level_options[];

/* Makes levels like the puzzle in `path` (or NULL) and the options; 5x5 where they give no shape.
 * `seed` stands in for a missing --seed. Complains and gives NULL on failure. */
lightsout_generator *cli_generator_open(const cli_args *args, const char *path, uint64_t seed);

#endif
