#include "judge/base/memory.h"

#include "i18n/translate.h"
#include "io/file.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *block) {
    if (!block) {
        fprintf(stderr, "lightsout: %s\n", _("out of memory"));
        exit(2);
    }
    return block;
}

void *judge_zeroed(size_t count, size_t size) {
    return or_exit(calloc(judge_max(count, 1), size));
}

void *judge_resize(void *block, size_t count, size_t size) {
    return or_exit(count > SIZE_MAX / size ? NULL : realloc(block, judge_max(count, 1) * size));
}

void *judge_duplicate(const void *block, size_t size) {
    return block ? memcpy(judge_resize(NULL, size, 1), block, size) : NULL;
}

static char *format_list(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *string = or_exit(length < 0 ? NULL : malloc((size_t)length + 1));
    vsnprintf(string, (size_t)length + 1, format, arguments);
    return string;
}

char *judge_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = format_list(format, arguments);
    va_end(arguments);
    return string;
}

bool judge_same_letters(const char *left, const char *right, size_t size) {
    for (; size > 0 && tolower((unsigned char)*left) == tolower((unsigned char)*right); size--) {
        left++, right++;
    }
    return size == 0;
}

/* FNV-1a. */
uint64_t judge_hash(const char *string) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (; *string; string++) {
        hash = (hash ^ (unsigned char)*string) * UINT64_C(0x100000001B3);
    }
    return hash;
}

char *judge_text_extend(judge_text *text, size_t size) {
    if (!text->data || size >= text->capacity - text->size) {
        text->capacity = judge_max(2 * text->capacity, text->size + size + 64);
        text->data = judge_resize(text->data, text->capacity, 1);
    }
    char *added = text->data + text->size;
    text->size += size;
    added[size] = '\0';
    return added;
}

void judge_text_add(judge_text *text, const char *data, size_t size) {
    if (size > 0) {
        memcpy(judge_text_extend(text, size), data, size);
    }
}

bool judge_text_keep(void *text, const char *data, size_t size) {
    judge_text_add(text, data, size);
    return true;
}

void judge_text_put(judge_text *text, const char *string) {
    judge_text_add(text, string, strlen(string));
}

void judge_text_print(judge_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = format_list(format, arguments);
    va_end(arguments);
    judge_text_put(text, string);
    free(string);
}

const char *judge_text_string(const judge_text *text) {
    return text->data ? text->data : "";
}

bool judge_text_has_any(const judge_text *text, const char *const *parts) {
    while (*parts && !strstr(judge_text_string(text), *parts)) {
        parts++;
    }
    return *parts != NULL;
}

lightsout_status judge_text_save(const judge_text *text, const char *path, lightsout_error *error) {
    io_output output;
    lightsout_status status = io_output_open(&output, path, error);
    if (status == LIGHTSOUT_OK) {
        fwrite(judge_text_string(text), 1, text->size, output.stream);
        status = io_output_commit(&output, false, error);
    }
    return status;
}

void judge_text_free(judge_text *text) {
    free(text->data);
    *text = (judge_text){0};
}
