/* JSON, through Jansson.
 *
 * A Jansson value costs 40 bytes, so Jansson does not see long lists of plain numbers. Each is
 * replaced by a string that holds a NUL and the list's offset, and is read from the text when that
 * string comes up. If the shortened text is refused, Jansson gets the whole, and words the fault.
 */
#include "io/files/decoders.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONG_LIST = 40, MOST_DIGITS = 9 }; /* a long list is longer than its replacement */

static const char *skip_space(const char *at, const char *end) {
    while (at < end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) {
        at++;
    }
    return at;
}

static void put(lightsout_sink *sink, lightsout_token token, double number) {
    lightsout_put_value(sink, token, NULL, 0, number, 0);
}

/* Returns the place after a list of plain numbers, or NULL. The numbers go to `sink`, if any. */
static const char *scan_list(const char *at, const char *end, lightsout_sink *sink) {
    const char *start = at;
    for (char expected = '['; at < end && *at == expected; expected = ',') {
        const char *digits = at = skip_space(at + 1, end);
        unsigned value = 0;
        for (; at < end && *at >= '0' && *at <= '9' && at < digits + MOST_DIGITS; at++) {
            value = 10 * value + (unsigned)(*at - '0');
        }
        if (at == digits || (*digits == '0' && at > digits + 1)) {
            return NULL;
        }
        if (sink) {
            put(sink, LIGHTSOUT_TOKEN_NUMBER, value);
        }
        at = skip_space(at, end);
    }
    return at > start && at < end && *at == ']' ? at + 1 : NULL;
}

/* A replacement inside a string leaves a backslash outside it, which Jansson refuses. */
static json_t *load_shortened(const char *text, size_t size) {
    const char *end = text + size;
    char *copy = malloc(size + 1);
    size_t used = 0;
    for (const char *at = text; copy && at < end;) {
        if (*at == '\\' && end - at >= 6 && memcmp(at, "\\u0000", 6) == 0) {
            used = 0; /* it would pass for a replacement */
            break;
        }
        copy[used++] = *at;
        const char *list = *at++ == ':' ? skip_space(at, end) : NULL;
        const char *after = list ? scan_list(list, end, NULL) : NULL;
        if (after && after - list >= LONG_LIST) {
            used +=
                (size_t)snprintf(copy + used, LONG_LIST, "\"\\u0000%zu\"", (size_t)(list - text));
            at = after;
        }
    }
    json_t *root =
        used ? json_loadb(copy, used, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, NULL) : NULL;
    free(copy);
    return root;
}

/* Jansson limits the depth. The sink keeps the first failure. */
// NOLINTNEXTLINE(misc-no-recursion)
static void put_value(json_t *value, const char *text, const char *end, lightsout_sink *sink) {
    const char *string = json_string_value(value);
    json_int_t integer = json_integer_value(value);
    if (json_is_object(value)) {
        put(sink, LIGHTSOUT_TOKEN_OBJECT, 0);
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
            const char *key = json_object_iter_key(at);
            lightsout_put_value(sink, LIGHTSOUT_TOKEN_KEY, key, strlen(key), 0, 0);
            put_value(json_object_iter_value(at), text, end, sink);
        }
        put(sink, LIGHTSOUT_TOKEN_END, 0);
    } else if (json_is_array(value) || (string && !*string && json_string_length(value) > 0)) {
        put(sink, LIGHTSOUT_TOKEN_LIST, 0);
        if (string) {
            scan_list(text + strtoull(string + 1, NULL, 10), end, sink);
        }
        for (size_t i = 0; i < json_array_size(value); i++) {
            put_value(json_array_get(value, i), text, end, sink);
        }
        put(sink, LIGHTSOUT_TOKEN_END, 0);
    } else if (string) {
        lightsout_put_value(sink, LIGHTSOUT_TOKEN_STRING, string, json_string_length(value), 0, 0);
    } else if (integer > INT32_MAX || integer < INT32_MIN) {
        char digits[24];
        int length = snprintf(digits, sizeof digits, "%lld", (long long)integer);
        lightsout_put_value(sink, LIGHTSOUT_TOKEN_NUMBER, digits, (size_t)length, 0, 0);
    } else if (json_is_number(value)) {
        put(sink, LIGHTSOUT_TOKEN_NUMBER, json_number_value(value));
    } else {
        lightsout_token truth = json_is_true(value) ? LIGHTSOUT_TOKEN_TRUE : LIGHTSOUT_TOKEN_FALSE;
        put(sink, json_is_null(value) ? LIGHTSOUT_TOKEN_NULL : truth, 0);
    }
}

lightsout_status io_decode_json(const char *text, size_t size, lightsout_sink *sink,
                                lightsout_error *error) {
    json_error_t fault;
    json_t *root = load_shortened(text, size);
    errno = 0;
    root = root ? root : json_loadb(text, size, JSON_REJECT_DUPLICATES, &fault);
    if (root) {
        put_value(root, text, text + size, sink);
        json_decref(root);
        return LIGHTSOUT_OK;
    }
    /* Jansson often reports a failed allocation as a fault of syntax. */
    if (errno == ENOMEM || json_error_code(&fault) == json_error_out_of_memory) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lightsout_error_set(error, fault.line > 0 ? (size_t)fault.line : 0,
                        fault.column > 0 ? (size_t)fault.column : 0, fault.text);
    return LIGHTSOUT_ERROR_INPUT;
}
