#include "judge/base/utf8.h"

#include "i18n/utf8.h"
#include "lightsout.h"

#include <string.h>

static bool starts_with(const char *data, size_t size, const char *prefix) {
    return size >= strlen(prefix) && memcmp(data, prefix, strlen(prefix)) == 0;
}

void judge_decode(const char **data, size_t *size, judge_text *storage) {
    if (starts_with(*data, *size, "\xEF\xBB\xBF")) {
        *data += 3;
        *size -= 3;
    } else if (*size % 2 == 0 &&
               (starts_with(*data, *size, "\xFE\xFF") || starts_with(*data, *size, "\xFF\xFE"))) {
        size_t length = lightsout_to_utf8(*data, *size, NULL);
        lightsout_to_utf8(*data, *size, judge_text_extend(storage, length));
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
            judge_text_put(text, "\xEF\xBF\xBD");
        }
        at += length;
    }
}
