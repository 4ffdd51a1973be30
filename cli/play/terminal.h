/* Takes over the terminal, and gives it back however the process ends. */
#ifndef CLI_PLAY_TERMINAL_H
#define CLI_PLAY_TERMINAL_H

#include <stdbool.h>

/* Standard input may be a pipe. Complains and gives false on failure. */
bool play_terminal_open(void);
void play_terminal_close(void);

#endif
