#include "reduce/sweep.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/threads.h"

#include <string.h>

enum {
    MOVES_A_SEGMENT = 2048,        /* its registers stay in the L1 cache after they are cleared */
    STEPS_FOR_A_THREAD = 1 << 18,  /* a few milliseconds */
    MAX_SHARED_REGISTERS = 1 << 22 /* over all workers: 256 MiB */
};

typedef struct {
    const lo_program *program;
    lo_part part;
    lo_sweep_memory *memory;
    lo_control *control;
    lo_vector *rows;
    size_t lanes;
    size_t batches;
    atomic_size_t taken;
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

/* Nothing before the batch's first symbol depends on it. Those registers are still 0, because each
 * worker takes its batches from last to first. */
static void sweep_batch(const sweep *job, lo_registers registers, size_t batch) {
    const lo_program *program = job->program;
    const lo_ring *ring = program->ring;
    const uint32_t *symbols = program->symbols + job->part.first_symbol + batch * job->lanes;
    const uint32_t *checks = program->checks + job->part.first_check;
    size_t lanes = lo_min(job->lanes, job->part.symbols - batch * job->lanes);
    uint32_t end = checks[job->part.checks - 1] + 1;
    if (end <= symbols[0]) {
        return;
    }
    size_t move = first_move_from(program, symbols[0]);
    size_t end_move = first_move_from(program, end);
    size_t lane = 0;
    for (uint32_t cleared = symbols[0]; cleared < end || move < end_move;) {
        size_t count = lo_min(MOVES_A_SEGMENT, end_move - move);
        uint32_t needed =
            move + count < end_move ? lo_move_target(program->moves[move + count]) + 1 : end;
        memset(lo_register(registers, cleared), 0,
               (needed - cleared) * registers.width * sizeof(uint64_t));
        cleared = needed;
        for (; lane < lanes && symbols[lane] < cleared; lane++) {
            lo_row_set(ring, lo_register(registers, symbols[lane]), lane, 1);
        }
        ring->kernels->run(ring->states, program->moves + move, count, false, registers);
        move += count;
        if (lo_interrupted(job->control)) {
            return;
        }
    }
    lo_read_lanes(ring, registers, checks, job->rows + batch * job->lanes, lanes);
}

static void sweep_batches(void *context, unsigned worker) {
    sweep *job = context;
    lo_registers registers = job->memory->registers[worker];
    for (size_t taken; (taken = atomic_fetch_add(&job->taken, 1)) < job->batches;) {
        sweep_batch(job, registers, job->batches - 1 - taken);
        if (worker == 0) {
            lo_report(job->control, (double)taken / (double)job->batches);
        }
    }
}

static unsigned count_workers(const sweep *job) {
    const lo_program *program = job->program;
    uint32_t first = program->symbols[job->part.first_symbol];
    uint32_t last = program->checks[job->part.first_check + job->part.checks - 1];
    uint64_t steps = (uint64_t)(last > first ? last - first : 0) * job->batches;
    size_t useful =
        lo_min(lo_min(job->batches, LO_MAX_SWEEPERS), MAX_SHARED_REGISTERS / program->registers);
    useful = steps / STEPS_FOR_A_THREAD < useful ? (size_t)(steps / STEPS_FOR_A_THREAD) : useful;
    return useful > 1 ? (unsigned)lo_min(useful, lo_thread_count(job->control)) : 1;
}

lightsout_status lo_sweep(const lo_program *program, lo_part part, lo_sweep_memory *memory,
                          lo_control *control, lo_span *matrix) {
    if (part.symbols == 0 || part.checks == 0) {
        return LIGHTSOUT_OK;
    }
    sweep job = {.program = program, .part = part, .memory = memory, .control = control};
    job.rows = matrix->generators;
    job.lanes = memory->width * lo_per_word(program->ring);
    job.batches = (part.symbols + job.lanes - 1) / job.lanes;
    unsigned workers = count_workers(&job);
    for (unsigned worker = 0; worker < workers; worker++) {
        if (!memory->registers[worker].words) {
            memory->registers[worker] = lo_registers_new(program, memory->width);
        }
        if (!memory->registers[worker].words) {
            return lo_out_of_memory(control->error);
        }
    }
    lo_parallel(workers, sweep_batches, &job);
    return lo_interrupted(control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
}

void lo_sweep_memory_release(lo_sweep_memory *memory) {
    for (size_t worker = 0; worker < LO_MAX_SWEEPERS; worker++) {
        lo_free(memory->registers[worker].words);
    }
}
