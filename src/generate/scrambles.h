/* Numbers the lists of moves that cost exactly the par (unranking, from a table of counts). */
#ifndef LO_GENERATE_SCRAMBLES_H
#define LO_GENERATE_SCRAMBLES_H

#include "generate/rules.h"

typedef struct lo_scrambles lo_scrambles;

/* Gives NULL where there are too many to number. `par` is at most rules->dearest. */
lightsout_status lo_scrambles_new(const lo_rules *rules, uint64_t par, lightsout_error *error,
                                  lo_scrambles **scrambles);
void lo_scrambles_free(lo_scrambles *scrambles);
uint64_t lo_scrambles_count(const lo_scrambles *scrambles);
void lo_scrambles_get(const lo_scrambles *scrambles, const lo_rules *rules, uint64_t index,
                      int32_t *counts);

#endif
