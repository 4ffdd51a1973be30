/* What each character of board text is, and which symbol means lit. */
#ifndef LO_FORMAT_BOARD_SYMBOLS_H
#define LO_FORMAT_BOARD_SYMBOLS_H

#include "format/text/text.h"

/* A character has one class, or 0 where it is foreign to boards. Sets of them are unsigned. */
enum {
    LO_ZERO = 1 << 0,
    LO_ONE = 1 << 1,
    LO_BIG_DIGIT = 1 << 2,
    LO_HASH = 1 << 3,
    LO_STAR = 1 << 4,
    LO_CROSS = 1 << 5,
    LO_CIRCLE = 1 << 6,
    LO_DOT = 1 << 7,
    LO_DASH = 1 << 8,
    LO_OWN_LIT = 1 << 9, /* the user's own pair, after lo_respell */
    LO_OWN_OFF = 1 << 10,
    LO_HOLE = 1 << 11,
    LO_ANY = 1 << 12,
    LO_SEPARATOR = 1 << 13, /* blanks, quotes, commas and the like */
    LO_STRUCTURE = 1 << 14, /* newlines, slashes and brackets */

    LO_DIGITS = LO_ZERO | LO_ONE | LO_BIG_DIGIT,
    LO_MARKS = (LO_HOLE - 1) & ~LO_DIGITS,
    LO_CELLS = LO_SEPARATOR - 1
};

extern const uint16_t lo_classes[256];

static inline unsigned lo_class(char letter) {
    return lo_classes[(unsigned char)letter];
}

/* The class that the character of the "on" option has after lo_respell; 0 for no character. */
unsigned lo_on_class(uint32_t on);
/* Where `on` or the symbol that goes with it is foreign, makes `text` a copy in which both have
 * classes. The same goes for text with exponents of 0, which are dropped. The copy replaces
 * `storage`. */
lightsout_status lo_respell(lo_text *text, char **storage, uint32_t on, lightsout_error *error);
/* Whether `text` has only what board text has, and perhaps `on` with one more symbol. */
bool lo_has_only_cells(lo_text text, uint32_t on);
bool lo_has_marks(lo_text text);

/* Fails for the foreign character at the start of `place`. */
lightsout_status lo_unknown_symbol(lo_text place, lightsout_error *error);
/* Whether one board can hold all these classes. */
bool lo_symbols_fit(unsigned symbols, unsigned on);
/* `lit` gets the class that means lit, or 0 where digits are states. */
lightsout_status lo_choose_lit(unsigned symbols, unsigned on, size_t line, unsigned *lit,
                               lightsout_error *error);

#endif
