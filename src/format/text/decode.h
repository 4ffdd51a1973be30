/* From bytes as people save them to plain UTF-8. */
#ifndef LO_FORMAT_TEXT_DECODE_H
#define LO_FORMAT_TEXT_DECODE_H

#include "format/text/text.h"

enum { LO_REPLACEMENT = 0xFFFD, LO_CHARACTER_SIZE = 12 };

/* Gives valid UTF-8 with no byte order mark, no lone CR, no code fence, and ASCII in place of its
 * lookalikes (but not in the strings of a JSON object). `storage` is NULL where `data` could be
 * used as it is; else free it. */
lightsout_status lo_decode(const void *data, size_t size, lo_text *text, char **storage,
                           lightsout_error *error);
/* Takes one character of UTF-8. A stray byte is LO_REPLACEMENT, or a no-break space for 0xA0. */
uint32_t lo_take_character(lo_text *text);
/* The next character as a message can show it. Returns `shown`. */
const char *lo_show_character(lo_text text, char shown[LO_CHARACTER_SIZE]);

#endif
