/* The formats: their names, telling them apart, and reading each. */
#ifndef LO_FORMAT_READER_FORMATS_H
#define LO_FORMAT_READER_FORMATS_H

#include "format/board/board.h"

/* A format is a row: its constant, its name, a lo_recognise_fn (NULL if it needs its option) and
 * a lo_next_fn. The first row that recognises an input takes it, and what is left is text. */
#define LO_FORMATS(ROW)                                                                            \
    ROW(TEXT, "text", NULL, lo_next_from_board)                                                    \
    ROW(GRAPH6, "graph6", lo_holds_graph6, lo_next_graph6)                                         \
    ROW(JSON, "json", lo_holds_json, lo_next_json)                                                 \
    ROW(PBM, "pbm", lo_holds_pbm, lo_next_from_board)                                              \
    ROW(PNG, "png", NULL, lo_next_png)                                                             \
    ROW(SCREENSHOT, "screenshot", NULL, lo_next_screenshot)                                        \
    ROW(FLIP, "flip", lo_holds_flip, lo_next_flip)                                                 \
    ROW(DIMACS, "dimacs", lo_holds_dimacs, lo_next_dimacs)                                         \
    ROW(AOC, "aoc", lo_holds_aoc, lo_next_aoc)                                                     \
    ROW(XML, "xml", lo_holds_xml, lo_next_xml)                                                     \
    ROW(WIRING, "wiring", lo_holds_wiring, lo_next_wiring)                                         \
    ROW(SOURCE, "source", lo_holds_source, lo_next_source)                                         \
    ROW(MASKS, "masks", NULL, lo_next_from_blocks)                                                 \
    ROW(OBSERVED, "observed", NULL, lo_next_from_blocks)                                           \
    ROW(EDGES, "edges", lo_holds_edges, lo_next_edges)

#define LO_FORMAT_CONSTANT(constant, name, recognise, next) LO_FORMAT_##constant,
typedef enum { LO_FORMAT_NONE, LO_FORMATS(LO_FORMAT_CONSTANT) LO_FORMAT_COUNT } lo_format;

/* The names, as "text|json|...". */
#define LO_FORMAT_CHOICE(constant, name, recognise, next) "|" name
#define LO_FORMAT_CHOICES (&LO_FORMATS(LO_FORMAT_CHOICE)[1])

/* Whether the decoded text in `reader->whole` is in the format. */
typedef bool lo_recognise_fn(const lightsout_reader *reader);
/* Takes a puzzle off `reader->rest` and applies the options to it. Sets `reader->ended` where no
 * more can follow, and leaves `*puzzle` NULL at the end. After a failure, the caller frees it. */
typedef lightsout_status lo_next_fn(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                    lightsout_error *error);

/* A NULL name is LO_FORMAT_NONE, and the other way round. */
lightsout_status lo_find_format(const char *name, lo_format *format, lightsout_error *error);
const char *lo_format_name(lo_format format);

#endif
