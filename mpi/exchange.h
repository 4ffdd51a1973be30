/* Ranks tell one another what they have done by passing checkpoints, without ever waiting.
 * Workers send theirs to rank 0, which merges them and answers each with the merged one. */
#ifndef MPI_EXCHANGE_H
#define MPI_EXCHANGE_H

#include "cli/solve/checkpoint.h"

#include <mpi.h>
#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    MPI_Request request;
    void *sent; /* the bytes of the message under way */
    MPI_Request receipt;
    MPI_Status envelope;
    void *received; /* the bytes of the message on its way here, or NULL */
    int received_size;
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
    pthread_t courier; /* keeps messages moving while the search runs */
    atomic_bool has_courier;
    pthread_mutex_t lock; /* of the peers and all calls of MPI, while there is a courier */
} mpi_exchange;

/* Sets the solver's share of the work, and its checkpoint callback. Until the end, the caller
 * must not use MPI. */
void mpi_exchange_begin(mpi_exchange *exchange, lightsout_solver *solver,
                        const lightsout_puzzle *puzzle, cli_checkpoint *file);
/* After the solve, on every rank. Once rank 0 is here, the others stop. */
void mpi_exchange_end(mpi_exchange *exchange);

#endif
