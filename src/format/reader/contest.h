/* Recognises the input of contest problems, to point their owners to the judge. */
#ifndef LO_FORMAT_READER_CONTEST_H
#define LO_FORMAT_READER_CONTEST_H

#include "format/text/text.h"

/* The ID of the problem whose input has this form, or NULL. */
const char *lo_contest_of(lo_text text);

#endif
