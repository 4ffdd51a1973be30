#include "format/json/write.h"

#include "format/json/document.h"
#include "format/text/decode.h"
#include "format/text/words.h"

#include <stdio.h>
#include <string.h>

bool lo_is_utf8(const char *text) {
    for (lo_text rest = lo_text_of(text, strlen(text)); rest.at < rest.end;) {
        const char *first = rest.at;
        if (lo_take_character(&rest) >= 0x80 && rest.at == first + 1) {
            return false;
        }
    }
    return true;
}

void lo_put_json_start(lo_output *out) {
    lo_put_number(out, "{\"format\": ", LO_JSON_FORMAT);
}

void lo_put_json_string(lo_output *out, const char *before, const char *text) {
    static const char SPECIAL[] = "\"\\\b\f\n\r\t";
    static const char ESCAPED[] = "\"\\bfnrt";
    lo_put(out, before);
    if (!text) {
        lo_put(out, "null");
        return;
    }
    lo_put_byte(out, '"');
    for (lo_text rest = lo_text_of(text, strlen(text)); rest.at < rest.end;) {
        const char *first = rest.at;
        const char *special = strchr(SPECIAL, *first);
        uint32_t code = lo_take_character(&rest);
        char form[16] = {0};
        if (special) {
            snprintf(form, sizeof form, "\\%c", ESCAPED[special - SPECIAL]);
        } else if (lo_is_control(code)) {
            snprintf(form, sizeof form, "\\u%04X", (unsigned)code);
        } else {
            memcpy(form, first, (size_t)(rest.at - first));
        }
        lo_put(out, form);
    }
    lo_put_byte(out, '"');
}

void lo_put_json_list(lo_output *out, const char *before, size_t length, const lo_vector *values,
                      const lo_vector *nulls) {
    lo_put(out, before);
    lo_put_byte(out, '[');
    for (size_t i = 0; i < length; i++) {
        if (i > 0) {
            lo_put_byte(out, ',');
        }
        unsigned value = values->words ? lo_vector_get(values, i) : 0;
        if (nulls && nulls->words && lo_vector_get(nulls, i)) {
            lo_put(out, "null");
        } else if (value < 10) {
            lo_put_byte(out, (char)('0' + value));
        } else {
            lo_put_number(out, "", value);
        }
    }
    lo_put_byte(out, ']');
}

void lo_put_json_size(lo_output *out, const lightsout_puzzle *puzzle) {
    if (puzzle->depth > 1) {
        lo_put_number(out, ", \"layers\": ", puzzle->depth);
    }
    lo_put_number(out, ", \"rows\": ", puzzle->rows / puzzle->depth);
    lo_put_number(out, ", \"cols\": ", puzzle->cols);
}
