/* Light chasing (model/chase.h) on a lesson's scratch board, and the steps that teach it. */
#ifndef LO_EXPLAIN_CHASE_H
#define LO_EXPLAIN_CHASE_H

#include "explain/lesson.h"
#include "model/chase.h"

typedef struct {
    const lo_lesson *lesson;
    lo_chase plan;
    /* The textbook case: the first row (of a line, the first switch) is free, the last is left. */
    bool classic;
} lo_taught_chase;

/* Release its `plan`. Running out of memory is recorded in the tutor. */
lo_taught_chase lo_plan_chase(const lo_lesson *lesson);
/* lo_chase_run on the scratch lights and presses. */
void lo_chase_buttons(const lo_taught_chase *chase, size_t first, size_t end);
/* Restarts, and chases the whole board from choice number `choice`, whose digits go to the free
 * buttons in order. */
void lo_chase_try(const lo_taught_chase *chase, uint64_t choice);
/* How many ways there are to set the free buttons, or 0 if that passes `limit`. */
uint64_t lo_chase_choices(const lo_taught_chase *chase, uint64_t limit);

void lo_teach_line(const lo_taught_chase *chase);
/* From the free choices, through the forced rows, to what is left. */
void lo_teach_rows(const lo_taught_chase *chase);
/* Which choices leave nothing wrong. */
void lo_teach_choices(const lo_taught_chase *chase);
/* The solution, row by row. */
void lo_teach_replay(const lo_taught_chase *chase);

#endif
