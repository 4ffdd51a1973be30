/* Telling pictures and JSON by how they begin. */
#ifndef LO_FORMAT_READER_DETECT_H
#define LO_FORMAT_READER_DETECT_H

#include "format/reader/formats.h"

/* This one looks at bytes that have not been decoded. */
bool lo_is_binary_pbm(lo_text data);
bool lo_is_pbm(lo_text text);
bool lo_is_json(lo_text text);

#endif
