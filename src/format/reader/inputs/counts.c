#include "format/reader/inputs/counts.h"

#include "format/board/titles.h"
#include "format/text/words.h"

static bool is_count(lo_text word, int64_t *count) {
    uint64_t size = 0;
    if (!lo_spells(word, ".") && !lo_spells(word, "_")) {
        bool negative = lo_peek(word) == '-';
        word.at += negative || lo_peek(word) == '+';
        /* A leading 0 is the start of a row of digits. */
        if (!lo_is_number(word, &size) || size > INT64_MAX ||
            (*word.at == '0' && lo_length(word) > 1)) {
            return false;
        }
        *count = negative ? -(int64_t)size : (int64_t)size;
        return true;
    }
    *count = 0;
    return true;
}

/* SIZE_MAX where the line is not all counts. */
static size_t read_row(lo_text line, int64_t *values) {
    size_t count = 0;
    for (lo_text word; lo_next_word(&line, " \t,;[]|", &word); count++) {
        int64_t value = 0;
        if (!is_count(word, values ? values + count : &value)) {
            return SIZE_MAX;
        }
    }
    return count;
}

static void find_modulus(lo_text title, uint64_t *modulus) {
    for (; title.at < title.end; title.at++) {
        lo_text rest = title;
        if (lo_take(&rest, "modulo") || lo_take(&rest, "modulus")) {
            lo_take(&rest, ":");
            lo_take_number(&rest, modulus);
        }
    }
}

size_t lo_read_counts(lo_text text, int64_t *values, size_t *rows, uint64_t *modulus) {
    size_t count = 0;
    size_t lines = 0;
    bool even = true;
    for (lo_text line; lo_next_filled_line(&text, &line);) {
        if (read_row(line, NULL) == SIZE_MAX) {
            if (!lo_is_title(line)) {
                return 0;
            }
            find_modulus(line, modulus);
            continue;
        }
        size_t width = read_row(line, values ? values + count : NULL);
        even = even && (width == 0 || width * lines == count);
        lines += width > 0;
        count += width;
    }
    *rows = even ? lines : 0;
    return count;
}
