#include "format/board/symbols.h"

#include "format/text/decode.h"
#include "format/text/markup.h"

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
    [LO_SKIPPED_BYTE] = LO_STRUCTURE,
    [LO_LIT_BYTE] = LO_OWN_LIT,
    [LO_OFF_BYTE] = LO_OWN_OFF,
    [LO_BLANK_BYTE] = LO_OWN_OFF,
};

static unsigned class_of(uint32_t code) {
    return code < 0x80 ? lo_classes[code] : 0;
}

unsigned lo_on_class(uint32_t on) {
    return on && !class_of(on) ? LO_OWN_LIT : class_of(on);
}

unsigned lo_classes_in(lo_text text) {
    unsigned classes = 0;
    for (; text.at < text.end; text.at++) {
        unsigned kind = lo_class(*text.at);
        classes |= kind ? kind : LO_FOREIGN;
    }
    return classes;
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
    unsigned bright = marks & ~(unsigned)LO_DARK;
    if (marks == LO_HASH) {
        lo_describe(error, line, 0, "every cell is '#', which may be lit, or off where 'O' is lit");
        return suggest_either(LO_HASH, LO_CIRCLE, error);
    }
    if (marks == (LO_CIRCLE | LO_HASH) || (!bright && is_single(marks))) {
        *lit = LO_CIRCLE;
    } else if (bright && is_single(bright)) {
        *lit = bright;
    } else if (marks & (LO_OWN_LIT | LO_OWN_OFF)) {
        return lo_remedy(
            LO_FAIL_AT(error, line, 0, "either of the two symbols could be the lit one"), error,
            "on", NULL);
    } else {
        unsigned second = marks & (marks - 1);
        lo_describe(error, line, 0, "either '%s' or '%s' could be the lit symbol",
                    symbol_of(marks ^ second), symbol_of(second));
        return suggest_either(marks ^ second, second, error);
    }
    return LIGHTSOUT_OK;
}
