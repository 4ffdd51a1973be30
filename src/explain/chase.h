/* Chasing, as a person does it. Buttons are taken in order. One that is the last to reach some
 * light is forced: it must put that light right. The others are free choices. */
#ifndef LO_EXPLAIN_CHASE_H
#define LO_EXPLAIN_CHASE_H

#include "explain/lesson.h"

static const uint32_t LO_NO_DUTY = UINT32_MAX;

typedef struct {
    const lo_lesson *lesson;
    uint32_t *duties; /* for each button, the light that forces it, or LO_NO_DUTY */
    uint8_t *is_free; /* one a button */
    size_t free_count;
    uint8_t *is_left; /* one a light: it counts, and no button looks after it */
    size_t left_count;
    /* The textbook case: the first row (of a line, the first switch) is free, the last is left. */
    bool classic;
} lo_chase;

/* Memory that runs out shows in the tutor. */
lo_chase lo_chase_plan(const lo_lesson *lesson);
void lo_chase_release(lo_chase *chase);
/* Presses the buttons from `first` up to `end` on the scratch lights. Free ones take their counts
 * from the scratch presses, and forced ones put theirs there. */
void lo_chase_run(const lo_chase *chase, size_t first, size_t end);
/* Restarts, and chases the whole board from choice number `choice`, whose digits go to the free
 * buttons in order. */
void lo_chase_try(const lo_chase *chase, uint64_t choice);
/* How many ways there are to set the free buttons, or 0 if that passes `limit`. */
uint64_t lo_chase_choices(const lo_chase *chase, uint64_t limit);

void lo_teach_line(const lo_chase *chase);
/* From the free choices, through the forced rows, to what is left. */
void lo_teach_rows(const lo_chase *chase);
/* Which choices leave nothing wrong. */
void lo_teach_choices(const lo_chase *chase);
/* The solution, row by row. */
void lo_teach_replay(const lo_chase *chase);

#endif
