/* What a reader holds: its options, and its place in the open data. */
#ifndef LO_FORMAT_READER_STATE_H
#define LO_FORMAT_READER_STATE_H

#include "format/board/pack.h"
#include "format/games/presets.h"
#include "format/pack/pack.h"
#include "format/picture/crop.h"
#include "format/reader/decoder.h"
#include "format/reader/detect.h"
#include "format/text/notes.h"
#include "format/wiring/dials.h"
#include "screenshot/shot.h"

/* Options that are kept as text. */
typedef enum {
    LO_BOARD,
    LO_TARGET,
    LO_LOCKED,
    LO_PATTERN,
    LO_KEY,
    LO_PAR_KEY,
    LO_TEXT_OPTIONS
} lo_text_option;

typedef struct {
    char *texts[LO_TEXT_OPTIONS];
    bool claimed[LO_TEXT_OPTIONS]; /* as a file, by the caller */
    const lo_preset *preset;
    size_t rows; /* 0 where not given, as are the next four */
    size_t cols;
    size_t layers; /* `rows` counts the rows of them all */
    uint32_t on;
    lo_format format;
    bool wrap_given;
    bool wrap;
    bool each;
    bool start_given;
    bool start;     /* every light is on */
    lo_region crop; /* no width: not given */
    lo_corners corners;
    bool invert;
    lo_dials dials;
    lightsout_rule rule;
    bool cylinder_given;
    bool cylinder;
    bool both_ways_given;
    bool both_ways;
    bool limited;
    uint32_t max_presses;
} lo_options;

struct lightsout_reader {
    lo_options options;
    lo_decoder decoder;
    lo_notes notes;   /* on the last puzzle, or on the data that was just opened */
    bool noted;       /* they are on a puzzle, so the next one starts afresh */
    lo_format format; /* LO_FORMAT_NONE: the options alone give the puzzle */
    lo_text whole;
    lo_text rest;
    char *storage;
    size_t count; /* of the puzzles read, bad ones too */
    bool ended;
    lo_pack pack;  /* the levels of JSON, XML or source code */
    lo_notes told; /* how the last of them was read, if `told_any` */
    bool told_any;
    lo_text_pack text_pack;
    lo_shot shot;   /* no rows: the data is no screenshot */
    unsigned marks; /* of the board or, once pooled, of the whole pack */
};

#endif
