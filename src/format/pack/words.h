/* What the words of a key say about its value: "initialGrid" is a board, "min_moves" a par. */
#ifndef LO_FORMAT_PACK_WORDS_H
#define LO_FORMAT_PACK_WORDS_H

#include "format/json/tree.h"

/* A word may be of several kinds, and a key has the kinds of all its words. */
enum {
    LO_WORD_BOARD = 1 << 0,
    LO_WORD_LEVEL = 1 << 1,
    LO_WORD_PACK = 1 << 2,
    LO_WORD_GRADE = 1 << 3,
    LO_WORD_PART = 1 << 4, /* of a board or a list */
    LO_WORD_OTHER = 1 << 5,
    LO_WORD_TARGET = 1 << 6,
    LO_WORD_LOCKED = 1 << 7,
    LO_WORD_RULE = 1 << 8,
    LO_WORD_PATTERN = 1 << 9,
    LO_WORD_WRAP = 1 << 10,
    LO_WORD_STATES = 1 << 11,
    LO_WORD_STATE = 1 << 12,
    LO_WORD_COUNT = 1 << 13,
    LO_WORD_SIZE = 1 << 14,
    LO_WORD_ROWS = 1 << 15,
    LO_WORD_COLS = 1 << 16,
    LO_WORD_NAME = 1 << 17,
    LO_WORD_ID = 1 << 18,
    LO_WORD_PAR = 1 << 19,
    LO_WORD_BEST = 1 << 20,
    LO_WORD_MOVES = 1 << 21,
    LO_WORD_NOT_PAR = 1 << 22,
    LO_WORD_SETTINGS = 1 << 23,
    LO_WORD_UNKNOWN = 1 << 24,

    LO_WORDS_OF_BOARDS = LO_WORD_BOARD | LO_WORD_LEVEL | LO_WORD_PACK
};

enum { LO_REMEMBERED_KEYS = 64 };

/* A pack repeats a few keys many times. It starts zeroed. */
typedef struct {
    const char *keys[LO_REMEMBERED_KEYS];
    unsigned kinds[LO_REMEMBERED_KEYS];
} lo_key_memory;

/* The kinds of a key's words; 0 for no key. `memory` may be NULL. */
unsigned lo_key_words(lo_key_memory *memory, lo_node key);
/* Whether two keys differ only in digits, letter case and punctuation. NULL is an empty key. */
bool lo_same_stem(const char *left, const char *right);
/* Whether `wanted` is the key, or the key without its number. */
bool lo_key_matches(lo_node key, const char *wanted);

#endif
