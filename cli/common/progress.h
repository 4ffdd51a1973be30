/* The progress bar, on standard error. */
#ifndef CLI_COMMON_PROGRESS_H
#define CLI_COMMON_PROGRESS_H

#include "lightsout.h"

/* A lightsout_progress_fn. */
bool cli_show_progress(void *user, double fraction, uint64_t cost, uint64_t lower_bound);
bool cli_can_show_progress(void);
/* Takes the progress bar off the terminal. Call it before printing. */
void cli_progress_clear(void);

#endif
