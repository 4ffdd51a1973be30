/* The main loop of the game. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include "cli/play/state.h"

/* Takes the puzzle over, after a failure too. */
lightsout_status play_add_level(play_session *session, lightsout_puzzle *puzzle);
/* Plays from the first level until the player quits. The terminal must be open. */
lightsout_status play_run(play_session *session);

#endif
