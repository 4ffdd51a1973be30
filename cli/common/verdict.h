/* What `verify` found, and how it says so. */
#ifndef CLI_COMMON_VERDICT_H
#define CLI_COMMON_VERDICT_H

#include "cli/common/command.h"

typedef struct {
    bool valid;
    bool witness;  /* else the answer is presses */
    bool searched; /* the answer is a proof by search, which cannot be checked */
    bool replayed; /* the next three are known */
    uint64_t presses;
    uint64_t cost;
    uint64_t wrong;
    const char *reason; /* translated; NULL where it is valid or `wrong` says it all */
    size_t level;       /* in a pack, from 1; else 0 */
} cli_verdict;

/* Prints one line, as JSON under --json, and returns the exit code. */
int cli_print_verdict(const cli_args *args, const cli_verdict *verdict);

#endif
