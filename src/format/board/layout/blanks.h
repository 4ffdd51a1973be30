/* Boards in which a cell that is off is left blank. */
#ifndef LO_FORMAT_BOARD_LAYOUT_BLANKS_H
#define LO_FORMAT_BOARD_LAYOUT_BLANKS_H

#include "format/board/layout/transcript.h"

/* Where the block is a table with empty fields, transcribes it and sets `blank_fields`. In a pack,
 * where an empty row may part two boards, that takes an expected size. */
lightsout_status lo_transcribe_sheet(lo_block *block, bool in_pack, lo_transcript *transcript,
                                     lightsout_error *error);
/* Fails where the blanks at the start of rows could be cells. */
lightsout_status lo_check_indents(const lo_block *block, lightsout_error *error);

#endif
