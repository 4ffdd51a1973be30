/* A rectangle of cells, before it has any rules. */
#ifndef LO_FORMAT_BOARD_H
#define LO_FORMAT_BOARD_H

#include "base/vector.h"
#include "format/text/notes.h"
#include "format/text/text.h"

typedef struct {
    size_t rows;
    size_t cols;
    lo_vector values;
    lo_vector holes;   /* NULL words: none */
    lo_vector ignored; /* NULL words: none */
    unsigned marks;    /* the classes of its symbols that are not digits */
    size_t line;       /* of the first row */
    size_t last_line;
    char *name; /* from its title, in a pack; or NULL */
    uint64_t par;
    bool has_par;
} lo_board;

typedef struct {
    unsigned states;
    unsigned on;           /* the class of the lit symbol, or 0 */
    uint32_t on_character; /* that symbol, where it has no class of its own */
    unsigned pooled;       /* the marks of the file's other boards, which are decided together */
    unsigned hinted;       /* the marks of a related board, used only where this one is in doubt */
    size_t rows;           /* the expected size, or 0; used only where the text is ambiguous */
    size_t cols;
    bool is_target;            /* else '?' is an error */
    size_t layers;             /* the blocks that the rows may come in, or 0 */
    const char *const *labels; /* a name for each state, or NULL */
    lo_notes *notes;           /* or NULL */
} lo_board_rules;

/* Makes the values, all 0. */
lightsout_status lo_board_init(lo_board *board, size_t rows, size_t cols, unsigned states,
                               lightsout_error *error);
void lo_board_release(lo_board *board);

/* Adds the remedy of setting "size" to this. */
void lo_suggest_size(lightsout_error *error, size_t rows, size_t cols);

/* Release the board after these, even when they fail. */
lightsout_status lo_read_board_text(lo_text text, const lo_board_rules *rules, lo_board *board,
                                    lightsout_error *error);
lightsout_status lo_read_pbm(lo_text *text, unsigned states, lo_board *board,
                             lightsout_error *error);

#endif
