/* The formats, and telling them apart by their contents. */
#ifndef LO_FORMAT_READER_DETECT_H
#define LO_FORMAT_READER_DETECT_H

#include "format/text/text.h"

typedef enum {
    LO_FORMAT_NONE,
    LO_FORMAT_TEXT,
    LO_FORMAT_JSON,
    LO_FORMAT_PBM,
    LO_FORMAT_PNG,
    LO_FORMAT_FLIP,
    LO_FORMAT_AOC,
    LO_FORMAT_EDGES,
    LO_FORMAT_DIMACS,
    LO_FORMAT_GRAPH6,
    LO_FORMAT_COUNT
} lo_format;

/* A NULL name is LO_FORMAT_NONE, and the other way round. */
lightsout_status lo_find_format(const char *name, lo_format *format, lightsout_error *error);
const char *lo_format_name(lo_format format);

/* These two look at bytes that have not been decoded. */
bool lo_is_png(lo_text data);
bool lo_is_binary_pbm(lo_text data);
bool lo_is_pbm(lo_text text);
/* `board_expected` rules out the graph formats that could pass for board text. */
lo_format lo_detect(lo_text text, unsigned states, bool board_expected);

#endif
