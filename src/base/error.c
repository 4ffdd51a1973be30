#include "base/error.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_CAPACITY = 1024, MAX_REMEDIES = 6, VALUE_CAPACITY = 48 };

typedef struct {
    const char *option;
    char value[VALUE_CAPACITY]; /* empty where the user must choose */
} remedy;

struct lightsout_error {
    lightsout_translate_fn translate;
    void *user;
    size_t line;
    size_t column;
    char message[MESSAGE_CAPACITY];
    remedy remedies[MAX_REMEDIES];
    size_t remedy_count;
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
    /* Setting the error's own message again only moves the place. */
    if (message != error->message) {
        error->remedy_count = 0;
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

const char *lightsout_error_remedy(const lightsout_error *error, size_t index, const char **value) {
    const remedy *found = error && index < error->remedy_count ? &error->remedies[index] : NULL;
    if (value) {
        *value = found && found->value[0] ? found->value : NULL;
    }
    return found ? found->option : NULL;
}

void lo_suggest(lightsout_error *error, const char *option, const char *value) {
    if (error && error->remedy_count < MAX_REMEDIES) {
        remedy *added = &error->remedies[error->remedy_count++];
        added->option = option;
        snprintf(added->value, VALUE_CAPACITY, "%s",
                 value && strlen(value) < VALUE_CAPACITY ? value : "");
    }
}

const char *lo_translate(const lightsout_error *error, const char *english) {
    const char *translated =
        error && error->translate ? error->translate(error->user, english) : NULL;
    return translated ? translated : english;
}

__attribute__((format(printf, 4, 0))) static void describe(lightsout_error *error, size_t line,
                                                           size_t column, const char *format,
                                                           va_list arguments) {
    char message[MESSAGE_CAPACITY + 1];
    if (error) {
        vsnprintf(message, sizeof message, lo_translate(error, format), arguments);
        lightsout_error_set(error, line, column, message);
    }
}

void lo_describe(lightsout_error *error, size_t line, size_t column, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(error, line, column, format, arguments);
    va_end(arguments);
}

void lo_reword(lightsout_error *error, size_t line, size_t column, const char *format, ...) {
    if (error) {
        size_t kept = error->remedy_count;
        va_list arguments;
        va_start(arguments, format);
        describe(error, line, column, format, arguments);
        va_end(arguments);
        error->remedy_count = kept;
    }
}
