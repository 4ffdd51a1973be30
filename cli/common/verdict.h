/* What `verify` found, and how it says so. */
#ifndef CLI_COMMON_VERDICT_H
#define CLI_COMMON_VERDICT_H

#include "cli/common/command.h"

typedef enum {
    CLI_FEWEST_UNASKED,
    CLI_FEWEST_MOOT, /* there is no valid solution to ask it of */
    CLI_FEWEST_PROVEN,
    CLI_FEWEST_REFUTED,
    CLI_FEWEST_BEYOND
} cli_fewest;

typedef struct {
    bool valid;
    bool witness;  /* else the answer is presses */
    bool searched; /* the answer is a proof by search, which cannot be checked */
    bool replayed; /* the next three are known */
    uint64_t presses;
    uint64_t cost;
    uint64_t wrong;
    cli_fewest fewest;
    const char *reason; /* translated; NULL where all is well or `wrong` says it all */
    size_t level;       /* in a pack, from 1; else 0 */
} cli_verdict;

/* Prints one line, as JSON under --json, and returns the exit code. */
int cli_print_verdict(const cli_args *args, const cli_verdict *verdict);

#endif
