/* A puzzle's shape as a reduced linear system. It serves every board of that shape.
 * Under `same`, the common final state is one more unknown, which callers never see. */
#ifndef LO_REDUCE_SYSTEM_H
#define LO_REDUCE_SYSTEM_H

#include "algebra/ring.h"
#include "base/control.h"
#include "model/puzzle.h"
#include "model/span.h"

typedef struct lo_system lo_system;

/* Chooses a method and reduces. The system keeps no pointer to the puzzle or the control. */
lightsout_status lo_system_new(const lightsout_puzzle *puzzle, lo_control *control,
                               lo_system **system);
void lo_system_free(lo_system *system);

/* For `change` as from lo_needed_change, makes `answer`: one count a button where `solvable`,
 * else a witness with one weight a light. */
lightsout_status lo_system_solve(lo_system *system, const lo_vector *change, lo_control *control,
                                 bool *solvable, lo_vector *answer);
/* Whether no two lists of counts have the same effect. It needs no kernel. */
bool lo_system_is_unique(const lo_system *system);

lo_powers lo_system_powers(const lo_system *system, unsigned prime);

/* Both spans are built on first use and belong to the system. Where one would take more memory
 * than the documented limit, the status is LIGHTSOUT_ERROR_LIMIT. They poll lo_should_stop. */
/* The presses that change no light that counts (under `same`, all alike); 0 on holes and locks. */
lightsout_status lo_system_kernel(lo_system *system, lo_control *control, const lo_span **kernel);
/* The weights on lights that no press moves: a change is solvable when all of them give it 0. */
lightsout_status lo_system_invariants(lo_system *system, lo_control *control,
                                      const lo_span **invariants);

#endif
