#include "format/reader/formats.h"

#include <string.h>

#define LISTED(constant, name) ", " name
#define NAME(constant, name) name,

static const char *const NAMES[LO_FORMAT_COUNT] = {NULL, LO_FORMATS(NAME)};

const char *lo_format_name(lo_format format) {
    return NAMES[format];
}

lightsout_status lo_find_format(const char *name, lo_format *format, lightsout_error *error) {
    lo_format found = name ? LO_FORMAT_TEXT : LO_FORMAT_NONE;
    while (name && found < LO_FORMAT_COUNT && strcmp(name, NAMES[found]) != 0) {
        found++;
    }
    if (found == LO_FORMAT_COUNT) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "unknown format '%s'; use one of %s", name,
                       &LO_FORMATS(LISTED)[2]);
    }
    *format = found;
    return LIGHTSOUT_OK;
}
