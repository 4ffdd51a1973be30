/* The pieces of a line of JSON. Each puts the text `before` first. */
#ifndef LO_FORMAT_JSON_WRITE_H
#define LO_FORMAT_JSON_WRITE_H

#include "format/text/output.h"
#include "model/puzzle.h"

bool lo_is_utf8(const char *text);
/* Opens the object, with its "format". */
void lo_put_json_start(lo_output *out);
/* NULL is null. */
void lo_put_json_string(lo_output *out, const char *before, const char *text);
/* A vector with no storage is all 0. `nulls` may be NULL. */
void lo_put_json_list(lo_output *out, const char *before, size_t length, const lo_vector *values,
                      const lo_vector *nulls);
/* The members that give the size of a grid or a layout. */
void lo_put_json_size(lo_output *out, const lightsout_puzzle *puzzle);

#endif
