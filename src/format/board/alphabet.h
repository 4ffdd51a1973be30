/* The ways to write one cell: a digit, a mark, a word, a picture or a state's label. */
#ifndef LO_FORMAT_BOARD_ALPHABET_H
#define LO_FORMAT_BOARD_ALPHABET_H

#include "format/board/board.h"

typedef struct {
    unsigned states;
    const char *const *labels;
    unsigned on_class;
    uint32_t on;      /* in lower case, or 0 */
    uint32_t partner; /* the foreign symbol that goes with `on`, or 0 */
    unsigned rulers;  /* the classes of marks that only draw lines in this text */
} lo_alphabet;

typedef struct {
    unsigned symbol; /* its class */
    unsigned value;  /* of a digit or a label */
    enum { LO_AS_ITSELF, LO_AS_LABEL, LO_AS_WORD, LO_AS_PICTURE, LO_AS_CHOSEN } form;
} lo_cell;

/* Leaves `rulers` 0. */
lo_alphabet lo_alphabet_of(lo_text text, const lo_board_rules *rules);
/* Takes a cell, or nothing. `first` says that a word may start here. */
bool lo_take_cell(const lo_alphabet *alphabet, lo_text *text, bool first, lo_cell *cell);
/* Whether `text` has only cells and what stands between them. */
bool lo_is_all_cells(lo_text text, const lo_board_rules *rules);
/* The same, with two states and perhaps a symbol that means lit. */
bool lo_has_only_cells(lo_text text, uint32_t on);

#endif
