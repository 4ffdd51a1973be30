/* The parts of a lesson that only mechanisms need. */
#ifndef LO_EXPLAIN_MECHANISM_H
#define LO_EXPLAIN_MECHANISM_H

#include "explain/names.h"

/* Each adds to the current step whatever sets the puzzle apart, and so nothing for a plain one. */
void lo_say_traits(const lo_lesson *lesson);
/* What each button does, or for a large puzzle the `example` alone. */
void lo_say_steps(const lo_lesson *lesson, size_t example);
bool lo_goes_backwards(const lightsout_puzzle *puzzle);

/* Whether the solver's answer can differ from that of the same wiring with no traits. */
bool lo_needs_stages(const lightsout_puzzle *puzzle);
/* Solves a simpler puzzle, and then brings in one trait at a time. */
lightsout_status lo_teach_stages(const lo_lesson *lesson);

/* Mixed states, by the Chinese remainder theorem. */
lightsout_status lo_teach_remainders(const lo_lesson *lesson);

/* Why order matters under a rule, and what still does not depend on it. */
void lo_teach_rule(const lo_lesson *lesson);
/* The presses in order. `simpler` is the proven answer with no rule, or NULL. */
void lo_teach_sequence(const lo_lesson *lesson, const lightsout_result *simpler);

#endif
