/* What forums, web pages and printouts put around text, and which is no part of it. */
#ifndef LO_FORMAT_TEXT_MARKUP_H
#define LO_FORMAT_TEXT_MARKUP_H

#include "format/text/text.h"

/* Stands for an empty checkbox or field. Valid UTF-8 never has this byte. */
enum { LO_BLANK_BYTE = 0xFA };

/* Takes out quote marks, tags, block comments and the boxes around cells, and redraws box lines in
 * ASCII. Markup that starts with a character of `spared` stays. Where anything changes, `text`
 * becomes a copy that replaces `storage`. `dropped` is set if more than comments and lines went. */
lightsout_status lo_strip_markup(lo_text *text, const char *spared, char **storage, bool *dropped,
                                 lightsout_error *error);

#endif
