/* Ranks tell one another what they have done by passing checkpoints, without ever waiting.
 * Workers send theirs to rank 0, which merges them and answers each with the merged one. */
#ifndef MPI_EXCHANGE_H
#define MPI_EXCHANGE_H

#include "cli/solve/checkpoint.h"

#include <mpi.h>

typedef struct {
    MPI_Request request;
    void *sent;   /* the bytes of the message under way */
    bool waiting; /* it has spoken since we last did, so it is our turn */
    bool left;
} mpi_peer;

typedef struct {
    int rank;
    int size;
    mpi_peer *peers; /* by rank */
    lightsout_solver *solver;
    const lightsout_puzzle *puzzle;
    cli_checkpoint *file; /* rank 0 saves there */
    double next_save;
    void *latest; /* this rank's last checkpoint */
    size_t latest_size;
} mpi_exchange;

/* Sets the solver's share of the work, and its checkpoint callback. */
void mpi_exchange_begin(mpi_exchange *exchange, lightsout_solver *solver,
                        const lightsout_puzzle *puzzle, cli_checkpoint *file);
/* After the solve, on every rank. Once rank 0 is here, the others stop. */
void mpi_exchange_end(mpi_exchange *exchange);

#endif
