/* Many boards in one text, parted by blank lines, dividers or titles. */
#ifndef LO_FORMAT_BOARD_PACK_H
#define LO_FORMAT_BOARD_PACK_H

#include "format/board/alphabet.h"

/* What is decided once for a whole pack. */
typedef struct {
    bool open;
    lo_alphabet alphabet;
    size_t row_spacing; /* the blank lines that part rows, not boards: 0 in most packs */
    bool pooled;
    unsigned marks; /* of all its boards, once pooled */
} lo_text_pack;

/* `text` loses its markup, and may become a copy that replaces `storage`. */
lightsout_status lo_open_pack(lo_text_pack *pack, lo_text *text, char **storage,
                              const lo_board_rules *rules, lightsout_error *error);
/* Takes the text of the next board, with its titles. False at the end. */
bool lo_next_level_text(const lo_text_pack *pack, lo_text *rest, const lo_board_rules *rules,
                        lo_text *level);
/* Reads the text of one board of the pack `whole`. Release the board even after a failure. */
lightsout_status lo_read_pack_level(lo_text_pack *pack, lo_text whole, lo_text level,
                                    const lo_board_rules *rules, lo_board *board,
                                    lightsout_error *error);

#endif
