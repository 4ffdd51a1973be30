/* The levels in somebody else's JSON, XML or source code.
 *
 * The tree is walked twice. The first walk (choose.c) sorts whatever looks like a board by its key,
 * and picks the key that holds the levels. The second (collect.c) lists all that stands under that
 * key, broken levels too, each with the facts beside it. */
#ifndef LO_FORMAT_PACK_PACK_H
#define LO_FORMAT_PACK_PACK_H

#include "format/pack/facts.h"

enum { LO_MOST_NAMED_KEYS = 6, LO_KEY_LIST_SIZE = 320 };

/* What the user has said. */
typedef struct {
    const char *key; /* NULL where not given, as is the next */
    const char *par_key;
    size_t rows; /* 0 where not given */
    size_t cols;
    unsigned states;
    bool each;
} lo_pack_request;

typedef enum { LO_LEVEL_BOARD, LO_LEVEL_OWN_JSON, LO_LEVEL_MISSING } lo_level_kind;

typedef struct {
    lo_level_kind kind;
    lo_node node;
    lo_node key;       /* the nearest, or NULL */
    lo_node outer_key; /* the one round that */
    lo_node name;      /* a string, a key, a number or NULL */
    lo_node par;       /* a number or NULL */
    lo_facts facts;
} lo_pack_level;

typedef struct {
    lo_node keys[LO_MOST_NAMED_KEYS];
    size_t count; /* one more than fit stands for any more */
} lo_key_names;

/* It starts zeroed but for its tree. */
typedef struct {
    lo_tree tree;
    lo_pack_level *levels;
    size_t count;
    size_t capacity;
    size_t next;
    lo_node key;         /* of the boards, or NULL */
    lo_node holder;      /* if not NULL, the boards are under all the keys of this object */
    lo_key_names passed; /* keys beside the boards that were not used */
    unsigned classes;    /* of the symbols of all boards */
    bool pairs;          /* each board has two columns, and some has not two rows of 0 and 1 */
    bool unnamed;        /* values with no key were passed over */
    bool has_own;        /* some object is this project's own JSON */
} lo_pack;

/* Where a value stands. */
typedef struct {
    lo_node key; /* the nearest, or NULL */
    lo_node outer_key;
    lo_node holder; /* the object that has `key` */
    unsigned words; /* of `key` */
    unsigned outer_words;
    bool selected; /* the user's key is on the way here, or there is none */
    bool excluded; /* a key on the way says that this is no start: a solution, say */
    bool in_list;  /* it is one of several items under `key` */
    size_t depth;
} lo_pack_place;

/* The place of the value under `key` in `object`, or with NULL of an item with no key. */
lo_pack_place lo_enter(lo_key_memory *memory, const lo_pack_request *request, lo_pack_place place,
                       lo_node object, lo_node key);
/* Whether a key of `object`, which is at `place`, is a title whatever its words say: its value is
 * a level, in a pack or beside another level's title; or it is one grade beside another. */
bool lo_is_level_title(lo_key_memory *memory, const lo_pack_place *place, lo_node object,
                       lo_node key);
/* Steps to the next value of a group, and gives its key or NULL. Start with a NULL value. */
bool lo_next_member(lo_node group, lo_node *key, lo_node *value);
/* Whether a whole JSON document is this project's own, even with a slip. Rows under "start", beside
 * keys that are nothing like ours, are somebody else's. */
bool lo_is_own_document(lo_node root);
/* Whether an object in a list is one of this project's own puzzles, even with a slip. */
bool lo_is_own_level(const lo_pack *pack, lo_node object, const lo_pack_place *place);

void lo_add_key(lo_key_names *set, lo_node key);
/* As "a", "b". Returns `text`. */
const char *lo_list_keys(const lo_key_names *set, char text[LO_KEY_LIST_SIZE]);

lightsout_status lo_choose_key(lo_pack *pack, const lo_pack_request *request,
                               lightsout_error *error);
lightsout_status lo_collect_levels(lo_pack *pack, const lo_pack_request *request,
                                   lightsout_error *error);
/* Both walks, and then the names and pars. */
lightsout_status lo_find_levels(lo_pack *pack, const lo_pack_request *request,
                                lightsout_error *error);
void lo_pack_release(lo_pack *pack);

#endif
