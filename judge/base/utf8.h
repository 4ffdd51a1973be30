/* Text as editors save it and as programs print it. */
#ifndef JUDGE_BASE_UTF8_H
#define JUDGE_BASE_UTF8_H

#include "judge/base/memory.h"

/* Drops a BOM. UTF-16 is converted to UTF-8 in `storage`, which the caller frees. */
void judge_decode(const char **data, size_t *size, judge_text *storage);
/* Adds any bytes as well-formed UTF-8 with no NUL: others become U+FFFD. */
void judge_add_as_utf8(judge_text *text, const judge_text *bytes);

#endif
