#include "io/json_in.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

enum { FORMAT = 1 };

static const double LARGEST_EXACT_REAL = 9007199254740992.0;

static lightsout_status syntax_error(const json_error_t *fault, lightsout_error *error) {
    size_t line = fault->line > 0 ? (size_t)fault->line : 0;
    size_t column = fault->column > 0 ? (size_t)fault->column : 0;
    switch (json_error_code(fault)) {
    case json_error_out_of_memory:
        return io_out_of_memory(error);
    case json_error_end_of_input_expected:
        return IO_FAIL_AT(error, line, 0,
                          "more follows the JSON object; give --each if there is one a line");
    default:
        return IO_FAIL_AT(error, line, column, "this is not valid JSON: %s", fault->text);
    }
}

lightsout_status io_json_parse(io_json_document *document) {
    json_error_t fault;
    errno = 0;
    document->root = json_loadb(document->text, document->size, JSON_REJECT_DUPLICATES, &fault);
    if (!document->root) {
        /* Jansson often reports a failed allocation as a fault of syntax. */
        return errno == ENOMEM ? io_out_of_memory(document->error)
                               : syntax_error(&fault, document->error);
    }
    if (!json_is_object(document->root)) {
        return IO_FAIL_AT(document->error, 1, 0,
                          "this JSON is a list, not an object; for several, put one object on each "
                          "line and give --each");
    }
    uint64_t format = FORMAT;
    IO_CHECK(io_json_number(document, "format", 1, INT64_MAX, &format));
    if (format > FORMAT) {
        return IO_FAIL_ON_KEY(document, "format",
                              "format %llu needs a later lightsout; this one reads format %d",
                              (unsigned long long)format, FORMAT);
    }
    return LIGHTSOUT_OK;
}

const char *io_json_skip_space(const char *at, const char *end) {
    while (at < end && isspace((unsigned char)*at)) {
        at++;
    }
    return at;
}

const char *io_json_find(const io_json_document *document, const char *key) {
    const char *end = document->text + document->size;
    size_t length = strlen(key);
    for (const char *at = document->text; (at = memchr(at, '"', (size_t)(end - at)));) {
        at++;
        if ((size_t)(end - at) > length && memcmp(at, key, length) == 0 && at[length] == '"') {
            const char *colon = io_json_skip_space(at + length + 1, end);
            if (colon < end && *colon == ':') {
                return io_json_skip_space(colon + 1, end);
            }
        }
    }
    return NULL;
}

size_t io_json_line(const io_json_document *document, const char *key) {
    const char *value = io_json_find(document, key);
    size_t line = value != NULL;
    for (const char *at = document->text; value && at < value; at++) {
        line += *at == '\n';
    }
    return line;
}

bool io_json_is_whole(const json_t *value, uint64_t min, uint64_t max, uint64_t *number) {
    json_int_t whole = json_is_integer(value) ? json_integer_value(value) : -1;
    double real = json_is_real(value) ? json_real_value(value) : -1;
    if (real >= 0 && real <= LARGEST_EXACT_REAL && real == (double)(json_int_t)real) {
        whole = (json_int_t)real;
    }
    if (whole < 0 || (uint64_t)whole < min || (uint64_t)whole > max) {
        return false;
    }
    *number = (uint64_t)whole;
    return true;
}

lightsout_status io_json_number(const io_json_document *document, const char *key, uint64_t min,
                                uint64_t max, uint64_t *number) {
    const json_t *value = json_object_get(document->root, key);
    if (value && !io_json_is_whole(value, min, max, number)) {
        return IO_FAIL_ON_KEY(document, key, "\"%s\" must be a whole number from %llu to %llu", key,
                              (unsigned long long)min, (unsigned long long)max);
    }
    return LIGHTSOUT_OK;
}

static void skip_blank_lines(io_json_lines *lines) {
    for (; lines->at < lines->end && isspace((unsigned char)*lines->at); lines->at++) {
        lines->lines_before += *lines->at == '\n';
    }
}

/* Objects here hold no objects, so braces at the ends of lines part them, even broken ones. */
bool io_json_next(io_json_lines *lines, io_json_lines *object) {
    skip_blank_lines(lines);
    *object = *lines;
    while (lines->at < lines->end) {
        const char *newline = memchr(lines->at, '\n', (size_t)(lines->end - lines->at));
        object->end = lines->at = newline ? newline : lines->end;
        while (isspace((unsigned char)object->end[-1])) {
            object->end--;
        }
        skip_blank_lines(lines);
        if (*object->at != '{' || object->end[-1] == '}' ||
            (lines->at < lines->end && *lines->at == '{')) {
            break;
        }
    }
    return object->at < object->end;
}

void io_json_relocate(const io_json_lines *object, lightsout_error *error) {
    size_t line = lightsout_error_line(error);
    lightsout_error_set(error, object->lines_before + (line ? line : 1),
                        lightsout_error_column(error), lightsout_error_message(error));
}
