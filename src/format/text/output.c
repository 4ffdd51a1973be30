#include "format/text/output.h"

enum { MOST_DIGITS = 20 };

void lo_begin_output(lo_output *out, lightsout_write_fn write, void *user) {
    out->write = write;
    out->user = user;
    out->failed = false;
    out->used = 0;
}

void lo_flush_output(lo_output *out) {
    out->failed = out->failed || !out->write(out->user, out->buffer, out->used);
    out->used = 0;
}

lightsout_status lo_end_output(lo_output *out, lightsout_error *error) {
    lo_flush_output(out);
    return out->failed ? LO_FAIL(error, LIGHTSOUT_ERROR_IO, "the text could not be written")
                       : LIGHTSOUT_OK;
}

void lo_put(lo_output *out, const char *text) {
    while (*text) {
        lo_put_byte(out, *text++);
    }
}

void lo_put_number(lo_output *out, const char *before, uint64_t number) {
    char digits[MOST_DIGITS];
    size_t count = 0;
    lo_put(out, before);
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    while (count > 0) {
        lo_put_byte(out, digits[--count]);
    }
}

void lo_put_signed(lo_output *out, const char *before, int64_t number) {
    lo_put(out, before);
    lo_put_number(out, number < 0 ? "-" : "", number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}
