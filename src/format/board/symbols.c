#include "format/board/symbols.h"

#include "base/memory.h"
#include "format/text/decode.h"

#include <string.h>

/* Bytes that valid UTF-8 never has. */
enum { OWN_LIT_BYTE = 0xF8, OWN_OFF_BYTE = 0xF9 };
enum { SNIFFED_BYTES = 256 };

const uint16_t lo_classes[256] = {
    ['0'] = LO_ZERO,
    ['1'] = LO_ONE,
    ['2'] = LO_BIG_DIGIT,
    ['3'] = LO_BIG_DIGIT,
    ['4'] = LO_BIG_DIGIT,
    ['5'] = LO_BIG_DIGIT,
    ['6'] = LO_BIG_DIGIT,
    ['7'] = LO_BIG_DIGIT,
    ['8'] = LO_BIG_DIGIT,
    ['9'] = LO_BIG_DIGIT,
    ['#'] = LO_HASH,
    ['*'] = LO_STAR,
    ['X'] = LO_CROSS,
    ['x'] = LO_CROSS,
    ['O'] = LO_CIRCLE,
    ['o'] = LO_CIRCLE,
    ['.'] = LO_DOT,
    ['-'] = LO_DASH,
    ['_'] = LO_HOLE,
    ['?'] = LO_ANY,
    [' '] = LO_SEPARATOR,
    ['\t'] = LO_SEPARATOR,
    ['\r'] = LO_SEPARATOR,
    ['\f'] = LO_SEPARATOR,
    ['\v'] = LO_SEPARATOR,
    ['"'] = LO_SEPARATOR,
    ['\''] = LO_SEPARATOR,
    [','] = LO_SEPARATOR,
    [';'] = LO_SEPARATOR,
    ['|'] = LO_SEPARATOR,
    ['\n'] = LO_STRUCTURE,
    ['/'] = LO_STRUCTURE,
    ['['] = LO_STRUCTURE,
    [']'] = LO_STRUCTURE,
    ['{'] = LO_STRUCTURE,
    ['}'] = LO_STRUCTURE,
    ['('] = LO_STRUCTURE,
    [')'] = LO_STRUCTURE,
    [OWN_LIT_BYTE] = LO_OWN_LIT,
    [OWN_OFF_BYTE] = LO_OWN_OFF,
};

static unsigned class_of(uint32_t code) {
    return code < 0x80 ? lo_classes[code] : 0;
}

static uint32_t lower(uint32_t code) {
    return code < 0x80 ? (uint32_t)lo_lower((char)code) : code;
}

unsigned lo_on_class(uint32_t on) {
    return on && !class_of(on) ? LO_OWN_LIT : class_of(on);
}

/* The last symbol other than `on`, if it is foreign. Titles come first, so it is a cell. */
static uint32_t find_partner(lo_text text, uint32_t on) {
    for (const char *at = text.end; at > text.at;) {
        if (((unsigned char)*--at & 0xC0) == 0x80) {
            continue;
        }
        lo_text rest = lo_text_of(at, (size_t)(text.end - at));
        uint32_t code = lower(lo_take_character(&rest));
        if (code == lower(on) || class_of(code) & ~(unsigned)(LO_MARKS | LO_DIGITS)) {
            continue;
        }
        return class_of(code) ? 0 : code;
    }
    return 0;
}

/* NumPy saves 1 as 1.000000000000000000e+00. */
static bool take_zero_exponent(lo_text *text) {
    bool found = lo_length(*text) >= 4 && lo_lower(*text->at) == 'e' &&
                 memcmp(text->at + 1, "+00", 3) == 0 && text->at > text->line_start &&
                 lo_is_digit(text->at[-1]);
    text->at += found ? 4 : 0;
    return found;
}

static bool has_exponents(lo_text text) {
    text.end = text.at + lo_min(lo_length(text), SNIFFED_BYTES);
    for (; text.at < text.end; text.at++) {
        if (take_zero_exponent(&text)) {
            return true;
        }
    }
    return false;
}

lightsout_status lo_respell(lo_text *text, char **storage, uint32_t on, lightsout_error *error) {
    uint32_t lit = class_of(on) ? 0 : lower(on);
    uint32_t off = on ? find_partner(*text, on) : 0;
    if (!lit && !off && !has_exponents(*text)) {
        return LIGHTSOUT_OK;
    }
    unsigned char *copy = lo_alloc(lo_length(*text), 1);
    if (!copy) {
        return lo_out_of_memory(error);
    }
    size_t length = 0;
    while (text->at < text->end) {
        if (take_zero_exponent(text)) {
            continue;
        }
        const char *from = text->at;
        uint32_t code = lower(lo_take_character(text));
        if (code && (code == lit || code == off)) {
            copy[length++] = code == lit ? OWN_LIT_BYTE : OWN_OFF_BYTE;
        } else {
            memcpy(copy + length, from, (size_t)(text->at - from));
            length += (size_t)(text->at - from);
        }
    }
    lo_free(*storage);
    *storage = (char *)copy;
    *text = (lo_text){*storage, *storage + length, *storage, text->line};
    return LIGHTSOUT_OK;
}

bool lo_has_only_cells(lo_text text, uint32_t on) {
    uint32_t off = on ? find_partner(text, on) : 0;
    while (text.at < text.end) {
        uint32_t code = lower(lo_take_character(&text));
        if (!class_of(code) && (!code || (code != lower(on) && code != off))) {
            return false;
        }
    }
    return true;
}

bool lo_has_marks(lo_text text) {
    unsigned classes = 0;
    for (; text.at < text.end; text.at++) {
        classes |= lo_class(*text.at);
    }
    return classes & LO_MARKS;
}

static bool is_single(unsigned symbols) {
    return (symbols & (symbols - 1)) == 0;
}

static bool are_digits(unsigned symbols, unsigned on) {
    return !(symbols & LO_MARKS) && on != LO_ZERO;
}

bool lo_symbols_fit(unsigned symbols, unsigned on) {
    symbols &= LO_DIGITS | LO_MARKS;
    if (are_digits(symbols, on)) {
        return true;
    }
    if (on) {
        return !(symbols & LO_BIG_DIGIT) && is_single(symbols & ~on);
    }
    return !(symbols & LO_DIGITS) && is_single(symbols & (symbols - 1));
}

lightsout_status lo_unknown_symbol(lo_text place, lightsout_error *error) {
    char shown[LO_CHARACTER_SIZE];
    return lo_remedy(
        LO_FAIL_IN(error, place,
                   "unknown symbol '%s'; write cells as digits, or name the lit one of two symbols",
                   lo_show_character(place, shown)),
        error, "on", NULL);
}

static const char *symbol_of(unsigned mark) {
    static const char *const SYMBOLS[] = {"#", "*", "X", "O", ".", "-"};
    return SYMBOLS[__builtin_ctz(mark / LO_HASH)];
}

/* Ends a failure with the two symbols that could mean lit. */
static lightsout_status suggest_either(unsigned mark, unsigned other, lightsout_error *error) {
    lo_suggest(error, "on", symbol_of(mark));
    return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "on", symbol_of(other));
}

lightsout_status lo_choose_lit(unsigned symbols, unsigned on, size_t line, unsigned *lit,
                               lightsout_error *error) {
    *lit = are_digits(symbols, on) ? 0 : on;
    if (!lo_symbols_fit(symbols, on)) {
        return LO_FAIL_AT(error, line, 0,
                          "the boards in this file use more than two symbols; keep to one pair");
    }
    unsigned marks = symbols & LO_MARKS;
    if (on || !marks) {
        return LIGHTSOUT_OK;
    }
    unsigned bright = marks & ~(unsigned)(LO_DOT | LO_DASH);
    if (marks == LO_HASH) {
        lo_describe(error, line, 0, "every cell is '#', which may be lit, or off where 'O' is lit");
        return suggest_either(LO_HASH, LO_CIRCLE, error);
    }
    if (marks == (LO_CIRCLE | LO_HASH) || (!bright && is_single(marks))) {
        *lit = LO_CIRCLE;
    } else if (bright && is_single(bright)) {
        *lit = bright;
    } else {
        unsigned second = marks & (marks - 1);
        lo_describe(error, line, 0, "either '%s' or '%s' could be the lit symbol",
                    symbol_of(marks ^ second), symbol_of(second));
        return suggest_either(marks ^ second, second, error);
    }
    return LIGHTSOUT_OK;
}
