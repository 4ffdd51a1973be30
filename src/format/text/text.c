#include "format/text/text.h"

#include "model/puzzle.h"

#include <string.h>

size_t lo_column(lo_text text) {
    size_t column = 1;
    for (const char *at = text.line_start; at < text.at; at++) {
        column += ((unsigned char)*at & 0xC0) != 0x80;
    }
    return column;
}

static void skip_blanks(lo_text *text) {
    while (text->at < text->end && lo_is_blank(*text->at)) {
        text->at++;
    }
}

bool lo_next_whole_line(lo_text *text, lo_text *line) {
    if (text->at == text->end) {
        return false;
    }
    *line = *text;
    const char *newline = memchr(text->at, '\n', lo_length(*text));
    if (newline) {
        line->end = text->at = newline;
        lo_advance(text);
    } else {
        text->at = text->end;
    }
    return true;
}

bool lo_next_line(lo_text *text, lo_text *line) {
    if (!lo_next_whole_line(text, line)) {
        return false;
    }
    skip_blanks(line);
    while (line->end > line->at && lo_is_blank(line->end[-1])) {
        line->end--;
    }
    return true;
}

void lo_skip_space(lo_text *text) {
    while (text->at < text->end && (*text->at == '\n' || lo_is_blank(*text->at))) {
        lo_advance(text);
    }
}

bool lo_next_filled_line(lo_text *text, lo_text *line) {
    lo_skip_space(text);
    return lo_next_line(text, line);
}

bool lo_last_filled_line(lo_text *text, lo_text *line) {
    while (text->end > text->at && (text->end[-1] == '\n' || lo_is_blank(text->end[-1]))) {
        text->end--;
    }
    const char *end = text->end;
    while (text->end > text->at && text->end[-1] != '\n') {
        text->end--;
    }
    *line = (lo_text){text->end, end, text->end, 0};
    skip_blanks(line);
    return line->at < line->end;
}

bool lo_take(lo_text *text, const char *word) {
    const char *at = text->at;
    for (; *word; word++, at++) {
        if (at == text->end || lo_lower(*at) != *word) {
            return false;
        }
    }
    text->at = at;
    skip_blanks(text);
    return true;
}

bool lo_take_number(lo_text *text, uint64_t *number) {
    if (!lo_is_digit(lo_peek(*text))) {
        return false;
    }
    uint64_t value = 0;
    for (; lo_is_digit(lo_peek(*text)); text->at++) {
        if (__builtin_mul_overflow(value, 10U, &value) ||
            __builtin_add_overflow(value, (unsigned)(*text->at - '0'), &value)) {
            value = UINT64_MAX;
        }
    }
    *number = value;
    skip_blanks(text);
    return true;
}

bool lo_is_among(lo_text word, const char *words) {
    char first = lo_lower(lo_peek(word));
    for (const char *found = words; first && (found = strchr(found, first)); found++) {
        const char *at = word.at;
        const char *letter = found;
        for (; at < word.end && *letter && *letter != ' ' && lo_lower(*at) == *letter; letter++) {
            at++;
        }
        if (at == word.end && (*letter == ' ' || !*letter) &&
            (found == words || found[-1] == ' ')) {
            return true;
        }
    }
    return false;
}

bool lo_is_number(lo_text text, uint64_t *number) {
    skip_blanks(&text);
    return lo_take_number(&text, number) && text.at == text.end;
}

static void skip_padding(lo_text *text) {
    while (lo_take(text, ",") || lo_take(text, ";") || lo_take(text, "\"")) {
    }
}

bool lo_is_size(lo_text text, uint64_t *rows, uint64_t *cols) {
    skip_blanks(&text);
    skip_padding(&text);
    if (!lo_take_number(&text, rows)) {
        return false;
    }
    *cols = *rows;
    if (lo_take(&text, "x")) {
        if (!lo_take_number(&text, cols)) {
            return false;
        }
    } else {
        skip_padding(&text);
        lo_take_number(&text, cols);
    }
    skip_padding(&text);
    return text.at == text.end;
}

lightsout_status lo_check_size(uint64_t rows, uint64_t cols, size_t line, lightsout_error *error) {
    if (rows == 0 || cols == 0) {
        return LO_FAIL_AT(error, line, 0, "a board needs at least one row and one column");
    }
    if (rows > LO_MAX_LIGHTS || cols > LO_MAX_LIGHTS / rows) {
        lo_describe(error, line, 0, "this size is too big: the limit is %d cells", LO_MAX_LIGHTS);
        return LIGHTSOUT_ERROR_LIMIT;
    }
    return LIGHTSOUT_OK;
}
