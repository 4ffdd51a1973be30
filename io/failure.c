#include "io/failure.h"

#include "i18n/translate.h"

#include <stdarg.h>
#include <stdio.h>

void io_describe(lightsout_error *error, size_t line, size_t column, const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, i18n_translate(format), arguments);
    va_end(arguments);
    lightsout_error_set(error, line, column, message);
}
