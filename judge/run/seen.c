#include "judge/run/seen.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TEXT = 4096, MAX_BYTES = 64 << 20, FIRST_SLOTS = 1024 };

static uint32_t *find_slot(const judge_seen *seen, const char *text) {
    uint64_t hash = judge_hash(text);
    for (size_t at = (size_t)(hash ^ hash >> 32);; at++) {
        uint32_t *slot = &seen->slots[at & (seen->slot_count - 1)];
        if (*slot == 0 || strcmp(seen->texts.data + *slot - 1, text) == 0) {
            return slot;
        }
    }
}

static void grow(judge_seen *seen) {
    free(seen->slots);
    seen->slot_count = judge_max(FIRST_SLOTS, 2 * seen->slot_count);
    seen->slots = judge_zeroed(seen->slot_count, sizeof(uint32_t));
    for (size_t at = 0; at < seen->texts.size; at += strlen(seen->texts.data + at) + 1) {
        *find_slot(seen, seen->texts.data + at) = (uint32_t)at + 1;
    }
}

bool judge_seen_has(const judge_seen *seen, const judge_text *text) {
    return seen->count > 0 && text->size <= MAX_TEXT && *find_slot(seen, judge_text_string(text));
}

bool judge_seen_add(judge_seen *seen, const judge_text *text) {
    if (judge_seen_has(seen, text)) {
        return false;
    }
    if (text->size <= MAX_TEXT && seen->texts.size < MAX_BYTES) {
        if (seen->count++ == seen->slot_count / 2) {
            grow(seen);
        }
        *find_slot(seen, judge_text_string(text)) = (uint32_t)seen->texts.size + 1;
        judge_text_add(&seen->texts, judge_text_string(text), text->size + 1);
    }
    return true;
}

void judge_seen_free(judge_seen *seen) {
    judge_text_free(&seen->texts);
    free(seen->slots);
    *seen = (judge_seen){0};
}
