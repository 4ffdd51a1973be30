#include "format/json/keys.h"

#include "format/json/puzzle.h"
#include "format/text/words.h"

#include <string.h>

typedef enum { ANY_PUZZLE, GRID_ONLY, WIRING_ONLY, UNKNOWN_KEY } key_use;

static const struct {
    const char *name;
    key_use use;
} KEYS[] = {
    {"format", ANY_PUZZLE},    {"states", ANY_PUZZLE},      {"start", ANY_PUZZLE},
    {"target", ANY_PUZZLE},    {"costs", ANY_PUZZLE},       {"name", ANY_PUZZLE},
    {"par", ANY_PUZZLE},       {"labels", ANY_PUZZLE},      {"names", ANY_PUZZLE},
    {"both_ways", ANY_PUZZLE}, {"max_presses", ANY_PUZZLE}, {"rule", ANY_PUZZLE},
    {"rows", GRID_ONLY},       {"cols", GRID_ONLY},         {"layers", GRID_ONLY},
    {"pattern", GRID_ONLY},    {"wrap", GRID_ONLY},         {"cylinder", GRID_ONLY},
    {"locked", GRID_ONLY},     {"buttons", WIRING_ONLY},    {"layout", WIRING_ONLY},
};

static key_use use_of(const char *key) {
    for (size_t i = 0; i < LO_COUNT_OF(KEYS); i++) {
        if (strcmp(key, KEYS[i].name) == 0) {
            return KEYS[i].use;
        }
    }
    return UNKNOWN_KEY;
}

bool lo_is_own_key(const char *key) {
    bool near = false;
    for (size_t i = 0; i < LO_COUNT_OF(KEYS); i++) {
        near = near || (strlen(KEYS[i].name) > 3 ? lo_is_nearly : lo_is_word)(lo_text_from(key),
                                                                              KEYS[i].name);
    }
    return near;
}

static lightsout_status check_key(const lo_document *document, const char *key) {
    key_use use = use_of(key);
    bool wired = lo_json_member(document, "buttons") != NULL;
    if (use == GRID_ONLY && wired) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "\"%s\" belongs to a grid, and cannot go with \"buttons\"", key);
    }
    if (use == WIRING_ONLY && !wired) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "\"%s\" needs \"buttons\"", key);
    }
    /* A generated level may carry its answer, which is passed over. */
    if (use == UNKNOWN_KEY && strcmp(key, "solution") != 0 && strcmp(key, "order") != 0) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "unknown key \"%s\"; a puzzle has format, states, labels, names, start, "
                          "target, costs, both_ways, max_presses, rule, name, par, and either "
                          "buttons and layout, or layers, rows, cols, pattern, wrap, cylinder and "
                          "locked",
                          key);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_check_puzzle_keys(const lo_document *document) {
    lo_node root = lo_tree_root(&document->tree);
    for (lo_node key = lo_node_first(root); key;
         key = lo_node_next(root, lo_node_next(root, key))) {
        LO_TRY(check_key(document, lo_node_text(key)));
    }
    return LIGHTSOUT_OK;
}

/* Other people's boards are often rows of text, which ours are not. */
static bool holds_states(lo_node object, lo_node list) {
    lo_node item = lo_node_first(list);
    return lo_node_is(list, LIGHTSOUT_TOKEN_LIST) && !lo_node_is(item, LIGHTSOUT_TOKEN_OBJECT) &&
           (!lo_node_text(item) || lo_node_member(object, "labels"));
}

bool lo_is_own_json(lo_node object) {
    if (!lo_node_is(object, LIGHTSOUT_TOKEN_OBJECT)) {
        return false;
    }
    bool has_list = false;
    bool all_known = true;
    for (lo_node key = lo_node_first(object), value = NULL; key;
         key = lo_node_next(object, value)) {
        value = lo_node_next(object, key);
        lo_text name = lo_text_from(lo_node_text(key));
        bool is_list = lo_node_is(value, LIGHTSOUT_TOKEN_LIST);
        if ((lo_is_nearly(name, "start") && holds_states(object, value)) ||
            (lo_is_nearly(name, "buttons") && is_list)) {
            return true;
        }
        has_list = has_list || is_list;
        all_known = all_known && use_of(name.at) != UNKNOWN_KEY;
    }
    bool is_result = lo_node_member(object, "status") &&
                     (lo_node_member(object, "solution") || lo_node_member(object, "witness"));
    return is_result || (all_known && (!has_list || lo_node_member(object, "format") ||
                                       lo_node_member(object, "target")));
}

lightsout_status lo_at_key(const lo_document *document, const char *key, lightsout_status status) {
    if (status != LIGHTSOUT_OK) {
        lightsout_error_set(document->error, lo_json_line(document, key), 0,
                            lightsout_error_message(document->error));
    }
    return status;
}

/* Steps to the next comma that parts the items of a list, or to the end of the list. */
static void skip_item(lo_text *text) {
    bool quoted = false;
    for (int depth = 0; text->at < text->end; lo_advance(text)) {
        char symbol = *text->at;
        text->at += quoted && symbol == '\\' && lo_length(*text) > 1;
        quoted = quoted != (symbol == '"');
        depth += quoted ? 0 : (symbol == '[' || symbol == '{') - (symbol == ']' || symbol == '}');
        if (!quoted && (depth < 0 || (depth == 0 && symbol == ','))) {
            return;
        }
    }
}

/* Most decoders give no lines, so the text is walked. */
size_t lo_json_item_line(const lo_document *document, const char *key, size_t index) {
    lo_text text = document->text;
    for (lo_text rest = text; rest.at < rest.end; lo_advance(&rest)) {
        text = rest;
        if (!lo_take(&text, "\"") || !lo_take(&text, key) || !lo_take(&text, "\"") ||
            !lo_take(&text, ":")) {
            continue;
        }
        lo_skip_space(&text);
        bool found = lo_take(&text, "[");
        for (size_t item = 0; found && item < index; item++) {
            skip_item(&text);
            found = lo_take(&text, ",");
        }
        lo_skip_space(&text);
        return found ? text.line : lo_json_line(document, key);
    }
    return lo_json_line(document, key);
}

lightsout_status lo_json_switch(const lo_document *document, const char *key, bool *value) {
    lo_node node = lo_json_member(document, key);
    if (node && !lo_node_is_boolean(node)) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "\"%s\" must be true or false", key);
    }
    *value = node ? lo_node_is(node, LIGHTSOUT_TOKEN_TRUE) : *value;
    return LIGHTSOUT_OK;
}

lightsout_status lo_json_string(const lo_document *document, const char *key, const char **text) {
    lo_node node = lo_json_member(document, key);
    if (node && !lo_node_is(node, LIGHTSOUT_TOKEN_STRING)) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "\"%s\" must be a string", key);
    }
    *text = node ? lo_node_text(node) : *text;
    return LIGHTSOUT_OK;
}
