#include "base/error.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_CAPACITY = 1024 };

struct lightsout_error {
    lightsout_translate_fn translate;
    void *user;
    size_t line;
    size_t column;
    char message[MESSAGE_CAPACITY];
};

lightsout_error *lightsout_error_new(void) {
    return lo_alloc(1, sizeof(lightsout_error));
}

void lightsout_error_free(lightsout_error *error) {
    lo_free(error);
}

void lightsout_error_set_translator(lightsout_error *error, lightsout_translate_fn translate,
                                    void *user) {
    if (error) {
        error->translate = translate;
        error->user = user;
    }
}

void lightsout_error_set(lightsout_error *error, size_t line, size_t column, const char *message) {
    if (!error) {
        return;
    }
    size_t length = strlen(message);
    if (length >= MESSAGE_CAPACITY) {
        /* Cut between characters, so that the message stays valid UTF-8. */
        length = MESSAGE_CAPACITY - 1;
        while (length > 0 && ((unsigned char)message[length] & 0xC0) == 0x80) {
            length--;
        }
    }
    memmove(error->message, message, length);
    error->message[length] = '\0';
    error->line = line;
    error->column = column;
}

const char *lightsout_error_message(const lightsout_error *error) {
    return error ? error->message : "";
}

size_t lightsout_error_line(const lightsout_error *error) {
    return error ? error->line : 0;
}

size_t lightsout_error_column(const lightsout_error *error) {
    return error ? error->column : 0;
}

const char *lo_translate(const lightsout_error *error, const char *english) {
    const char *translated =
        error && error->translate ? error->translate(error->user, english) : NULL;
    return translated ? translated : english;
}

void lo_describe(lightsout_error *error, size_t line, size_t column, const char *format, ...) {
    if (!error) {
        return;
    }
    char message[MESSAGE_CAPACITY + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, lo_translate(error, format), arguments);
    va_end(arguments);
    lightsout_error_set(error, line, column, message);
}
