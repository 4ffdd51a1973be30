#include "cli/common/messages.h"

#include "cli/common/progress.h"
#include "i18n/utf8.h"
#include "io/file.h"
#include "io/json_out.h"

#include <stdarg.h>
#include <string.h>

enum { MESSAGE_SIZE = 2048 };

/* A control character in a name or a file could otherwise drive the terminal. */
static void print_harmless(FILE *stream, const char *text) {
    while (*text) {
        bool printable = false;
        size_t length = i18n_character(text, &printable);
        if (printable) {
            fwrite(text, 1, length, stream);
        } else {
            fputc('?', stream);
        }
        text += length;
    }
}

void cli_print_text(const char *text) {
    print_harmless(stdout, text);
}

int cli_fail(const char *format, ...) {
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    cli_progress_clear();
    fflush(stdout);
    fputs("lightsout: ", stderr);
    print_harmless(stderr, message);
    fputc('\n', stderr);
    fflush(stderr);
    return CLI_FAILED;
}

__attribute__((format(printf, 2, 3))) static void append(char *message, const char *format, ...) {
    size_t used = strlen(message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, MESSAGE_SIZE - used, format, arguments);
    va_end(arguments);
}

/* Turns each `option` in the message into its flag, which is just as long. */
static bool spell_as_flag(char *message, const char *option) {
    char quoted[64];
    size_t length = (size_t)snprintf(quoted, sizeof quoted, "`%s`", option);
    bool found = false;
    for (char *at = strstr(message, quoted); at; at = strstr(at, quoted)) {
        memset(at, '-', 2);
        memcpy(at + 2, option, length - 2);
        found = true;
    }
    return found;
}

const char *cli_puzzle_option_field(const char *option, const char *field) {
    for (size_t row = 0; lightsout_table("options", row, "name"); row++) {
        if (strcmp(option, lightsout_table("options", row, "name")) == 0) {
            return lightsout_table("options", row, field);
        }
    }
    return NULL;
}

static void append_flag(char *flags, const char *option, const char *value) {
    append(flags, "%s--%s", *flags ? _(" or ") : "", option);
    if (value && cli_puzzle_option_field(option, "value")) {
        bool bare = !value[strspn(value, "abcdefghijklmnopqrstuvwxyzOX0123456789/.-")];
        append(flags, bare ? " %s" : " '%s'", value);
    }
}

/* The one place where the library's remedies become flags and commands. */
static void word_error(const lightsout_error *error, char *message) {
    char flags[MESSAGE_SIZE] = "";
    const char *problem = NULL;
    const char *option = NULL;
    const char *value = NULL;
    append(message, "%s", lightsout_error_message(error));
    for (size_t i = 0; (option = lightsout_error_remedy(error, i, &value)); i++) {
        if (strcmp(option, "problem") == 0) {
            problem = value;
        } else if (!spell_as_flag(message, option) || value) {
            append_flag(flags, option, value);
        }
    }
    if (*flags) {
        append(message, _("; try %s"), flags);
    }
    if (problem) {
        append(message, _("; if this is contest input, use `judge solve %s`"), problem);
    }
}

int cli_fail_with(const char *path, const lightsout_error *error) {
    char message[MESSAGE_SIZE] = "";
    word_error(error, message);
    size_t line = lightsout_error_line(error);
    size_t column = lightsout_error_column(error);
    if (!path && line == 0) {
        return cli_fail("%s", message);
    }
    const char *file = io_is_standard_input(path) ? _("standard input") : path;
    if (line == 0) {
        return cli_fail("%s: %s", file, message);
    }
    return column == 0 ? cli_fail(_("%s: line %zu: %s"), file, line, message)
                       : cli_fail(_("%s: line %zu, column %zu: %s"), file, line, column, message);
}

void cli_tell(const char *path, size_t level, const char *note) {
    char message[MESSAGE_SIZE] = "";
    if (path) {
        append(message, "%s: ", io_is_standard_input(path) ? _("standard input") : path);
    }
    if (level) {
        append(message, _("level %zu: "), level);
    }
    char *words = strchr(message, '\0');
    append(message, "%s", note);
    for (size_t row = 0; lightsout_table("options", row, "name"); row++) {
        spell_as_flag(words, lightsout_table("options", row, "name"));
    }
    cli_fail("%s", message);
}

int cli_fail_on_level(size_t level, const lightsout_error *error) {
    char message[MESSAGE_SIZE] = "";
    word_error(error, message);
    return level ? cli_fail(_("level %zu: %s"), level, message) : cli_fail("%s", message);
}

int cli_out_of_memory(void) {
    return cli_fail("%s", _("out of memory"));
}

int cli_print_json(json_t *object, int code) {
    return io_write_json(stdout, object) ? code : cli_out_of_memory();
}
