/* One line, seen by itself: its longest stretch of cells, and what stands on either side. */
#ifndef LO_FORMAT_BOARD_LAYOUT_LINE_H
#define LO_FORMAT_BOARD_LAYOUT_LINE_H

#include "format/board/layout/tokens.h"

typedef enum {
    LO_LINE_EMPTY,
    LO_LINE_DIVIDER, /* `-----`, which parts rows as an empty line does */
    LO_LINE_RULE,    /* `+--+--+`, which is part of a table */
    LO_LINE_PROSE,
    LO_LINE_DRESSED, /* cells, with something else */
    LO_LINE_BARE     /* cells alone */
} lo_line_kind;

/* Tokens of one sort, one after another. */
typedef struct {
    lo_text text;
    lo_token first;
    size_t tokens;
    size_t cells;
    size_t width; /* of its first row */
    size_t invalid;
    unsigned symbols;
    char delimiter; /* between its first two tokens, or 0 */
    bool runs;      /* its last token has several cells */
    bool counts;    /* it is 0, 1, 2... or 1, 2, 3... */
    bool listed;    /* it has several rows */
} lo_stretch;

typedef struct {
    lo_line_kind kind;
    lo_text text;
    lo_stretch body; /* a bare line's is all of it */
    lo_text lead;    /* empty where only separators come before the body */
    lo_text tail;
    size_t words;        /* its tokens of all sorts */
    const char *rival;   /* where other cells stand that could be a row as well, or NULL */
    const char *broken;  /* where an error value stands among cells, or NULL */
    const char *unnamed; /* where the line goes on after `Level 12`, or NULL */
    bool comment;
    bool stroke; /* it repeats one mark that lines are drawn with */
    bool decimal_commas;
} lo_line;

/* Takes and surveys the next line. False at the end. */
bool lo_survey_line(const lo_alphabet *alphabet, lo_text *text, lo_line *line);
/* The alphabet of a text, with the marks that only draw lines in it. */
lo_alphabet lo_survey_alphabet(lo_text text, const lo_board_rules *rules);
/* Whether a word says that the number after it is a level's par. */
bool lo_is_par_word(lo_text word);

static inline bool lo_is_filled(lo_text text) {
    return text.at < text.end;
}

#endif
