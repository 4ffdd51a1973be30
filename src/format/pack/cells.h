/* From a value of the tree to a board. */
#ifndef LO_FORMAT_PACK_CELLS_H
#define LO_FORMAT_PACK_CELLS_H

#include "format/board/board.h"
#include "format/pack/facts.h"
#include "format/text/notes.h"

typedef struct {
    unsigned states;
    uint32_t on;     /* the lit symbol, or 0 */
    unsigned pooled; /* the classes of the pack's symbols */
    lo_stated_size size;
    bool pairs;   /* it may be a list of coordinates */
    bool in_pack; /* so four cells are as likely a row as a square */
    bool is_target;
    lo_notes *notes; /* for guesses; or NULL */
} lo_cell_rules;

/* How many cells a value has. */
size_t lo_count_cells(lo_node node, unsigned states);
/* Release the board even after a failure. */
lightsout_status lo_board_of_node(lo_node node, const lo_cell_rules *rules, lo_board *board,
                                  lightsout_error *error);

#endif
