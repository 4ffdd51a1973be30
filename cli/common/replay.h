/* Judges one answer, on the checker alone. */
#ifndef CLI_COMMON_REPLAY_H
#define CLI_COMMON_REPLAY_H

#include "cli/common/verdict.h"

/* `answer` is from lightsout_reader_answer. The verdict's reason may live in `error`. */
lightsout_status cli_judge_answer(const lightsout_puzzle *puzzle, const lightsout_result *answer,
                                  cli_verdict *verdict, lightsout_error *error);
/* Adds to that verdict whether any solution costs less. */
lightsout_status cli_judge_fewest(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                  const lightsout_result *answer, cli_verdict *verdict,
                                  lightsout_error *error);

#endif
