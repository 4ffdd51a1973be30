/* The puzzle options. */
#ifndef LO_FORMAT_READER_OPTIONS_H
#define LO_FORMAT_READER_OPTIONS_H

#include "format/reader/reader.h"

const lo_table_row *lo_option_entry(size_t row);
const char *lo_option_name(lo_text_option option);
/* LO_TEXT_OPTIONS where that option is not kept as text. */
lo_text_option lo_find_text_option(const char *name);

#endif
