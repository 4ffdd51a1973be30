/* JSON output: one object a line. */
#ifndef IO_JSON_OUT_H
#define IO_JSON_OUT_H

#include "lightsout.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* Writes `object` and releases it. False where it is NULL, as when Jansson ran out of memory.
 * Write errors stay on the stream. */
bool io_write_json(FILE *stream, json_t *object);
/* A lightsout_write_fn for a FILE. Write errors stay on the stream. */
bool io_write_text(void *stream, const char *text, size_t size);
/* For objects that are too big or too many for Jansson. Each writes a list of numbers. */
void io_write_bytes_json(FILE *stream, const uint8_t *values, size_t count);
/* With its key, as a member that follows another. */
void io_write_result_list(FILE *stream, const char *key, const lightsout_result *result,
                          lightsout_list list);

#endif
