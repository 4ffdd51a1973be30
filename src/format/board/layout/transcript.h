/* The rows of a block, written out as plain board text on the same lines. */
#ifndef LO_FORMAT_BOARD_LAYOUT_TRANSCRIPT_H
#define LO_FORMAT_BOARD_LAYOUT_TRANSCRIPT_H

#include "format/board/layout/block.h"

typedef struct {
    char *start; /* free it */
    char *end;
    size_t line; /* that `end` is on */
    unsigned symbols;
    lo_text pictures[2]; /* the words or pictures that were taken as off, and as lit */
    lo_text clash;       /* another that would mean the same as one of those */
    bool clash_lit;
    bool guessed;  /* the lit one is a picture */
    lo_text blank; /* the first blank cell */
    bool blank_fields;
    bool split; /* one line was cut into rows */
} lo_transcript;

/* Makes room for all of the block's text. */
lightsout_status lo_begin_transcript(const lo_block *block, lo_transcript *transcript,
                                     lightsout_error *error);
/* Goes on to a later line. `joined` says that the lines between do not part the rows. */
void lo_go_to_line(lo_transcript *transcript, size_t line, bool joined);
void lo_transcribe_token(lo_transcript *transcript, const lo_alphabet *alphabet,
                         const lo_token *token);
void lo_transcribe_rows(const lo_block *block, lo_transcript *transcript);
/* Decides what blank cells and pictures mean, and gives the text. */
lightsout_status lo_end_transcript(const lo_block *block, lo_transcript *transcript, lo_text *plain,
                                   lightsout_error *error);

#endif
