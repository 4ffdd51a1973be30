/* JSON output: one object a line. */
#ifndef IO_JSON_OUT_H
#define IO_JSON_OUT_H

#include "io/map.h"

#include <jansson.h>

/* Writes `object` and releases it. False where it is NULL, as when Jansson ran out of memory.
 * Write errors stay on the stream. */
bool io_write_json(FILE *stream, json_t *object);
/* The same, with the map as one more field. It is streamed: a Jansson value costs 40 bytes. */
bool io_write_json_with_map(FILE *stream, json_t *object, const io_map *map);

#endif
