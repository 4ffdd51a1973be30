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
    LO_OWN_LIT = 1 << 9, /* any other pair, once it is transcribed */
    LO_OWN_OFF = 1 << 10,
    LO_HOLE = 1 << 11,
    LO_ANY = 1 << 12,
    LO_SEPARATOR = 1 << 13, /* blanks, quotes, commas and the like */
    LO_STRUCTURE = 1 << 14, /* newlines, slashes and brackets */
    LO_FOREIGN = 1 << 15,   /* in a set, for the characters with no class */

    LO_DARK = LO_DOT | LO_DASH | LO_OWN_OFF,
    LO_DIGITS = LO_ZERO | LO_ONE | LO_BIG_DIGIT,
    LO_MARKS = (LO_HOLE - 1) & ~LO_DIGITS,
    LO_CELLS = LO_SEPARATOR - 1
};

/* A transcript uses bytes that valid UTF-8 never has. The last stands for a line between two rows
 * that does not part them. */
enum { LO_LIT_BYTE = 0xF8, LO_OFF_BYTE = 0xF9, LO_SKIPPED_BYTE = 0xFB };

extern const uint16_t lo_classes[256];

static inline unsigned lo_class(char letter) {
    return lo_classes[(unsigned char)letter];
}

/* The class that the character of the "on" option has in a transcript; 0 for no character. */
unsigned lo_on_class(uint32_t on);
unsigned lo_classes_in(lo_text text);

/* Fails for the foreign character at the start of `place`. */
lightsout_status lo_unknown_symbol(lo_text place, lightsout_error *error);
/* Whether one board can hold all these classes. */
bool lo_symbols_fit(unsigned symbols, unsigned on);
/* `lit` gets the class that means lit, or 0 where digits are states. */
lightsout_status lo_choose_lit(unsigned symbols, unsigned on, size_t line, unsigned *lit,
                               lightsout_error *error);

#endif
