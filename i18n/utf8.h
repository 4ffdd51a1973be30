/* UTF-8 without the C locale functions, which depend on the locales that are installed. */
#ifndef I18N_UTF8_H
#define I18N_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The bytes in the first character of non-empty `text`. `printable` is false for a control
 * character or a direction mark, and for a byte that is not UTF-8. */
size_t i18n_character(const char *text, bool *printable);
/* The same, with its code point, or 0 for such a byte. */
size_t i18n_decode(const char *text, uint32_t *code);

#endif
