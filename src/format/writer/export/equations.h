/* A puzzle as other solvers want it: for each light, the buttons that move it. */
#ifndef LO_FORMAT_WRITER_EXPORT_EQUATIONS_H
#define LO_FORMAT_WRITER_EXPORT_EQUATIONS_H

#include "format/matrix/matrix.h"
#include "format/writer/writers.h"

/* The wiring's entries, by light and then by button. Each is a step forwards, below the light's
 * states. Release the matrix even after a failure. */
lightsout_status lo_wiring_matrix(const lightsout_puzzle *puzzle, lo_matrix *matrix,
                                  lightsout_error *error);
/* The first entry from `first` on that is not this light's. */
size_t lo_end_of_row(const lo_matrix *matrix, size_t first, size_t light);
/* The steps that the light needs, below its states. Under `same`, to reach 0. */
unsigned lo_steps_needed(const lightsout_puzzle *puzzle, size_t light);
/* Refuses a rule of order, which equations cannot say. */
lightsout_status lo_check_unordered(const lightsout_puzzle *puzzle, const char *form,
                                    lightsout_error *error);

#endif
