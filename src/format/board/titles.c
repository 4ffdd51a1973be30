#include "format/board/titles.h"

#include "format/board/symbols.h"
#include "format/text/decode.h"

#include <string.h>

enum { SHORTEST_WORD = 3 };

static bool is_alphabetic(uint32_t code) {
    return (code | 0x20) - 'a' < 26 || (code >= 0xC0 && code < 0x2000);
}

/* Korean, Chinese, Japanese, or text in some older encoding: one character can be a word. */
static bool is_syllabic(uint32_t code) {
    return (code >= 0x3040 && code < 0xD800) || code == LO_REPLACEMENT;
}

bool lo_has_word(lo_text line, unsigned symbols) {
    size_t letters = 0;
    uint32_t last = 0;
    bool varied = false;
    while (line.at < line.end) {
        unsigned kind = lo_class(*line.at);
        uint32_t code = lo_take_character(&line);
        if (!kind && is_syllabic(code)) {
            return true;
        }
        letters = is_alphabetic(code) ? letters + 1 : 0;
        varied = letters && (varied || (last && code != last && !(kind & symbols)));
        last = !letters ? 0 : kind & symbols ? last : code;
        if (varied && letters >= SHORTEST_WORD) {
            return true;
        }
    }
    return false;
}

bool lo_is_title(lo_text line) {
    unsigned classes = lo_classes_in(line);
    return classes & LO_FOREIGN && (!(classes & LO_CELLS) || lo_has_word(line, LO_DIGITS));
}

bool lo_is_comment(lo_text line) {
    return (lo_take(&line, "#") || lo_take(&line, "//")) && lo_has_word(line, LO_CELLS);
}

lo_text lo_take_titles(lo_text *text) {
    lo_text titles = *text;
    lo_text line;
    for (lo_text rest = *text; lo_next_line(&rest, &line); *text = rest) {
        unsigned classes = lo_classes_in(line);
        if (classes & (LO_CELLS | LO_STRUCTURE) && !(classes & LO_FOREIGN)) {
            break;
        }
    }
    titles.end = text->at;
    return titles;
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
