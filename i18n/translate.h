/* The command's languages. The build compiles the .po files in, so no locale need be installed. */
#ifndef I18N_TRANSLATE_H
#define I18N_TRANSLATE_H

#include <stdbool.h>
#include <stddef.h>

#define _(text) i18n_translate(text)
#define N_(text) text
#define P_(one, many, count) i18n_plural(one, many, count)

/* "en" or "ko"; false for any other. Without this call, the locale variables decide. */
bool i18n_set_language(const char *code);
/* What stands for those variables where none is set, as on Windows; or NULL. */
void i18n_set_system_locale(const char *locale);
const char *i18n_translate(const char *english) __attribute__((format_arg(1)));
const char *i18n_plural(const char *one, const char *many, unsigned long long count)
    __attribute__((format_arg(1), format_arg(2)));
/* A lightsout_translate_fn. */
const char *i18n_library_translator(void *user, const char *english);
/* The same, into Korean whatever the language is. */
const char *i18n_korean_translator(void *user, const char *english);
/* The terminal columns that UTF-8 text takes, whatever the locale. */
size_t i18n_width(const char *text);

#endif
