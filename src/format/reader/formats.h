/* The formats: their names, telling them apart, and reading each. */
#ifndef LO_FORMAT_READER_FORMATS_H
#define LO_FORMAT_READER_FORMATS_H

#include "format/board/board.h"

/* Each has its reader in reader.c. They are tried in this order, and what is left is text. */
#define LO_FORMATS(ROW)                                                                            \
    ROW(TEXT, "text")                                                                              \
    ROW(GRAPH6, "graph6")                                                                          \
    ROW(SPARSE6, "sparse6")                                                                        \
    ROW(DIGRAPH6, "digraph6")                                                                      \
    ROW(MTX, "mtx")                                                                                \
    ROW(JSON, "json")                                                                              \
    ROW(PBM, "pbm")                                                                                \
    ROW(PNG, "png")                                                                                \
    ROW(SCREENSHOT, "screenshot")                                                                  \
    ROW(FLIP, "flip")                                                                              \
    ROW(DIMACS, "dimacs")                                                                          \
    ROW(AOC, "aoc")                                                                                \
    ROW(XML, "xml")                                                                                \
    ROW(WIRING, "wiring")                                                                          \
    ROW(SOURCE, "source")                                                                          \
    ROW(MASKS, "masks")                                                                            \
    ROW(OBSERVED, "observed")                                                                      \
    ROW(MATRIX, "matrix")                                                                          \
    ROW(ALIST, "alist")                                                                            \
    ROW(EDGES, "edges")

#define LO_FORMAT_CONSTANT(constant, name) LO_FORMAT_##constant,
typedef enum { LO_FORMAT_NONE, LO_FORMATS(LO_FORMAT_CONSTANT) LO_FORMAT_COUNT } lo_format;

/* The names, as "text|json|...". */
#define LO_FORMAT_CHOICE(constant, name) "|" name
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
