#include "format/wiring/names.h"

#include "base/memory.h"
#include "format/text/words.h"

#include <string.h>

lightsout_status lo_add_label(lo_labels *labels, lo_text label, lightsout_error *error) {
    char **texts = lo_grow(labels->texts, &labels->capacity, labels->count + 1, sizeof *texts);
    labels->texts = texts ? texts : labels->texts;
    char *copy = texts ? lo_alloc(lo_length(label) + 1, 1) : NULL;
    if (!copy) {
        return lo_out_of_memory(error);
    }
    memcpy(copy, label.at, lo_length(label));
    texts[labels->count++] = copy;
    return LIGHTSOUT_OK;
}

void lo_release_labels(lo_labels *labels) {
    for (size_t i = 0; i < labels->count; i++) {
        lo_free(labels->texts[i]);
    }
    lo_free(labels->texts);
    *labels = (lo_labels){0};
}

/* FNV-1a, blind to letter case. */
static size_t first_slot(const lo_names *names, lo_text name) {
    uint32_t hash = 2166136261U;
    for (; name.at < name.end; name.at++) {
        hash = (hash ^ (unsigned char)lo_lower(*name.at)) * 16777619U;
    }
    return hash % names->slot_count;
}

static void enter(lo_names *names, size_t index) {
    size_t slot = first_slot(names, lo_text_from(names->list.texts[index]));
    while (names->slots[slot]) {
        slot = (slot + 1) % names->slot_count;
    }
    names->slots[slot] = index + 1;
}

lightsout_status lo_add_name(lo_names *names, lo_text name, lightsout_error *error) {
    size_t count = names->list.count;
    if (2 * count >= names->slot_count) {
        size_t *slots = lo_alloc(4 * count + 31, sizeof *slots);
        if (!slots) {
            return lo_out_of_memory(error);
        }
        lo_free(names->slots);
        names->slots = slots;
        names->slot_count = 4 * count + 31;
        for (size_t i = 0; i < count; i++) {
            enter(names, i);
        }
    }
    LO_TRY(lo_add_label(&names->list, name, error));
    enter(names, count);
    return LIGHTSOUT_OK;
}

size_t lo_find_name(const lo_names *names, lo_text name) {
    size_t found = SIZE_MAX;
    size_t alike = 0;
    for (size_t slot = names->slots ? first_slot(names, name) : 0;
         names->slots && names->slots[slot]; slot = (slot + 1) % names->slot_count) {
        size_t index = names->slots[slot] - 1;
        if (lo_spells(name, names->list.texts[index])) {
            return index;
        }
        if (lo_is_word(name, names->list.texts[index])) {
            found = index;
            alike++;
        }
    }
    return alike == 1 ? found : SIZE_MAX;
}

bool lo_has_name(const lo_names *names, lo_text name) {
    size_t index = lo_find_name(names, name);
    return index != SIZE_MAX && lo_spells(name, names->list.texts[index]);
}

void lo_release_names(lo_names *names) {
    lo_release_labels(&names->list);
    lo_free(names->slots);
    *names = (lo_names){0};
}
