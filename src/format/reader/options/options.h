/* The puzzle options: checked as they are set, and kept for each puzzle. */
#ifndef LO_FORMAT_READER_OPTIONS_H
#define LO_FORMAT_READER_OPTIONS_H

#include "format/reader/state.h"

const lo_table_row *lo_option_entry(size_t row);
const char *lo_option_name(lo_text_option option);
/* LO_TEXT_OPTIONS where that option is not kept as text. */
lo_text_option lo_find_text_option(const char *name);
void lo_options_release(lo_options *options);
/* The states and size that the options or their preset give, for a board of start states. */
lo_board_rules lo_start_rules(const lo_options *options);
/* With no board, lights start at 1 where the target is all off, and else at 0. */
unsigned lo_default_start(const lo_options *options);

/* The option's text, or its preset's, or NULL. */
const char *lo_option_text(const lo_options *options, lo_text_option option);
/* The states and labels that the options or their preset give. It owns nothing. */
lo_dials lo_given_dials(const lo_options *options);

#endif
