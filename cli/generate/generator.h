/* What `generate` and `play` share. */
#ifndef CLI_GENERATE_GENERATOR_H
#define CLI_GENERATE_GENERATOR_H

#include "cli/common/command.h"

/* --par, --seed and --symmetry. */
extern const cli_option cli_level_options[];

/* Both are -1 where there is no --par. */
typedef struct {
    int64_t first;
    int64_t last;
} cli_par_range;

/* Makes levels of the first par, like the puzzle in `path` (or NULL) and the options; 5x5 where
 * they give no shape. `seed` stands in for a missing --seed. Complains and gives NULL on failure.
 */
lightsout_generator *cli_generator_open(const cli_args *args, const char *path, uint64_t seed,
                                        cli_par_range *pars);

#endif
