#include "mpi/exchange.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TAG_WORK = 1, TAG_LEAVING = 2, IDLE_NANOSECONDS = 2000000 };
static const double EXCHANGE_INTERVAL = 0.05;

static void *allocate(size_t count, size_t size) {
    void *memory = count <= INT_MAX ? calloc(count + 1, size) : NULL;
    if (!memory) {
        MPI_Abort(MPI_COMM_WORLD, cli_out_of_memory());
        abort();
    }
    return memory;
}

static void *copy_of(const void *data, size_t size) {
    return memcpy(allocate(size, 1), data, size);
}

static bool is_peer(const mpi_exchange *exchange, int rank) {
    return (exchange->rank == 0) != (rank == 0);
}

static bool has_sent(mpi_peer *peer) {
    int done = 0;
    MPI_Test(&peer->request, &done, MPI_STATUS_IGNORE);
    return done;
}

static void send_to(mpi_exchange *exchange, int rank, int tag, const void *data, size_t size) {
    mpi_peer *peer = &exchange->peers[rank];
    free(peer->sent);
    peer->sent = copy_of(data, size);
    peer->waiting = false;
    MPI_Isend(peer->sent, (int)size, MPI_BYTE, rank, tag, MPI_COMM_WORLD, &peer->request);
}

/* Reads all messages that have come. While `searching`, their work joins the search. */
static void receive(mpi_exchange *exchange, bool searching) {
    for (int pending = 1; pending;) {
        MPI_Status status;
        MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &pending, &status);
        if (!pending) {
            return;
        }
        int size = 0;
        MPI_Get_count(&status, MPI_BYTE, &size);
        void *data = allocate((size_t)size, 1);
        MPI_Recv(data, size, MPI_BYTE, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
        exchange->peers[status.MPI_SOURCE].waiting = true;
        exchange->peers[status.MPI_SOURCE].left = status.MPI_TAG == TAG_LEAVING;
        lightsout_error *error = exchange->file->error;
        if (searching && size > 0 &&
            lightsout_solver_resume(exchange->solver, exchange->puzzle, data, (size_t)size, NULL,
                                    error) != LIGHTSOUT_OK) {
            MPI_Abort(MPI_COMM_WORLD, cli_fail(_("rank %d: %s"), status.MPI_SOURCE,
                                               lightsout_error_message(error)));
        }
        free(data);
    }
}

static bool exchange_work(void *user, const void *data, size_t size) {
    mpi_exchange *exchange = user;
    free(exchange->latest);
    exchange->latest = copy_of(data, size);
    exchange->latest_size = size;
    if (exchange->file->path && MPI_Wtime() >= exchange->next_save) {
        cli_checkpoint_save(exchange->file, data, size);
        exchange->next_save = MPI_Wtime() + exchange->file->interval;
    }
    for (int rank = 0; rank < exchange->size; rank++) {
        mpi_peer *peer = &exchange->peers[rank];
        if (is_peer(exchange, rank) && peer->waiting && !peer->left && has_sent(peer)) {
            send_to(exchange, rank, TAG_WORK, data, size);
        }
    }
    receive(exchange, true);
    if (exchange->rank != 0 && exchange->peers[0].left) {
        lightsout_solver_set_cancelled(exchange->solver, true);
    }
    return true;
}

void mpi_exchange_begin(mpi_exchange *exchange, lightsout_solver *solver,
                        const lightsout_puzzle *puzzle, cli_checkpoint *file) {
    *exchange = (mpi_exchange){.solver = solver, .puzzle = puzzle, .file = file};
    MPI_Comm_rank(MPI_COMM_WORLD, &exchange->rank);
    MPI_Comm_size(MPI_COMM_WORLD, &exchange->size);
    exchange->peers = allocate((size_t)exchange->size, sizeof *exchange->peers);
    for (int rank = 0; rank < exchange->size; rank++) {
        exchange->peers[rank] = (mpi_peer){.request = MPI_REQUEST_NULL, .waiting = rank == 0};
    }
    lightsout_solver_set_share(solver, (unsigned)exchange->rank, (unsigned)exchange->size, NULL);
    lightsout_solver_set_checkpoint(solver, EXCHANGE_INTERVAL, exchange_work, exchange);
}

/* A worker's farewell carries its last checkpoint: it may have finished the proof. */
static bool take_leave(mpi_exchange *exchange, bool *told) {
    bool over = true;
    receive(exchange, false);
    for (int rank = 0; rank < exchange->size; rank++) {
        mpi_peer *peer = &exchange->peers[rank];
        if (!is_peer(exchange, rank)) {
            continue;
        }
        if (!told[rank] && has_sent(peer)) {
            bool has_news = exchange->rank != 0 && exchange->latest;
            send_to(exchange, rank, TAG_LEAVING, has_news ? exchange->latest : "",
                    has_news ? exchange->latest_size : 0);
            told[rank] = true;
        }
        over = has_sent(peer) && told[rank] && peer->left && over;
    }
    return over;
}

void mpi_exchange_end(mpi_exchange *exchange) {
    if (exchange->file->path && exchange->latest) {
        cli_checkpoint_save(exchange->file, exchange->latest, exchange->latest_size);
    }
    bool *told = allocate((size_t)exchange->size, sizeof *told);
    while (!take_leave(exchange, told)) {
        nanosleep(&(struct timespec){.tv_nsec = IDLE_NANOSECONDS}, NULL);
    }
    for (int rank = 0; rank < exchange->size; rank++) {
        free(exchange->peers[rank].sent);
    }
    free(told);
    free(exchange->peers);
    free(exchange->latest);
}
