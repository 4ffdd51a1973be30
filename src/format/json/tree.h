/* A decoded value of any shape: lists, objects, strings and numbers.
 *
 * Nodes lie one after another in a byte array, each list or object before its children. An object's
 * children are a key, its value, a key, and so on. A small whole number takes one byte, so a board
 * needs no more room here than in its text. */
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
} lo_tree;

/* Adds to a tree that starts zeroed. The arguments are those of lightsout_put_value. */
lightsout_status lo_tree_put(lo_tree *tree, lightsout_token token, const char *text, size_t size,
                             double number, size_t line, lightsout_error *error);
/* NULL until one whole value has been put. */
lo_node lo_tree_root(const lo_tree *tree);
void lo_tree_release(lo_tree *tree);
lightsout_status lo_check_depth(size_t depth, size_t line, lightsout_error *error);

bool lo_node_is(lo_node node, lightsout_token kind);
/* How many children a list has. Anything else has 0. */
size_t lo_node_length(lo_node node);
/* The first child of a list or an object, and the child after `child`. NULL past the last. */
lo_node lo_node_first(lo_node parent);
lo_node lo_node_next(lo_node parent, lo_node child);
/* The value of a key, or NULL. */
lo_node lo_node_member(lo_node object, const char *key);
/* The text of a string or a key, or NULL. */
const char *lo_node_text(lo_node node);
/* Whether it is a whole number from `min` to `max`. If not, `number` is left alone. */
bool lo_node_whole(lo_node node, uint64_t min, uint64_t max, uint64_t *number);
/* The line of a list, an object, a key or a string. 0 where it is not known. */
size_t lo_node_line(lo_node node);
/* Whether it is a whole number of either sign. */
bool lo_node_signed(lo_node node, int64_t *number);

#endif
