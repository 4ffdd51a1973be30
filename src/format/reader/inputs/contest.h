/* Recognises the input of contest problems, so that a front end can name the problem. */
#ifndef LO_FORMAT_READER_INPUTS_CONTEST_H
#define LO_FORMAT_READER_INPUTS_CONTEST_H

#include "format/text/text.h"

/* The ID of the problem whose input has this form, or NULL. */
const char *lo_contest_of(lo_text text);

#endif
