/* JSON objects whose faults are reported with their lines. */
#ifndef IO_JSON_IN_H
#define IO_JSON_IN_H

#include "io/failure.h"

#include <jansson.h>

#define IO_FAIL_ON_KEY(document, key, ...)                                                         \
    IO_FAIL_AT((document)->error, io_json_line(document, key), 0, __VA_ARGS__)

/* Set all but `root`, then parse. Release `root` with json_decref. */
typedef struct {
    const char *text;
    size_t size;
    lightsout_error *error;
    json_t *root;
} io_json_document;

/* Takes one object, with no key twice and no later "format". */
lightsout_status io_json_parse(io_json_document *document);
const char *io_json_skip_space(const char *at, const char *end);
/* Where the value of `key` starts in the text, or NULL. */
const char *io_json_find(const io_json_document *document, const char *key);
size_t io_json_line(const io_json_document *document, const char *key);
bool io_json_is_whole(const json_t *value, uint64_t min, uint64_t max, uint64_t *number);
/* Leaves `number` alone where the key is missing. */
lightsout_status io_json_number(const io_json_document *document, const char *key, uint64_t min,
                                uint64_t max, uint64_t *number);

/* Text with an object on each line, or on several lines each. */
typedef struct {
    const char *at;
    const char *end;
    size_t lines_before; /* `at` */
} io_json_lines;

/* Takes the text of the next object. False at the end. */
bool io_json_next(io_json_lines *lines, io_json_lines *object);
/* Makes an error's line count from the start of the file that holds `object`. */
void io_json_relocate(const io_json_lines *object, lightsout_error *error);

#endif
