#include "format/board/layout/tokens.h"

#include "format/board/rows.h"
#include "format/board/symbols.h"
#include "format/text/decode.h"

#include <string.h>

static bool at_gap(lo_text text) {
    return text.at == text.end || lo_class(*text.at) >= LO_SEPARATOR;
}

bool lo_has_decimal_commas(lo_text line) {
    size_t commas = 0;
    for (const char *at = line.at; (at = memchr(at, ',', (size_t)(line.end - at))); commas++) {
        bool after_digit = at > line.at && lo_is_digit(at[-1]);
        bool after_quote = at > line.at && at[-1] == '"';
        const char *zeros = ++at;
        while (at < line.end && *at == '0') {
            at++;
        }
        if (after_quote) {
            commas--;
        } else if (!after_digit || at == zeros || (at < line.end && !strchr(";\t\"\r", *at))) {
            return false;
        }
    }
    return commas > 1 && !memchr(line.at, '[', lo_length(line));
}

bool lo_is_error_value(lo_text token) {
    return lo_is_among(token,
                       "nan na <na> null none nil inf error err #n #div #ref! #value! #name? "
                       "#num! #null! #error! #spill! #calc! #bezug! #wert! #nv");
}

/* Takes what spreadsheets and NumPy write after a whole number: `.0`, `.000e+00` or `E0`. */
static bool take_decimals(lo_text *text, bool decimal_commas) {
    lo_text rest = *text;
    if (lo_peek(rest) == '.' || (decimal_commas && lo_peek(rest) == ',')) {
        for (rest.at++; lo_peek(rest) == '0'; rest.at++) {
        }
    }
    if (lo_lower(lo_peek(rest)) == 'e') {
        lo_text power = lo_from(rest, rest.at + 1);
        power.at += lo_peek(power) == '+' || lo_peek(power) == '-';
        for (; lo_peek(power) == '0'; rest = power) {
            power.at++;
        }
    }
    if (rest.at == text->at) {
        return false;
    }
    *text = at_gap(rest) ? rest : *text;
    return at_gap(rest);
}

/* Korean joins "is" to the word before it, as in `011입니다`. */
static bool starts_with_copula(lo_text text) {
    return !at_gap(text) && (lo_take(&text, "입니") || lo_take(&text, "인데") ||
                             lo_take(&text, "이에") || lo_take(&text, "이고"));
}

/* Digits are the commonest token by far. False where more than digits follows. */
static bool take_digits(const lo_alphabet *alphabet, bool decimal_commas, lo_text *line,
                        lo_token *token) {
    lo_text rest = *line;
    lo_token read = *token;
    for (; rest.at < rest.end && lo_is_digit(*rest.at); rest.at++, read.cells++) {
        unsigned digit = (unsigned)(*rest.at - '0');
        read.symbols |= lo_class(*rest.at);
        read.invalid += digit >= alphabet->states;
        read.number = read.number < UINT32_MAX ? 10 * read.number + digit : read.number;
    }
    bool many = alphabet->states > LO_MAX_DIGIT_STATES;
    bool ends_sentence = read.cells > 1 && !many &&
                         (lo_peek(rest) == '.' || lo_peek(rest) == '!') &&
                         at_gap(lo_from(rest, rest.at + 1));
    ends_sentence = ends_sentence || (read.cells > 2 && !many && starts_with_copula(rest));
    if (!read.cells || !(ends_sentence || take_decimals(&rest, decimal_commas) || at_gap(rest))) {
        return false;
    }
    if (many) {
        read.cells = 1;
        read.invalid = read.number >= alphabet->states;
    }
    read.is_number = true;
    *token = read;
    *line = rest;
    return true;
}

/* A word ends at a gap, or where a label or a question may touch its cells, as in `top:010`. */
static void take_other_word(lo_text *line) {
    const char *start = line->at;
    do {
        char letter = *line->at;
        lo_take_character(line);
        bool in_time = letter == ':' && line->at - start > 1 && line->at - start < 4 &&
                       lo_is_digit(*start) && lo_length(*line) >= 2 && lo_is_digit(line->at[1]) &&
                       !lo_is_digit(lo_peek(lo_from(*line, line->at + 2)));
        if ((letter == ':' && !in_time) || letter == '=' || letter == '?') {
            return;
        }
    } while (!at_gap(*line) || (lo_peek(*line) == '\'' && lo_is_ascii_letter(line->at[-1])));
}

static void take_cells(const lo_alphabet *alphabet, lo_text *line, lo_token *token) {
    lo_text rest = *line;
    lo_token read = *token;
    lo_cell cell;
    while (rest.at < rest.end && lo_take_cell(alphabet, &rest, read.cells == 0, &cell)) {
        read.cells++;
        read.symbols |= cell.symbol;
        read.invalid += cell.value >= alphabet->states;
        read.spelled = read.spelled || cell.form == LO_AS_WORD ||
                       (cell.form == LO_AS_LABEL && read.cells == 1 && rest.at - line->at > 1 &&
                        lo_is_ascii_letter(*line->at));
    }
    bool is_date = read.invalid > 1 && read.symbols & (LO_DASH | LO_DOT);
    if (read.cells && at_gap(rest) && !is_date && !(read.spelled && read.cells > 1)) {
        *token = read;
        *line = rest;
    } else {
        take_other_word(line);
    }
}

bool lo_next_token(const lo_alphabet *alphabet, bool decimal_commas, lo_text *line,
                   lo_token *token) {
    *token = (lo_token){0};
    for (; line->at < line->end && lo_class(*line->at) >= LO_SEPARATOR; line->at++) {
        char letter = *line->at;
        lo_text label = *line;
        lo_cell cell;
        if (alphabet->labels && lo_take_cell(alphabet, &label, true, &cell)) {
            break;
        }
        token->delimiter = (char)(lo_is_delimiter(letter) ? letter : token->delimiter);
        token->new_row |= letter == '/' || letter == ']' || letter == '}' || letter == ')';
    }
    if (line->at == line->end) {
        return false;
    }
    token->text = *line;
    lo_text label = *line;
    lo_cell cell;
    bool as_labels = alphabet->labels &&
                     (!lo_take_cell(alphabet, &label, true, &cell) || cell.form == LO_AS_LABEL);
    if (*line->at == '.' && line->at > line->line_start && lo_is_digit(line->at[-1])) {
        line->at++; /* the end of a sentence */
    } else if (as_labels || !take_digits(alphabet, decimal_commas, line, token)) {
        take_cells(alphabet, line, token);
    }
    token->text.end = line->at;
    return true;
}
