#include "format/json/tree.h"

#include "base/memory.h"
#include "format/text/text.h"

#include <string.h>

/* A node's first byte is a number below SMALL, or SMALL plus its token. A larger whole number
 * follows as an int64_t, where NOT_WHOLE stands for any other number. */
enum { SMALL = 240 };
static const int64_t NOT_WHOLE = INT64_MIN;
static const double LARGEST_EXACT = 9007199254740992.0;

/* Follows the first byte of a list, an object, a key or a string. */
typedef struct {
    size_t size;  /* of the whole node; until it is closed, where its parent starts */
    size_t count; /* of its children; until it is closed, of its parent's */
    size_t line;
} heading;

enum { HEADED = 1 + sizeof(heading) };

static lightsout_token kind_of(lo_node node) {
    return *node < SMALL ? LIGHTSOUT_TOKEN_NUMBER : (lightsout_token)(*node - SMALL);
}

static bool has_heading(lightsout_token kind) {
    return kind >= LIGHTSOUT_TOKEN_STRING && kind < LIGHTSOUT_TOKEN_END;
}

static heading heading_of(lo_node node) {
    heading head;
    memcpy(&head, node + 1, sizeof head);
    return head;
}

static size_t size_of(lo_node node) {
    if (*node == SMALL + LIGHTSOUT_TOKEN_NUMBER) {
        return 1 + sizeof(int64_t);
    }
    return has_heading(kind_of(node)) ? heading_of(node).size : 1;
}

static int64_t whole_of(const char *text, size_t size, double number) {
    if (!text) {
        bool exact = number >= -LARGEST_EXACT && number <= LARGEST_EXACT;
        return exact && number == (double)(int64_t)number ? (int64_t)number : NOT_WHOLE;
    }
    lo_text digits = lo_text_of(text, size);
    bool negative = lo_take(&digits, "-");
    uint64_t value = 0;
    if (!lo_is_number(digits, &value) || value > INT64_MAX) {
        return NOT_WHOLE;
    }
    return negative ? -(int64_t)value : (int64_t)value;
}

static bool is_in_place(const lo_tree *tree, lightsout_token token) {
    bool wants_key = tree->depth > 0 && tree->count % 2 == 0 &&
                     kind_of(tree->bytes + tree->open) == LIGHTSOUT_TOKEN_OBJECT;
    if (token == LIGHTSOUT_TOKEN_END) {
        return wants_key ||
               (tree->depth > 0 && lo_node_is(tree->bytes + tree->open, LIGHTSOUT_TOKEN_LIST));
    }
    return (unsigned)token < LIGHTSOUT_TOKEN_END && !lo_tree_root(tree) &&
           wants_key == (token == LIGHTSOUT_TOKEN_KEY);
}

static void close_innermost(lo_tree *tree) {
    heading parent = heading_of(tree->bytes + tree->open);
    heading head = {tree->size - tree->open, tree->count, parent.line};
    memcpy(tree->bytes + tree->open + 1, &head, sizeof head);
    tree->open = parent.size;
    tree->count = parent.count;
    tree->depth--;
}

/* There is room for the node. */
static void append(lo_tree *tree, lightsout_token token, const char *text, size_t size,
                   double number, size_t line) {
    uint8_t *node = tree->bytes + tree->size;
    *node = (uint8_t)(SMALL + token);
    tree->count++;
    tree->keys += token == LIGHTSOUT_TOKEN_KEY;
    if (token == LIGHTSOUT_TOKEN_NUMBER) {
        int64_t whole = whole_of(text, size, number);
        memcpy(node + 1, &whole, sizeof whole);
        *node = whole >= 0 && whole < SMALL ? (uint8_t)whole : *node;
    } else if (token >= LIGHTSOUT_TOKEN_LIST) {
        memcpy(node + 1, &(heading){tree->open, tree->count, line}, sizeof(heading));
        tree->open = tree->size;
        tree->count = 0;
        tree->depth++;
    } else if (has_heading(token)) {
        memcpy(node + 1, &(heading){HEADED + size + 1, 0, line}, sizeof(heading));
        memcpy(node + HEADED, text ? text : "", size);
        node[HEADED + size] = '\0';
    }
    tree->size += token >= LIGHTSOUT_TOKEN_LIST ? HEADED : size_of(node);
}

lightsout_status lo_check_depth(size_t depth, size_t line, lightsout_error *error) {
    if (depth <= LO_MAX_DEPTH) {
        return LIGHTSOUT_OK;
    }
    lo_describe(error, line, 0, "lists and objects are nested past the greatest depth, %d",
                LO_MAX_DEPTH);
    return LIGHTSOUT_ERROR_LIMIT;
}

lightsout_status lo_tree_put(lo_tree *tree, lightsout_token token, const char *text, size_t size,
                             double number, size_t line, lightsout_error *error) {
    /* Nearly every token is a small number in a list. */
    if (token == LIGHTSOUT_TOKEN_NUMBER && !text && number >= 0 && number < SMALL &&
        number == (uint8_t)number && tree->depth > 0 && tree->size < tree->capacity &&
        tree->bytes[tree->open] == SMALL + LIGHTSOUT_TOKEN_LIST) {
        tree->bytes[tree->size++] = (uint8_t)number;
        tree->count++;
        return LIGHTSOUT_OK;
    }
    if (!tree->loose && !is_in_place(tree, token)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the decoder did not give one whole value");
    }
    if (token == LIGHTSOUT_TOKEN_END) {
        close_innermost(tree);
        return LIGHTSOUT_OK;
    }
    size = text ? size : 0;
    if (size > 0 && memchr(text, '\0', size)) {
        return LO_FAIL_AT(error, line, 0, "the text holds a NUL character; remove it");
    }
    LO_TRY(lo_check_depth(tree->depth + (token >= LIGHTSOUT_TOKEN_LIST), line, error));
    size_t needed = tree->size + HEADED + size + 1;
    if (needed > tree->capacity) {
        uint8_t *bytes = lo_grow(tree->bytes, &tree->capacity, lo_max(needed, 512), 1);
        if (!bytes) {
            return lo_out_of_memory(error);
        }
        tree->bytes = bytes;
    }
    append(tree, token, text, size, number, line);
    return LIGHTSOUT_OK;
}

lightsout_status lo_tree_put_mark(lo_tree *tree, lo_tree_mark mark, lightsout_error *error) {
    LO_TRY(lo_tree_put(tree, LIGHTSOUT_TOKEN_NULL, NULL, 0, 0, 0, error));
    tree->bytes[tree->size - 1] = (uint8_t)(SMALL + mark);
    return LIGHTSOUT_OK;
}

void lo_tree_make_object(lo_tree *tree) {
    tree->bytes[tree->open] = SMALL + LIGHTSOUT_TOKEN_OBJECT;
}

lo_node lo_tree_root(const lo_tree *tree) {
    return tree->size > 0 && tree->depth == 0 ? tree->bytes : NULL;
}

void lo_tree_release(lo_tree *tree) {
    lo_free(tree->bytes);
    *tree = (lo_tree){0};
}

bool lo_node_is(lo_node node, lightsout_token kind) {
    return node && kind_of(node) == kind;
}

bool lo_node_is_mark(lo_node node, lo_tree_mark mark) {
    return node && *node == SMALL + mark;
}

bool lo_node_is_group(lo_node node) {
    return lo_node_is(node, LIGHTSOUT_TOKEN_LIST) || lo_node_is(node, LIGHTSOUT_TOKEN_OBJECT);
}

size_t lo_node_length(lo_node node) {
    return lo_node_is(node, LIGHTSOUT_TOKEN_LIST) ? heading_of(node).count : 0;
}

lo_node lo_node_first(lo_node parent) {
    bool holds = lo_node_is_group(parent) && heading_of(parent).count > 0;
    return holds ? parent + HEADED : NULL;
}

lo_node lo_node_next(lo_node parent, lo_node child) {
    lo_node next = child + size_of(child);
    return next < parent + heading_of(parent).size ? next : NULL;
}

lo_node lo_node_member(lo_node object, const char *key) {
    lo_node name = lo_node_is(object, LIGHTSOUT_TOKEN_OBJECT) ? lo_node_first(object) : NULL;
    for (; name; name = lo_node_next(object, name)) {
        if (kind_of(name) == LIGHTSOUT_TOKEN_KEY && strcmp((const char *)name + HEADED, key) == 0) {
            return lo_node_value(name);
        }
    }
    return NULL;
}

lo_node lo_node_value(lo_node key) {
    return key ? key + size_of(key) : NULL;
}

const char *lo_node_text(lo_node node) {
    bool is_text =
        lo_node_is(node, LIGHTSOUT_TOKEN_STRING) || lo_node_is(node, LIGHTSOUT_TOKEN_KEY);
    return is_text ? (const char *)node + HEADED : NULL;
}

bool lo_node_whole(lo_node node, uint64_t min, uint64_t max, uint64_t *number) {
    int64_t whole = 0;
    if (!lo_node_signed(node, &whole) || whole < 0 || (uint64_t)whole < min ||
        (uint64_t)whole > max) {
        return false;
    }
    *number = (uint64_t)whole;
    return true;
}

size_t lo_node_line(lo_node node) {
    return node && has_heading(kind_of(node)) ? heading_of(node).line : 0;
}

bool lo_node_signed(lo_node node, int64_t *number) {
    *number = node && *node < SMALL ? *node : NOT_WHOLE;
    if (node && *node == SMALL + LIGHTSOUT_TOKEN_NUMBER) {
        memcpy(number, node + 1, sizeof *number);
    }
    return *number != NOT_WHOLE;
}
