#include "format/board/titles.h"

#include "format/board/symbols.h"
#include "format/text/decode.h"

#include <string.h>

enum { SHORTEST_WORD = 3, SHORTEST_LABELLED_ROW = 3 };

typedef struct {
    size_t cells;  /* characters that the board could hold */
    size_t others; /* the rest, but for separators */
    bool foreign;  /* one of them has no class */
    bool varied;   /* they are not all alike */
    bool has_word; /* letters in a row, with two different ones among the others */
    lo_text first; /* of the others */
    uint32_t code; /* of that one */
} line_census;

static bool is_alphabetic(uint32_t code) {
    return (code | 0x20) - 'a' < 26 || (code >= 0xC0 && code < 0x2000);
}

/* Korean, Chinese, Japanese, or text in some older encoding: one character can be a word. */
static bool is_syllabic(uint32_t code) {
    return (code >= 0x3040 && code < 0xD800) || code == LO_REPLACEMENT;
}

static line_census take_census(lo_text line, unsigned symbols) {
    line_census census = {0};
    size_t letters = 0;
    uint32_t word_letter = 0;
    bool word_varied = false;
    while (line.at < line.end) {
        lo_text place = line;
        unsigned kind = lo_class(*line.at);
        uint32_t code = lo_take_character(&line);
        bool own = kind & (LO_OWN_LIT | LO_OWN_OFF);
        letters = is_alphabetic(code) || own ? letters + 1 : 0;
        word_letter = letters ? word_letter : 0;
        word_varied = letters && word_varied;
        if (kind & symbols) {
            census.cells++;
        } else if (kind < LO_SEPARATOR) {
            if (census.others++ == 0 || (!kind && !census.foreign)) {
                census.first = place;
            }
            census.varied = census.varied || (census.code && code != census.code);
            census.code = code;
            census.foreign = census.foreign || !kind;
            word_varied = word_varied || (word_letter && code != word_letter);
            word_letter = letters ? code : 0;
            census.has_word = census.has_word || (!own && is_syllabic(code));
        }
        census.has_word = census.has_word || (word_varied && letters >= SHORTEST_WORD);
    }
    return census;
}

static unsigned classes_in(lo_text line, bool *foreign) {
    unsigned all = 0;
    bool unknown = false;
    for (; line.at < line.end; line.at++) {
        all |= lo_class(*line.at);
        unknown |= !lo_class(*line.at);
    }
    *foreign = unknown;
    return all;
}

bool lo_is_title(lo_text line) {
    bool foreign = false;
    unsigned classes = classes_in(line, &foreign);
    return foreign && (!(classes & LO_CELLS) || take_census(line, LO_DIGITS).has_word);
}

bool lo_is_comment(lo_text line) {
    return (lo_take(&line, "#") || lo_take(&line, "//")) && take_census(line, LO_CELLS).has_word;
}

/* Dashes are cells too, but never in a board that has a 0 for off. */
static bool is_underline(lo_text line, lo_text below) {
    bool foreign = false;
    lo_text next;
    if (classes_in(line, &foreign) != LO_DASH || !lo_next_filled_line(&below, &next)) {
        return false;
    }
    unsigned classes = classes_in(next, &foreign);
    return classes & LO_ZERO && !(classes & LO_MARKS) && !foreign;
}

lo_text lo_take_titles(lo_text *text) {
    bool titled = false;
    lo_text titles = *text;
    lo_text line;
    for (lo_text rest = *text; lo_next_line(&rest, &line); *text = rest) {
        bool foreign = false;
        if (classes_in(line, &foreign) & (LO_CELLS | LO_STRUCTURE) && !foreign &&
            !(titled && is_underline(line, rest))) {
            break;
        }
        titled = foreign;
    }
    titles.end = text->at;
    return titles;
}

/* Whether `text` starts with a row of the board, in whole words. */
static bool starts_with_row(lo_text text, size_t cols, unsigned symbols, unsigned states) {
    size_t cells = 0;
    size_t in_whole_words = 0;
    for (; text.at < text.end; text.at++) {
        unsigned kind = lo_class(*text.at);
        if (kind >= LO_SEPARATOR) {
            in_whole_words = cells;
        } else if (!(kind & symbols) ||
                   (kind & LO_DIGITS && (unsigned)(*text.at - '0') >= states)) {
            return in_whole_words == cols;
        } else {
            cells++;
        }
        if (in_whole_words == cols) {
            return true;
        }
    }
    return cells == cols;
}

/* As in "010 <- top" or "board: 010". */
static bool shares_line_with_row(lo_text line, size_t cols, unsigned symbols, unsigned states) {
    lo_text tail = line;
    for (tail.at = line.end; tail.at > line.at && tail.at[-1] != ':' && tail.at[-1] != '=';) {
        tail.at--;
    }
    return cols >= SHORTEST_LABELLED_ROW && (starts_with_row(line, cols, symbols, states) ||
                                             starts_with_row(tail, cols, symbols, states));
}

static bool is_cell(lo_text field, uint64_t states) {
    while (lo_class(lo_peek(field)) >= LO_SEPARATOR) {
        field.at++;
    }
    uint64_t value = 0;
    if (lo_class(lo_peek(field)) & (LO_MARKS | LO_HOLE)) {
        field.at++;
    } else if (!lo_take_number(&field, &value)) {
        return false;
    }
    while (lo_class(lo_peek(field)) >= LO_SEPARATOR) {
        field.at++;
    }
    return value < states && field.at == field.end;
}

/* Counts the fields between `separators` that are not empty, and those of them that are cells. */
static size_t count_fields(lo_text line, const char *separators, uint64_t states, size_t *cells) {
    size_t fields = 0;
    *cells = 0;
    while (line.at < line.end) {
        lo_text field = line;
        while (line.at < line.end && !strchr(separators, *line.at)) {
            line.at++;
        }
        field.end = line.at;
        line.at += line.at < line.end;
        fields += field.at < field.end;
        *cells += is_cell(field, states);
    }
    return fields;
}

bool lo_is_spoilt_row(lo_text line, size_t cols, uint64_t states) {
    size_t cells = 0;
    if (count_fields(line, ",;|\t", states, &cells) == cols && 2 * cells >= cols) {
        return true;
    }
    size_t words = count_fields(line, " ", states, &cells);
    return words >= cols && 2 * cells > words && cells + 1 >= cols && !lo_is_comment(line);
}

static bool could_be_row(const line_census *census, size_t cols) {
    bool underline = census->code == '=' && !census->varied;
    if (census->has_word) {
        /* A line of letters is a title, but a few letters in a row of the right length may be a
         * typo. */
        return census->cells + census->others == cols && census->cells > census->others;
    }
    if (census->cells == 0 && (census->varied || underline)) {
        return false;
    }
    return census->cells + census->others == cols || census->cells > census->others;
}

lightsout_status lo_check_titles(lo_text titles, size_t cols, unsigned symbols, unsigned states,
                                 lightsout_error *error) {
    /* Where the rows show only one symbol of a pair, the other could be any. */
    int marks = __builtin_popcount(symbols & LO_MARKS);
    symbols |= LO_HOLE | (marks == 0 ? LO_DIGITS : marks == 1 ? LO_MARKS : 0U);
    lo_text line;
    while (lo_next_filled_line(&titles, &line)) {
        line_census census = take_census(line, symbols);
        if (census.foreign &&
            (could_be_row(&census, cols) || lo_is_spoilt_row(line, cols, states))) {
            return lo_unknown_symbol(census.first, error);
        }
        if (census.foreign && shares_line_with_row(line, cols, symbols, states)) {
            return LO_FAIL_AT(
                error, line.line, 0,
                "this line could be a title or a row; put them on lines of their own");
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_no_board(lo_text titles, lightsout_error *error) {
    lo_text line;
    while (lo_next_filled_line(&titles, &line)) {
        line_census census = take_census(line, LO_CELLS);
        if (census.foreign && !lo_is_comment(line)) {
            return lo_unknown_symbol(census.first, error);
        }
    }
    return LO_FAIL_AT(error, 0, 0, "there is no board: the input is empty");
}
