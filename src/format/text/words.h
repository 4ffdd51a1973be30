/* Words within a line: cutting them out, and comparing them. */
#ifndef LO_FORMAT_TEXT_WORDS_H
#define LO_FORMAT_TEXT_WORDS_H

#include "format/text/text.h"

/* For "%.*s": the start of a text, no longer than a message has room for. */
#define LO_SHOWN(text) lo_shown_length(text), (text).at
int lo_shown_length(lo_text text);

/* Whether a character would steer a terminal, or the direction of text, and show nothing. */
static inline bool lo_is_control(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0x61C || code == 0x200E ||
           code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

/* A C string, which is on no line. */
lo_text lo_text_from(const char *string);
lo_text lo_trim(lo_text text);
/* Without a pair of quotes around it, if it has one. */
lo_text lo_unquote(lo_text text);
bool lo_has_any(lo_text text, const char *characters);
/* Takes the trimmed text up to the next separator outside double quotes. Empty words are passed
 * over. False at the end. */
bool lo_next_word(lo_text *text, const char *separators, lo_text *word);

/* Whether all of `text` is that word: exactly, or in any letter case. */
bool lo_spells(lo_text text, const char *word);
bool lo_is_word(lo_text text, const char *word);
/* The same for any of `words`, which are in lower case with a blank between them. */
bool lo_is_one_of(lo_text text, const char *words);
/* As lo_is_word, but for one letter that is wrong, missing, added or swapped with the next. */
bool lo_is_nearly(lo_text text, const char *word);

#endif
