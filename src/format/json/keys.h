/* The keys of a JSON puzzle, and the steps that its readers share. */
#ifndef LO_FORMAT_JSON_KEYS_H
#define LO_FORMAT_JSON_KEYS_H

#include "format/json/document.h"

lightsout_status lo_check_puzzle_keys(const lo_document *document);
/* Gives a failure the line of the key that caused it. */
lightsout_status lo_at_key(const lo_document *document, const char *key, lightsout_status status);
/* The line on which item `index` of the list under `key` starts. */
size_t lo_json_item_line(const lo_document *document, const char *key, size_t index);
/* Each leaves its last argument alone where the key is missing. */
lightsout_status lo_json_switch(const lo_document *document, const char *key, bool *value);
lightsout_status lo_json_string(const lo_document *document, const char *key, const char **text);

static inline bool lo_node_is_boolean(lo_node node) {
    return lo_node_is(node, LIGHTSOUT_TOKEN_TRUE) || lo_node_is(node, LIGHTSOUT_TOKEN_FALSE);
}

#endif
