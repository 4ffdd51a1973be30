/* Buttons, lights, states and counts in words: the user's own names, where there are any. */
#ifndef LO_EXPLAIN_NAMES_H
#define LO_EXPLAIN_NAMES_H

#include "explain/lesson.h"

/* Longer lists of buttons or lights are cut short. */
enum { LO_MAX_LISTED = 32 };

bool lo_has_labels(const lightsout_puzzle *puzzle, lightsout_labelled kind);
/* Whether drawings of plain numbers would leave something out, so that words must tell it. */
bool lo_needs_words(const lightsout_puzzle *puzzle);
lo_phrase lo_button_name(const lo_lesson *lesson, size_t button);
lo_phrase lo_light_name(const lo_lesson *lesson, size_t light);
lo_phrase lo_state_name(const lo_lesson *lesson, unsigned state);
/* "once", "twice backwards", "7 times". */
lo_phrase lo_times_name(const lo_lesson *lesson, int64_t count);
/* Counts one more item of a list, and tells whether to write it. It marks where the list is cut. */
bool lo_list_has_room(lo_tutor *tutor, size_t *listed);
/* A line for each button that the lesson's result presses, unless lo_draw_result tells it all. */
void lo_list_presses(const lo_lesson *lesson);

#endif
