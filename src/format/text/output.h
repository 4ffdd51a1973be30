/* Text on its way to the caller's write function, in large pieces. */
#ifndef LO_FORMAT_TEXT_OUTPUT_H
#define LO_FORMAT_TEXT_OUTPUT_H

#include "base/error.h"

enum { LO_OUTPUT_BUFFER = 4096 };

typedef struct {
    lightsout_write_fn write;
    void *user;
    bool failed;
    size_t used;
    char buffer[LO_OUTPUT_BUFFER];
} lo_output;

void lo_begin_output(lo_output *out, lightsout_write_fn write, void *user);
void lo_flush_output(lo_output *out);
/* Writes what is left, and fails if any piece could not be written. */
lightsout_status lo_end_output(lo_output *out, lightsout_error *error);

static inline void lo_put_byte(lo_output *out, char byte) {
    if (out->used == LO_OUTPUT_BUFFER) {
        lo_flush_output(out);
    }
    out->buffer[out->used++] = byte;
}

void lo_put(lo_output *out, const char *text);
void lo_put_number(lo_output *out, const char *before, uint64_t number);
void lo_put_signed(lo_output *out, const char *before, int64_t number);

#endif
