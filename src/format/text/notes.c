#include "format/text/notes.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char ELLIPSIS[] = "...";

void lo_note(lo_notes *notes, const lightsout_error *error, const char *format, ...) {
    if (!notes) {
        return;
    }
    char clause[LO_NOTE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(clause, sizeof clause, lo_translate(error, format), arguments);
    va_end(arguments);
    size_t used = strlen(notes->text);
    size_t room = LO_NOTE_CAPACITY - used;
    if ((size_t)snprintf(notes->text + used, room, "%s%s", used ? "; " : "", clause) + 1 >= room) {
        /* Cut between characters, so that the note stays valid UTF-8. */
        size_t end = LO_NOTE_CAPACITY - sizeof ELLIPSIS;
        while (end > 0 && ((unsigned char)notes->text[end] & 0xC0) == 0x80) {
            end--;
        }
        memcpy(notes->text + end, ELLIPSIS, sizeof ELLIPSIS);
    }
}
