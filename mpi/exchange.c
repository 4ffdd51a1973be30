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

/* Whether a whole message is there. Waiting for the rest of a long one would idle the search. */
static bool has_received(mpi_peer *peer, int rank) {
    int ready = 0;
    if (!peer->received) {
        MPI_Iprobe(rank, MPI_ANY_TAG, MPI_COMM_WORLD, &ready, &peer->envelope);
        if (!ready) {
            return false;
        }
        MPI_Get_count(&peer->envelope, MPI_BYTE, &peer->received_size);
        peer->received = allocate((size_t)peer->received_size, 1);
        MPI_Irecv(peer->received, peer->received_size, MPI_BYTE, rank, peer->envelope.MPI_TAG,
                  MPI_COMM_WORLD, &peer->receipt);
    }
    MPI_Test(&peer->receipt, &ready, MPI_STATUS_IGNORE);
    return ready;
}

static void take_message(mpi_exchange *exchange, int rank, bool searching) {
    mpi_peer *peer = &exchange->peers[rank];
    peer->waiting = true;
    peer->left = peer->envelope.MPI_TAG == TAG_LEAVING;
    lightsout_error *error = exchange->file->error;
    if (searching && peer->received_size > 0 &&
        lightsout_solver_resume(exchange->solver, exchange->puzzle, peer->received,
                                (size_t)peer->received_size, NULL, error) != LIGHTSOUT_OK) {
        MPI_Abort(MPI_COMM_WORLD, cli_fail(_("rank %d: %s"), rank, lightsout_error_message(error)));
    }
    free(peer->received);
    peer->received = NULL;
}

/* Takes all messages that have come. While `searching`, their work joins the search. */
static void receive(mpi_exchange *exchange, bool searching) {
    for (int rank = 0; rank < exchange->size; rank++) {
        while (is_peer(exchange, rank) && has_received(&exchange->peers[rank], rank)) {
            take_message(exchange, rank, searching);
        }
    }
}

static void idle(void) {
    nanosleep(&(struct timespec){.tv_nsec = IDLE_NANOSECONDS}, NULL);
}

/* MPI moves a message only during a call, by about one socket buffer. The search's own calls are
 * too far apart for that: over a real link, a long checkpoint would never arrive in time. */
static void *keep_messages_moving(void *user) {
    mpi_exchange *exchange = user;
    for (; atomic_load(&exchange->has_courier); idle()) {
        pthread_mutex_lock(&exchange->lock);
        for (int rank = 0; rank < exchange->size; rank++) {
            if (is_peer(exchange, rank)) {
                has_received(&exchange->peers[rank], rank);
                has_sent(&exchange->peers[rank]);
            }
        }
        pthread_mutex_unlock(&exchange->lock);
    }
    return NULL;
}

/* Without one the exchange still works, only more slowly. */
static void start_courier(mpi_exchange *exchange) {
    int threading = 0;
    MPI_Query_thread(&threading);
    atomic_store(&exchange->has_courier, threading >= MPI_THREAD_SERIALIZED);
    if (atomic_load(&exchange->has_courier) &&
        pthread_create(&exchange->courier, NULL, keep_messages_moving, exchange) != 0) {
        atomic_store(&exchange->has_courier, false);
    }
}

static bool exchange_work(void *user, const void *data, size_t size) {
    mpi_exchange *exchange = user;
    free(exchange->latest);
    exchange->latest = copy_of(data, size);
    exchange->latest_size = size;
    pthread_mutex_lock(&exchange->lock);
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
    pthread_mutex_unlock(&exchange->lock);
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
    pthread_mutex_init(&exchange->lock, NULL);
    start_courier(exchange);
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
    if (atomic_exchange(&exchange->has_courier, false)) {
        pthread_join(exchange->courier, NULL);
    }
    pthread_mutex_destroy(&exchange->lock);
    if (exchange->file->path && exchange->latest) {
        cli_checkpoint_save(exchange->file, exchange->latest, exchange->latest_size);
    }
    bool *told = allocate((size_t)exchange->size, sizeof *told);
    while (!take_leave(exchange, told)) {
        idle();
    }
    for (int rank = 0; rank < exchange->size; rank++) {
        free(exchange->peers[rank].sent);
    }
    free(told);
    free(exchange->peers);
    free(exchange->latest);
}
