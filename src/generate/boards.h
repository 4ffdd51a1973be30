/* Every solvable board of a small puzzle that has the symmetry, numbered. */
#ifndef LO_GENERATE_BOARDS_H
#define LO_GENERATE_BOARDS_H

#include "generate/rules.h"

typedef struct lo_boards lo_boards;

/* Gives NULL where there are too many to go through in about a second. */
lightsout_status lo_boards_new(const lo_rules *rules, lo_call *call, lo_boards **boards);
void lo_boards_free(lo_boards *boards);
uint64_t lo_boards_count(const lo_boards *boards);
/* The time to go through them all, in calls to the solver. */
uint64_t lo_boards_work(const lo_boards *boards);
/* Sets `counts` to one solution of a board. */
void lo_boards_get(const lo_boards *boards, uint64_t index, lo_vector *counts);
/* A quick test that spares the solver: false only where the board's par is outside the range. */
bool lo_boards_may_cost(const lo_boards *boards, uint64_t index, uint64_t least, uint64_t most);

#endif
