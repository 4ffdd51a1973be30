/* A hash set of the inputs that a program has passed. They are kept whole, so that a collision
 * cannot hide a smaller failing input. */
#ifndef JUDGE_RUN_SEEN_H
#define JUDGE_RUN_SEEN_H

#include "judge/base/memory.h"

/* Starts as {0}. */
typedef struct {
    judge_text texts; /* each ends with a NUL */
    uint32_t *slots;  /* where a text starts, plus 1 */
    size_t slot_count, count;
} judge_seen;

bool judge_seen_has(const judge_seen *seen, const judge_text *text);
/* False if it was there already. Long texts are not kept, nor any once the set is full. */
bool judge_seen_add(judge_seen *seen, const judge_text *text);
void judge_seen_free(judge_seen *seen);

#endif
