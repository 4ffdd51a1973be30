#include "format/text/decode.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

enum {
    DROPPED = 0x110000,
    NO_BREAK_SPACE = 0xA0,
    BYTE_ORDER_MARK = 0xFEFF,
    END_OF_DOS_FILE = 0x1A,
    SNIFFED_BYTES = 256
};

/* UTF-8 has units of one byte. */
typedef struct {
    size_t unit;
    bool big_endian;
} encoding;

static bool is_surrogate(uint32_t code) {
    return code >= 0xD800 && code < 0xE000;
}

uint32_t lo_take_character(lo_text *text) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint32_t first = (unsigned char)*text->at++;
    if (first < 0x80 || first == NO_BREAK_SPACE) {
        return first;
    }
    size_t more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
    if (first < 0xC0 || first >= 0xF8 || more > lo_length(*text)) {
        return LO_REPLACEMENT;
    }
    uint32_t code = first & (0x3FU >> more);
    for (size_t i = 0; i < more; i++) {
        uint32_t next = (unsigned char)text->at[i];
        if ((next & 0xC0) != 0x80) {
            return LO_REPLACEMENT;
        }
        code = code << 6 | (next & 0x3F);
    }
    if (code < SMALLEST[more] || code >= DROPPED || is_surrogate(code)) {
        return LO_REPLACEMENT;
    }
    text->at += more;
    return code;
}

/* Returns the length, and writes it unless `out` is NULL. */
static size_t put_character(char *out, uint32_t code) {
    size_t more = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    if (out) {
        out[0] = (char)(more ? 0xFF80U >> more | code >> 6 * more : code);
        for (size_t i = 1; i <= more; i++) {
            out[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3F));
        }
    }
    return more + 1;
}

const char *lo_show_character(lo_text text, char shown[LO_CHARACTER_SIZE]) {
    uint32_t code = text.at < text.end ? lo_take_character(&text) : ' ';
    if (code < ' ' || (code >= 0x7F && code < NO_BREAK_SPACE)) {
        snprintf(shown, LO_CHARACTER_SIZE, "U+%04X", (unsigned)code);
    } else {
        shown[put_character(shown, code)] = '\0';
    }
    return shown;
}

static uint32_t take_unit(lo_text *text, encoding form) {
    if (lo_length(*text) < form.unit) {
        text->at = text->end;
        return LO_REPLACEMENT;
    }
    uint32_t value = 0;
    for (size_t i = 0; i < form.unit; i++) {
        value = value << 8 | (unsigned char)text->at[form.big_endian ? i : form.unit - 1 - i];
    }
    text->at += form.unit;
    return value;
}

static uint32_t take(lo_text *text, encoding form) {
    if (form.unit == 1) {
        return lo_take_character(text);
    }
    uint32_t code = take_unit(text, form);
    if (code >> 10 == 0xD800 >> 10) {
        lo_text after = *text;
        uint32_t low = take_unit(&after, form);
        if (low >> 10 == 0xDC00 >> 10) {
            *text = after;
            return 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
        }
    }
    return is_surrogate(code) || code >= DROPPED ? LO_REPLACEMENT : code;
}

static encoding find_encoding(const unsigned char *bytes, size_t size) {
    if (size >= 4 && (!memcmp(bytes, "\xFF\xFE\0\0", 4) || !memcmp(bytes, "\0\0\xFE\xFF", 4))) {
        return (encoding){4, bytes[0] == 0};
    }
    if (size >= 2 && (!memcmp(bytes, "\xFF\xFE", 2) || !memcmp(bytes, "\xFE\xFF", 2))) {
        return (encoding){2, bytes[0] == 0xFE};
    }
    /* With no mark, UTF-16 shows by the zero that goes with each ASCII character. */
    size_t zeros[2] = {0, 0};
    size_t sniffed = lo_min(size, SNIFFED_BYTES);
    for (size_t i = 0; i < sniffed; i++) {
        zeros[i % 2] += bytes[i] == 0;
    }
    bool wide = size % 2 == 0 && 4 * lo_max(zeros[0], zeros[1]) > sniffed &&
                8 * lo_min(zeros[0], zeros[1]) < sniffed;
    return (encoding){wide ? 2 : 1, zeros[0] > zeros[1]};
}

size_t lightsout_to_utf8(const void *data, size_t size, char *text) {
    encoding form = find_encoding(data, size);
    size_t length = 0;
    for (lo_text rest = lo_text_of(size ? data : "", size); rest.at < rest.end;) {
        bool first = rest.at == data;
        uint32_t code = take(&rest, form);
        if (!first || code != BYTE_ORDER_MARK) {
            length += put_character(text ? text + length : NULL, code);
        }
    }
    return length;
}

static uint32_t fold(uint32_t code) {
    static const struct {
        uint32_t first, last, plain;
    } LOOKALIKES[] = {
        {0x85, 0x85, '\n'},        {0xA0, 0xA0, ' '},      {0xAD, 0xAD, DROPPED},
        {0xD7, 0xD7, 'x'},         {0x2000, 0x200A, ' '},  {0x200B, 0x200F, DROPPED},
        {0x2010, 0x2015, '-'},     {0x2018, 0x2019, '\''}, {0x201C, 0x201D, '"'},
        {0x2028, 0x2029, '\n'},    {0x202F, 0x202F, ' '},  {0x2060, 0x2060, DROPPED},
        {0x2212, 0x2212, '-'},     {0x3000, 0x3000, ' '},  {0xFE0E, 0xFE0F, DROPPED},
        {0xFEFF, 0xFEFF, DROPPED},
    };
    if (code >= 0xFF01 && code <= 0xFF5E) {
        return code - 0xFF01 + '!';
    }
    for (size_t i = 0; code >= 0x80 && i < sizeof LOOKALIKES / sizeof *LOOKALIKES; i++) {
        if (code >= LOOKALIKES[i].first && code <= LOOKALIKES[i].last) {
            return LOOKALIKES[i].plain;
        }
    }
    return code;
}

/* Takes the rest of a line end that began with CR. Text converted twice has CR CR LF. */
static void finish_line_end(lo_text *text, encoding form) {
    lo_text after = *text;
    uint32_t code = after.at < after.end ? take(&after, form) : 0;
    if (code == '\r' && after.at < after.end) {
        code = take(&after, form);
    }
    if (code == '\n') {
        *text = after;
    }
}

/* Returns the length, and writes the text unless `out` is NULL. */
static size_t convert(lo_text text, encoding form, char *out) {
    size_t length = 0;
    bool json = false;
    bool in_string = false;
    bool escaped = false;
    while (text.at < text.end) {
        uint32_t code = take(&text, form);
        bool quote = code == '"' && !escaped;
        escaped = code == '\\' && !escaped;
        json = json || code == '{';
        code = in_string ? code : fold(code);
        if (code == '\r') {
            finish_line_end(&text, form);
            code = '\n';
        }
        in_string = json && code != '\n' && in_string != quote;
        if (code != DROPPED) {
            length += put_character(out ? out + length : NULL, code);
        }
    }
    return length;
}

static bool is_plain(const unsigned char *bytes, size_t size) {
    unsigned char odd = size ? bytes[size - 1] : 0;
    for (size_t i = 0; i + 1 < size; i++) {
        odd |= (unsigned char)(bytes[i] | ((bytes[i] == '\r') & (bytes[i + 1] != '\n')) << 7);
    }
    return odd < 0x80;
}

/* Text copied from Markdown may still be in its code fence. */
static void drop_fence(lo_text *text) {
    lo_text inside = *text;
    lo_text first;
    lo_text last;
    lo_skip_space(&inside);
    if (lo_peek(inside) != '`' || !lo_next_line(&inside, &first) ||
        !lo_last_filled_line(&inside, &last)) {
        return;
    }
    if (lo_take(&first, "```") && lo_take(&last, "```") && last.at == last.end) {
        *text = (lo_text){first.end, inside.end, first.end, first.line};
    }
}

lightsout_status lo_decode(const void *data, size_t size, lo_text *text, char **storage,
                           lightsout_error *error) {
    *storage = NULL;
    *text = lo_text_of(data, size);
    encoding form = find_encoding(data, size);
    if (form.unit == 1 && size >= 3 && memcmp(data, "\xEF\xBB\xBF", 3) == 0) {
        *text = lo_text_of(text->at + 3, size - 3);
    }
    if (form.unit > 1 || !is_plain((const unsigned char *)text->at, lo_length(*text))) {
        size_t length = convert(*text, form, NULL);
        *storage = lo_alloc(length, 1);
        if (!*storage) {
            return lo_out_of_memory(error);
        }
        convert(*text, form, *storage);
        *text = lo_text_of(*storage, length);
    }
    if (text->at < text->end && text->end[-1] == END_OF_DOS_FILE) {
        text->end--;
    }
    drop_fence(text);
    return LIGHTSOUT_OK;
}
