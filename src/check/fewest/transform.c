/* Scores every choice, a block at a time, with the textbook Walsh-Hadamard transform. */
#include "base/error.h"
#include "base/threads.h"
#include "check/fewest/audit.h"

#include <math.h>
#include <string.h>

enum { LEAST_BLOCK_BITS = 12, PEAK_BITS = 22, STEPS_A_CHOICE = 6 };

static int64_t signed_weight(const lo_audit_term *term, uint64_t choice) {
    return __builtin_parityll(term->bits & choice) ? -term->weight : term->weight;
}

int64_t lo_audit_score(const lo_audit_sum *sum, uint64_t choice) {
    int64_t score = 0;
    for (size_t i = 0; i < sum->count; i++) {
        score += signed_weight(&sum->terms[i], choice);
    }
    return score;
}

void lo_audit_scores(const lo_audit_sum *sum, uint64_t first, unsigned bits, int64_t *scores) {
    size_t size = (size_t)1 << bits;
    memset(scores, 0, size * sizeof *scores);
    for (size_t i = 0; i < sum->count; i++) {
        scores[sum->terms[i].bits & (size - 1)] += signed_weight(&sum->terms[i], first);
    }
    for (size_t half = 1; half < size; half *= 2) {
        for (int64_t *pair = scores; pair < scores + size; pair += 2 * half) {
            for (size_t i = 0; i < half; i++) {
                int64_t left = pair[i];
                int64_t right = pair[half + i];
                pair[i] = left + right;
                pair[half + i] = left - right;
            }
        }
    }
}

double lo_audit_peak_steps(const lo_audit_sum *sum, const lo_control *control) {
    return sum->width > LO_AUDIT_MAX_BITS
               ? HUGE_VAL
               : (double)((uint64_t)STEPS_A_CHOICE << sum->width) / lo_thread_count(control);
}

typedef struct {
    const lo_audit_sum *sum;
    lo_control *control;
    lo_audit_peaks *peaks;
    unsigned block_bits;
    uint64_t blocks;
    int64_t *scores; /* a block for each thread */
    _Atomic uint64_t taken;
    _Atomic uint64_t done;
} peak_scan;

static void scan_blocks(void *context, unsigned thread) {
    peak_scan *scan = context;
    size_t size = (size_t)1 << scan->block_bits;
    size_t run = (size_t)1 << scan->peaks->run_bits;
    int64_t *scores = scan->scores + thread * size;
    for (uint64_t block = 0;
         !lo_should_stop(scan->control) && (block = scan->taken++) < scan->blocks; scan->done++) {
        lo_audit_scores(scan->sum, block * size, scan->block_bits, scores);
        for (size_t start = 0; start < size; start += run) {
            int64_t peak = scores[start];
            for (size_t i = start; i < start + run; i++) {
                peak = scores[i] > peak ? scores[i] : peak;
            }
            scan->peaks->of_run[(block * size + start) >> scan->peaks->run_bits] = peak;
        }
        if (thread == 0) {
            lo_report(scan->control, (double)block / (double)scan->blocks);
        }
    }
}

lightsout_status lo_audit_find_peaks(const lo_audit_sum *sum, lo_control *control,
                                     lo_audit_peaks *peaks) {
    *peaks = (lo_audit_peaks){.run_bits = sum->width > PEAK_BITS ? sum->width - PEAK_BITS : 0,
                              .top = INT64_MIN};
    /* A block holds whole runs, and has more choices than there are terms to add to it. */
    unsigned bits = (unsigned)lo_max(LEAST_BLOCK_BITS, peaks->run_bits);
    while (bits < PEAK_BITS && sum->count >> bits > 0) {
        bits++;
    }
    bits = (unsigned)lo_min(bits, sum->width);
    peak_scan scan = {sum, control, peaks, bits, .blocks = (uint64_t)1 << (sum->width - bits)};
    size_t runs = (size_t)1 << (sum->width - peaks->run_bits);
    unsigned threads = sum->width > PEAK_BITS ? lo_thread_count(control) : 1;
    peaks->of_run = lo_alloc(runs, sizeof *peaks->of_run);
    scan.scores = peaks->of_run ? lo_alloc(threads, sizeof *scan.scores << bits) : NULL;
    if (!scan.scores) {
        return lo_out_of_memory(control->error);
    }
    lo_parallel(threads, scan_blocks, &scan);
    lo_free(scan.scores);
    for (size_t run = 0; run < runs; run++) {
        peaks->top = peaks->of_run[run] > peaks->top ? peaks->of_run[run] : peaks->top;
    }
    return scan.done == scan.blocks ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
}
