/* Register allocation. Only the chase's front is live at any time, so the part's moves are
 * rewritten to reuse a few slots, which stay in the cache where a register for every cell would
 * not. */
#include "reduce/general/sweep.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/threads.h"

#include <string.h>

enum { MOVES_FOR_A_THREAD = 1 << 20 /* a few milliseconds */ };

typedef struct {
    const lo_program *program;
    lo_control *control;
    lo_plan_part part;
    const uint32_t *symbols;
    const uint32_t *checks;
    size_t width;
    size_t lanes;
    size_t batches;

    uint32_t first_register;
    uint32_t *slot_of; /* for each register from the first; slot 0 is none, and stays 0 */
    uint32_t *check_slots;
    uint32_t slots;
    uint32_t *free_slots;
    size_t free_count;

    lo_move *moves; /* written from the end */
    size_t first_move;
    size_t end_move;
    size_t *batch_starts; /* no earlier move depends on the batch's symbols */

    uint64_t *memory; /* the slots of every worker */
    lo_vector *rows;
    atomic_size_t next_batch;
} sweep;

static size_t first_move_from(const lo_program *program, uint32_t target) {
    size_t low = program->first_chase_move;
    for (size_t high = program->move_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (lo_move_target(program->moves[middle]) < target) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static uint32_t claim_slot(sweep *job, uint32_t index) {
    uint32_t *slot = &job->slot_of[index - job->first_register];
    if (*slot == 0) {
        *slot = job->free_count ? job->free_slots[--job->free_count] : job->slots++;
    }
    return *slot;
}

/* Going backward, a register claims a slot at its last use and frees it where it is computed.
 * Symbols never free theirs, so they can be set beforehand. Moves that reach no check are dropped,
 * and so are sources before the first symbol, which are 0. */
static lightsout_status rewrite_moves(sweep *job, const lo_move *first, const lo_move *end) {
    size_t batch = job->batches;
    for (uint32_t check = 0; check < job->part.checks; check++) {
        bool follows = job->checks[check] > job->first_register;
        job->check_slots[check] = follows ? claim_slot(job, job->checks[check]) : 0;
    }
    for (size_t steps = 0; end > first; steps++) {
        uint32_t target = lo_move_target(end[-1]);
        LO_TRY(lo_poll_at(job->control, steps));
        while (job->symbols[(batch - 1) * job->lanes] > target) {
            job->batch_starts[--batch] = job->first_move;
        }
        uint32_t slot = job->slot_of[target - job->first_register];
        for (; end > first && lo_move_target(end[-1]) == target; end--) {
            uint32_t source = lo_move_source(end[-1]);
            if (slot != 0 && source >= job->first_register) {
                job->moves[--job->first_move] =
                    lo_make_move(slot, claim_slot(job, source), lo_move_times(end[-1]));
            }
        }
        if (slot != 0) {
            /* Subtracting the slot from itself clears what it held before. */
            job->moves[--job->first_move] =
                lo_make_move(slot, slot, job->program->ring->states - 1);
            job->free_slots[job->free_count++] = slot;
        }
    }
    while (batch > 0) {
        job->batch_starts[--batch] = job->first_move;
    }
    return LIGHTSOUT_OK;
}

static lightsout_status sweep_batch(const sweep *job, lo_registers slots, size_t batch) {
    const lo_ring *ring = job->program->ring;
    const uint32_t *symbols = job->symbols + batch * job->lanes;
    size_t lanes = lo_min(job->lanes, job->part.symbols - batch * job->lanes);
    memset(slots.words, 0, job->slots * slots.width * sizeof(uint64_t));
    for (size_t lane = 0; lane < lanes && symbols[lane] < job->checks[job->part.checks - 1];
         lane++) {
        uint32_t slot = job->slot_of[symbols[lane] - job->first_register];
        lo_row_set(ring, lo_register(slots, slot), lane, slot != 0);
    }
    size_t start = job->batch_starts[batch];
    LO_TRY(
        lo_run_moves(ring, job->moves + start, job->end_move - start, false, slots, job->control));
    lo_read_lanes(ring, slots, job->check_slots, job->rows + batch * job->lanes, lanes);
    return LIGHTSOUT_OK;
}

static void sweep_batches(void *context, unsigned worker) {
    sweep *job = context;
    lo_registers slots = {job->memory + (size_t)worker * job->slots * job->width, job->width};
    for (size_t batch; (batch = atomic_fetch_add(&job->next_batch, 1)) < job->batches;) {
        if (lo_interrupted(job->control) || sweep_batch(job, slots, batch) != LIGHTSOUT_OK) {
            return;
        }
        if (worker == 0) {
            lo_report(job->control, (double)batch / (double)job->batches);
        }
    }
}

static lightsout_status run_batches(sweep *job) {
    uint64_t shares =
        (uint64_t)(job->end_move - job->first_move) * job->batches / MOVES_FOR_A_THREAD;
    size_t useful = shares < job->batches ? (size_t)shares : job->batches;
    size_t workers = useful > 1 ? lo_min(useful, lo_thread_count(job->control)) : 1;
    job->memory = lo_alloc_aligned(job->slots, workers * job->width * sizeof(uint64_t));
    if (!job->memory) {
        return lo_out_of_memory(job->control->error);
    }
    lo_parallel((unsigned)workers, sweep_batches, job);
    lo_free(job->memory);
    return lo_interrupted(job->control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
}

lightsout_status lo_sweep(const lo_program *program, lo_plan_part part, lo_control *control,
                          lo_span *matrix) {
    sweep job = {.program = program, .control = control, .part = part, .slots = 1};
    job.symbols = program->symbols + part.first_symbol;
    job.checks = program->checks + part.first_check;
    if (part.symbols == 0 || part.checks == 0 || job.checks[part.checks - 1] < job.symbols[0]) {
        return LIGHTSOUT_OK;
    }
    job.rows = matrix->generators;
    job.width = lo_register_width(program->ring, part.symbols);
    job.lanes = job.width * lo_per_word(program->ring);
    job.batches = (part.symbols + job.lanes - 1) / job.lanes;
    job.first_register = job.symbols[0];
    uint32_t end_register = job.checks[part.checks - 1] + 1;
    size_t registers = end_register - job.first_register;
    size_t first = first_move_from(program, job.first_register);
    size_t end = first_move_from(program, end_register);
    job.first_move = job.end_move = end - first + registers;
    job.moves = lo_alloc(job.end_move, sizeof *job.moves);
    job.slot_of = lo_alloc(registers, sizeof *job.slot_of);
    job.free_slots = lo_alloc(registers, sizeof *job.free_slots);
    job.check_slots = lo_alloc(part.checks, sizeof *job.check_slots);
    job.batch_starts = lo_alloc(job.batches, sizeof *job.batch_starts);
    lightsout_status status = LIGHTSOUT_OK;
    if (job.moves && job.slot_of && job.free_slots && job.check_slots && job.batch_starts) {
        status = rewrite_moves(&job, program->moves + first, program->moves + end);
        status = status == LIGHTSOUT_OK ? run_batches(&job) : status;
    } else {
        status = lo_out_of_memory(control->error);
    }
    lo_free(job.moves);
    lo_free(job.slot_of);
    lo_free(job.free_slots);
    lo_free(job.check_slots);
    lo_free(job.batch_starts);
    return status;
}
