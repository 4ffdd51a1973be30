/* What the writers of puzzles share. */
#ifndef LO_FORMAT_WRITER_COMMON_H
#define LO_FORMAT_WRITER_COMMON_H

#include "format/text/output.h"
#include "model/puzzle.h"

bool lo_has_costs(const lightsout_puzzle *puzzle);
/* The most states that some light has. */
unsigned lo_most_states(const lightsout_puzzle *puzzle);
/* Costs, a limit, a rule or presses backwards, as a marked phrase. NULL where there is none. */
const char *lo_press_trait(const lightsout_puzzle *puzzle);
/* Refuses a puzzle for `trait`, a marked phrase. */
lightsout_status lo_cannot_hold(const char *form, const char *trait, lightsout_error *error);
/* Valid UTF-8, with no character that steers a terminal. */
bool lo_is_printable(const char *text);
/* The puzzle's name and par as a comment, if it has either. */
void lo_put_heading(lo_output *out, const lightsout_puzzle *puzzle);

#endif
