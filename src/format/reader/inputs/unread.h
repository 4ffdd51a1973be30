/* Files that people bring and that are not read, named for what they are. */
#ifndef LO_FORMAT_READER_INPUTS_UNREAD_H
#define LO_FORMAT_READER_INPUTS_UNREAD_H

#include "format/text/text.h"

/* Fails for such a file, whose bytes have not been decoded, and says what to do. */
lightsout_status lo_refuse_unread(lo_text data, lightsout_error *error);

#endif
