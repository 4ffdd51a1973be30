/* Puzzles whose wiring is a matrix. */
#ifndef LO_FORMAT_READER_INPUTS_MATRICES_H
#define LO_FORMAT_READER_INPUTS_MATRICES_H

#include "format/reader/state.h"

lo_recognise_fn lo_holds_mtx;
lo_next_fn lo_next_matrix;

#endif
