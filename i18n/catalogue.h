/* Made from the .po files by cmake/catalogue.cmake: "\0english\0korean", again and again. */
#ifndef I18N_CATALOGUE_H
#define I18N_CATALOGUE_H

#include <stddef.h>

extern const char i18n_korean[];
extern const size_t i18n_korean_size;

#endif
