/* Complaints, JSON lines, and users' text on a terminal. */
#include "cli/common/solver.h"
#include "i18n/utf8.h"
#include "io/file.h"
#include "io/json_out.h"

#include <stdarg.h>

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
    return CLI_FAILED;
}

int cli_fail_with(const char *path, const lightsout_error *error) {
    const char *message = lightsout_error_message(error);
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

int cli_out_of_memory(void) {
    return cli_fail("%s", _("out of memory"));
}

int cli_print_json(json_t *object, int code) {
    return io_write_json(stdout, object) ? code : cli_out_of_memory();
}
