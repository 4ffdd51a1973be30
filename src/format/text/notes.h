/* One line that tells what a reader read, passed over or guessed. */
#ifndef LO_FORMAT_TEXT_NOTES_H
#define LO_FORMAT_TEXT_NOTES_H

#include "base/error.h"

enum { LO_NOTE_CAPACITY = 640 };

typedef struct {
    char text[LO_NOTE_CAPACITY]; /* empty where there is nothing to tell */
} lo_notes;

/* Adds a clause, in the language of `error`. `notes` may be NULL. */
void lo_note(lo_notes *notes, const lightsout_error *error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
