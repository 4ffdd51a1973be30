/* A decoded value of any shape: lists, objects, strings and numbers.
 *
 * Nodes lie one after another in a byte array, each list or object before its children. An object's
 * children are a key, its value, a key, and so on. A small whole number takes one byte, so a board
 * needs no more room here than in its text.
 *
 * Source code and XML give a *loose* tree: an object may repeat a key or hold values with no key,
 * and marks stand for what JSON cannot say. */
#ifndef LO_FORMAT_JSON_TREE_H
#define LO_FORMAT_JSON_TREE_H

#include "base/error.h"

enum { LO_MAX_DEPTH = 2048 }; /* of lists and objects inside each other */

/* Valid until the tree changes. NULL stands for a value that is missing, and has no kind. */
typedef const uint8_t *lo_node;

typedef struct {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
    size_t keys; /* in all of its objects */
    size_t depth;
    size_t open;  /* where the innermost unclosed list or object starts */
    size_t count; /* of its children so far */
    bool loose;
} lo_tree;

typedef enum {
    LO_ROW_END = LIGHTSOUT_TOKEN_END + 1, /* as MATLAB's semicolon */
    LO_LINE_END,                          /* a list goes on in the next line */
    LO_CODE,                              /* a name or an operator, whose value is not known */
    LO_ALTERED                            /* an operator or a call changes the value before it */
} lo_tree_mark;

/* Adds to a tree that starts zeroed. The arguments are those of lightsout_put_value. */
lightsout_status lo_tree_put(lo_tree *tree, lightsout_token token, const char *text, size_t size,
                             double number, size_t line, lightsout_error *error);
/* These two are for an open list of a loose tree. The second makes it an object. */
lightsout_status lo_tree_put_mark(lo_tree *tree, lo_tree_mark mark, lightsout_error *error);
void lo_tree_make_object(lo_tree *tree);
/* NULL until one whole value has been put. */
lo_node lo_tree_root(const lo_tree *tree);
void lo_tree_release(lo_tree *tree);
lightsout_status lo_check_depth(size_t depth, size_t line, lightsout_error *error);

bool lo_node_is(lo_node node, lightsout_token kind);
bool lo_node_is_mark(lo_node node, lo_tree_mark mark);
/* Whether it is a list or an object. */
bool lo_node_is_group(lo_node node);
/* How many children a list has. Anything else has 0. */
size_t lo_node_length(lo_node node);
/* The first child of a list or an object, and the child after `child`. NULL past the last. */
lo_node lo_node_first(lo_node parent);
lo_node lo_node_next(lo_node parent, lo_node child);
/* The value of a key, or NULL. */
lo_node lo_node_member(lo_node object, const char *key);
/* The value that follows a key's node. NULL gives NULL. */
lo_node lo_node_value(lo_node key);
/* The text of a string or a key, or NULL. */
const char *lo_node_text(lo_node node);
/* Whether it is a whole number from `min` to `max`. If not, `number` is left alone. */
bool lo_node_whole(lo_node node, uint64_t min, uint64_t max, uint64_t *number);
/* The line of a list, an object, a key or a string. 0 where it is not known. */
size_t lo_node_line(lo_node node);
/* Whether it is a whole number of either sign. */
bool lo_node_signed(lo_node node, int64_t *number);

#endif
