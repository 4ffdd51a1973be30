#include "judge/base/utf8.h"

#include "i18n/utf8.h"

#include <string.h>

static bool starts_with(const char *data, size_t size, const char *prefix) {
    return size >= strlen(prefix) && memcmp(data, prefix, strlen(prefix)) == 0;
}

static void put_utf8(judge_text *text, unsigned code) {
    static const unsigned leads[] = {0, 0xC0, 0xE0, 0xF0};
    unsigned tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    char *bytes = judge_text_extend(text, tail + 1);
    for (unsigned i = tail; i > 0; i--, code >>= 6) {
        bytes[i] = (char)(0x80 | (code & 0x3F));
    }
    bytes[0] = (char)(leads[tail] | code);
}

static unsigned utf16_unit(const char *data, bool big_endian) {
    return (unsigned)(unsigned char)data[!big_endian] << 8 | (unsigned char)data[big_endian];
}

void judge_decode(const char **data, size_t *size, judge_text *storage) {
    bool big_endian = starts_with(*data, *size, "\xFE\xFF");
    if (starts_with(*data, *size, "\xEF\xBB\xBF")) {
        *data += 3;
        *size -= 3;
    } else if (*size % 2 == 0 && (big_endian || starts_with(*data, *size, "\xFF\xFE"))) {
        for (size_t i = 2; i < *size; i += 2) {
            unsigned code = utf16_unit(*data + i, big_endian);
            if ((code & 0xFC00) == 0xD800 && i + 2 < *size) {
                i += 2;
                code =
                    0x10000 + ((code & 0x3FF) << 10) + (utf16_unit(*data + i, big_endian) & 0x3FF);
            }
            put_utf8(storage, code);
        }
        *data = judge_text_string(storage);
        *size = storage->size;
    }
}

void judge_add_as_utf8(judge_text *text, const judge_text *bytes) {
    for (size_t at = 0; at < bytes->size;) {
        const char *character = bytes->data + at;
        bool printable = false;
        size_t length = *character ? i18n_character(character, &printable) : 1;
        if (printable || (*character && (unsigned char)*character < 0x80)) {
            judge_text_add(text, character, length);
        } else {
            put_utf8(text, 0xFFFD);
        }
        at += length;
    }
}
