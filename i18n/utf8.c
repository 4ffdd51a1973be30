#include "i18n/utf8.h"

#include "i18n/translate.h"

size_t i18n_decode(const char *text, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    size_t length = bytes[0] >= 0xC0 ? 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0) : 1;
    uint32_t value = length == 1 ? bytes[0] : bytes[0] & (0x7FU >> length);
    bool valid = bytes[0] < 0x80 || (length > 1 && bytes[0] < 0xF8);
    for (size_t i = 1; valid && i < length; i++) {
        valid = (bytes[i] & 0xC0) == 0x80;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    valid = valid && value >= smallest[length] && value <= 0x10FFFF && value >> 11 != 0xD800 >> 11;
    *code = valid ? value : 0;
    return valid ? length : 1;
}

/* These reorder or break the text around them. */
static bool is_direction_mark(uint32_t code) {
    return code == 0x061C || (code | 1) == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

size_t i18n_character(const char *text, bool *printable) {
    uint32_t code = 0;
    size_t length = i18n_decode(text, &code);
    *printable = code >= 0x20 && (code < 0x7F || code >= 0xA0) && (code | 1) != 0xFFFF &&
                 !is_direction_mark(code);
    return length;
}

/* Hangul, CJK, full-width forms and emoji take two columns; combining marks take none. */
static size_t columns(uint32_t code) {
    static const uint32_t ranges[][3] = {
        {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x1160, 0x11FF, 0},   {0x200B, 0x200F, 0},
        {0x2E80, 0xA4CF, 2}, {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2},   {0xFE00, 0xFE0F, 0},
        {0xFF01, 0xFF60, 2}, {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges && code >= ranges[i][0]; i++) {
        if (code <= ranges[i][1]) {
            return ranges[i][2];
        }
    }
    return 1;
}

size_t i18n_width(const char *text) {
    size_t width = 0;
    while (*text) {
        uint32_t code = 0;
        text += i18n_decode(text, &code);
        width += columns(code);
    }
    return width;
}
