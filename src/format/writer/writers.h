/* The forms in which a puzzle is written. Each refuses, before it writes anything, a puzzle that it
 * cannot hold. */
#ifndef LO_FORMAT_WRITER_WRITERS_H
#define LO_FORMAT_WRITER_WRITERS_H

#include "format/writer/common.h"

typedef lightsout_status lo_write_form_fn(const lightsout_puzzle *puzzle, lo_output *out,
                                          lightsout_error *error);
lo_write_form_fn lo_write_json, lo_write_text, lo_write_wiring;
/* For other solvers. */
lo_write_form_fn lo_write_lp, lo_write_wcnf, lo_write_cnf, lo_write_mtx;

#endif
