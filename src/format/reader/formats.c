#include "format/reader/formats.h"

#include "format/reader/boards.h"
#include "format/reader/packs.h"
#include "format/reader/pictures.h"
#include "format/reader/reader.h"
#include "format/reader/records.h"
#include "format/reader/wired.h"

#include <string.h>

#define LISTED(constant, name, recognise, next) ", " name
#define ENTRY(constant, name, recognise, next) {name, recognise, next},

static const struct {
    const char *name;
    lo_recognise_fn *recognise;
    lo_next_fn *next;
} FORMATS[LO_FORMAT_COUNT] = {{NULL, NULL, lo_next_from_board}, LO_FORMATS(ENTRY)};

const char *lo_format_name(lo_format format) {
    return FORMATS[format].name;
}

lightsout_status lo_find_format(const char *name, lo_format *format, lightsout_error *error) {
    lo_format found = name ? LO_FORMAT_TEXT : LO_FORMAT_NONE;
    while (name && found < LO_FORMAT_COUNT && strcmp(name, FORMATS[found].name) != 0) {
        found++;
    }
    if (found == LO_FORMAT_COUNT) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "unknown format '%s'; use one of %s", name,
                       &LO_FORMATS(LISTED)[2]);
    }
    *format = found;
    return LIGHTSOUT_OK;
}

lo_format lo_detect(const lightsout_reader *reader) {
    for (lo_format format = LO_FORMAT_TEXT; format < LO_FORMAT_COUNT; format++) {
        if (FORMATS[format].recognise && FORMATS[format].recognise(reader)) {
            return format;
        }
    }
    return LO_FORMAT_TEXT;
}

lightsout_status lo_next_puzzle(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                lightsout_error *error) {
    return FORMATS[reader->format].next(reader, puzzle, error);
}
