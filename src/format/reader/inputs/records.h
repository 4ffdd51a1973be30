/* Puzzles of other programs that bring their own buttons: Flip, Advent of Code and graphs. */
#ifndef LO_FORMAT_READER_INPUTS_RECORDS_H
#define LO_FORMAT_READER_INPUTS_RECORDS_H

#include "format/reader/state.h"

lo_recognise_fn lo_holds_flip, lo_holds_aoc, lo_holds_dimacs, lo_holds_edges;
lo_recognise_fn lo_holds_graph6, lo_holds_sparse6, lo_holds_digraph6;
lo_next_fn lo_next_flip, lo_next_aoc, lo_next_dimacs, lo_next_nauty, lo_next_edges;

#endif
