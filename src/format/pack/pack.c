#include "format/pack/pack.h"

#include "base/memory.h"
#include "format/json/puzzle.h"
#include "format/text/words.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_SHOWN_KEY = 40, MOST_LEVEL_KEYS = 12 };

static bool excludes(unsigned words) {
    const unsigned never = LO_WORD_OTHER | LO_WORD_TARGET | LO_WORD_LOCKED | LO_WORD_RULE;
    const unsigned facts =
        LO_WORD_NAME | LO_WORD_ID | LO_WORD_PAR | LO_WORD_BEST | LO_WORD_SIZE | LO_WORD_STATES;
    return words & never || (words & facts && !(words & (LO_WORD_UNKNOWN | LO_WORD_PACK)) &&
                             !(words & LO_WORD_STATES && words & LO_WORD_BOARD));
}

/* Whether a key's value is an object that names a board among its first members. */
static bool holds_level(lo_key_memory *memory, lo_node key) {
    lo_node object = lo_node_value(key);
    lo_node inner = NULL;
    lo_node value = NULL;
    for (size_t i = 0; i < MOST_LEVEL_KEYS && lo_next_member(object, &inner, &value); i++) {
        if (lo_key_words(memory, inner) & LO_WORD_BOARD) {
            return true;
        }
    }
    return false;
}

bool lo_is_level_title(lo_key_memory *memory, const lo_pack_place *place, lo_node object,
                       lo_node key) {
    lo_node other = NULL;
    lo_node value = NULL;
    while (lo_next_member(object, &other, &value) && other == key) {
    }
    unsigned beside = lo_key_words(memory, other);
    if (beside & lo_key_words(memory, key) & LO_WORD_GRADE) {
        return true;
    }
    bool among_titles = other && beside == LO_WORD_UNKNOWN && holds_level(memory, other);
    return (among_titles || (place->words & LO_WORD_PACK && !place->in_list)) &&
           holds_level(memory, key);
}

lo_pack_place lo_enter(lo_key_memory *memory, const lo_pack_request *request, lo_pack_place place,
                       lo_node object, lo_node key) {
    place.depth++;
    if (!key) {
        place.in_list =
            place.in_list || lo_node_length(object) > 1 ||
            (lo_node_length(object) == 1 && place.depth > 2 && place.words & LO_WORD_PACK);
        return place;
    }
    unsigned words = lo_key_words(memory, key);
    if (excludes(words) && lo_is_level_title(memory, &place, object, key)) {
        words = words & LO_WORD_GRADE ? LO_WORD_GRADE : LO_WORD_UNKNOWN;
    }
    bool chosen = lo_key_matches(key, request->key);
    return (lo_pack_place){.key = key,
                           .outer_key = place.key,
                           .holder = object,
                           .words = words,
                           .outer_words = place.words,
                           .selected = place.selected || chosen,
                           .excluded = !chosen && (place.excluded || excludes(words)),
                           .depth = place.depth};
}

bool lo_next_member(lo_node group, lo_node *key, lo_node *value) {
    lo_node next = *value ? lo_node_next(group, *value) : lo_node_first(group);
    while (lo_node_is_mark(next, LO_LINE_END) || lo_node_is_mark(next, LO_ROW_END) ||
           lo_node_is_mark(next, LO_ALTERED)) {
        next = lo_node_next(group, next);
    }
    *key = lo_node_is(next, LIGHTSOUT_TOKEN_KEY) ? next : NULL;
    *value = *key ? lo_node_next(group, next) : next;
    return *value != NULL;
}

static bool has_strange_key(lo_node object) {
    for (lo_node key = NULL, value = NULL; lo_next_member(object, &key, &value);) {
        if (!key || !lo_is_own_key(lo_node_text(key))) {
            return true;
        }
    }
    return false;
}

bool lo_is_own_document(lo_node root) {
    bool has_rows = false;
    for (lo_node key = NULL, value = NULL; lo_next_member(root, &key, &value);) {
        has_rows = has_rows || (key && lo_is_nearly(lo_text_from(lo_node_text(key)), "start") &&
                                lo_node_is_group(lo_node_first(value)));
    }
    bool marked = lo_node_member(root, "format") || lo_node_member(root, "rows") ||
                  lo_node_member(root, "buttons");
    return lo_is_own_json(root) && (marked || !has_rows || !has_strange_key(root));
}

bool lo_is_own_level(const lo_pack *pack, lo_node object, const lo_pack_place *place) {
    if (!lo_node_is(object, LIGHTSOUT_TOKEN_OBJECT) || place->excluded) {
        return false;
    }
    bool has_list = false;

    lo_node key = NULL;
    lo_node value = NULL;
    for (lo_node last = NULL; lo_next_member(object, &key, &value); last = value) {
        if (!key || key != (last ? lo_node_next(object, last) : lo_node_first(object))) {
            return false;
        }
        has_list = has_list || lo_node_is(value, LIGHTSOUT_TOKEN_LIST);
    }
    bool wired = lo_node_member(object, "buttons") && lo_node_member(object, "start");
    bool marked = wired || (!pack->tree.loose && lo_node_member(object, "format") &&
                            lo_node_member(object, "start"));
    lo_node rows = lo_node_member(object, "rows");
    bool plain = !pack->tree.loose && has_list &&
                 (!place->key || (rows && !lo_node_is_group(rows))) && !has_strange_key(object);
    return (marked || plain) && lo_is_own_json(object);
}

void lo_add_key(lo_key_names *set, lo_node key) {
    for (size_t i = 0; key && i < lo_min(set->count, LO_MOST_NAMED_KEYS); i++) {
        key = lo_same_stem(lo_node_text(set->keys[i]), lo_node_text(key)) ? NULL : key;
    }
    if (key && set->count < LO_MOST_NAMED_KEYS) {
        set->keys[set->count] = key;
    }
    set->count += key && set->count <= LO_MOST_NAMED_KEYS;
}

const char *lo_list_keys(const lo_key_names *set, char text[LO_KEY_LIST_SIZE]) {
    size_t used = 0;
    *text = '\0';
    for (size_t i = 0; i < set->count; i++) {
        const char *key = i < LO_MOST_NAMED_KEYS ? lo_node_text(set->keys[i]) : NULL;
        size_t length = key ? lo_min(strlen(key), LONGEST_SHOWN_KEY) : 0;
        while (length > 0 && ((unsigned char)key[length] & 0xC0) == 0x80) {
            length--;
        }
        used += (size_t)(key ? snprintf(text + used, LO_KEY_LIST_SIZE - used, "%s\"%.*s\"",
                                        i ? ", " : "", (int)length, key)
                             : snprintf(text + used, LO_KEY_LIST_SIZE - used, ", ..."));
    }
    return text;
}

void lo_pack_release(lo_pack *pack) {
    lo_tree_release(&pack->tree);
    lo_free(pack->levels);
    *pack = (lo_pack){0};
}
