/* The note on a screenshot: what was read, and what is unsure. */
#ifndef LO_FORMAT_PICTURE_REPORT_H
#define LO_FORMAT_PICTURE_REPORT_H

#include "format/text/notes.h"
#include "screenshot/shot.h"

/* `states` is the puzzle's number, which may be more than were seen. */
void lo_report_shot(const lo_shot *shot, unsigned states, lo_notes *notes,
                    const lightsout_error *error);

#endif
