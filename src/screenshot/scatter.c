#include "screenshot/scatter.h"

enum { KINDS = LO_MOST_COLOURS + 1 }; /* the last is holes */

typedef struct {
    int members;
    double squares;
    int sums[3 * LO_SAMPLES];
} kind_sums;

static double mean_of(const kind_sums *kind, int i) {
    return (double)kind->sums[i] / kind->members;
}

/* The summed squares of the members' distances from their mean. */
static double residue_of(const kind_sums *kind) {
    double residue = kind->squares;
    for (int i = 0; kind->members && i < 3 * LO_SAMPLES; i++) {
        residue -= kind->sums[i] * mean_of(kind, i);
    }
    return residue;
}

static double overlap_of(const kind_sums *one, const kind_sums *other) {
    double apart = 1;
    for (int i = 0; i < 3 * LO_SAMPLES; i++) {
        apart += (mean_of(one, i) - mean_of(other, i)) * (mean_of(one, i) - mean_of(other, i));
    }
    return (residue_of(one) / one->members + residue_of(other) / other->members) / apart;
}

lo_scatter lo_measure_scatter(lo_survey *survey, const lo_shot *shot) {
    const lo_extent *extent = &survey->lattice.extent;
    int count = shot->rows * shot->cols;
    kind_sums kinds[KINDS] = {{0}};
    double sums[3] = {0};
    for (int n = 0; n < count; n++) {
        const lo_patch *patch = &survey->patches[lo_survey_cell(
            survey, extent->first[0] + n % shot->cols, extent->first[1] + n / shot->cols)];
        kind_sums *kind = &kinds[lo_smaller(shot->cells[n], KINDS - 1)];
        kind->members++;
        for (int i = 0; i < 3 * LO_SAMPLES; i++) {
            int value = patch->samples[i / 3].rgb[i % 3];
            kind->sums[i] += value;
            kind->squares += value * value;
            sums[i % 3] += value;
        }
    }
    double total =
        1 - (sums[0] * sums[0] + sums[1] * sums[1] + sums[2] * sums[2]) / (count * LO_SAMPLES);
    double residue = 0;
    double overlap = 0;
    for (int k = 0; k < KINDS; k++) {
        total += kinds[k].squares;
        residue += residue_of(&kinds[k]);
        for (int other = 0; k < shot->states && kinds[k].members && other < k; other++) {
            double pair = kinds[other].members ? overlap_of(&kinds[k], &kinds[other]) : 0;
            overlap = pair > overlap ? pair : overlap;
        }
    }
    return (lo_scatter){(float)(residue / total), (float)overlap};
}

float lo_centring_shift(lo_survey *survey, int axis) {
    const lo_extent *extent = &survey->lattice.extent;
    int busy[LO_PATCH] = {0};
    for (int row = extent->first[1]; row <= extent->last[1]; row++) {
        for (int col = extent->first[0]; col <= extent->last[0]; col++) {
            const lo_colour *samples = survey->patches[lo_survey_cell(survey, col, row)].samples;
            for (int i = 0; i < LO_SAMPLES; i++) {
                int beside = axis ? i ^ 1 : i ^ LO_PATCH;
                busy[axis ? i / LO_PATCH : i % LO_PATCH] +=
                    lo_contrast(samples[i], samples[beside]);
            }
        }
    }
    int costs[LO_PATCH];
    int best = 0;
    for (int border = 0; border < LO_PATCH; border++) {
        costs[border] = 3 * (busy[border] + busy[(border + LO_PATCH - 1) % LO_PATCH]) +
                        busy[(border + 1) % LO_PATCH] + busy[(border + LO_PATCH - 2) % LO_PATCH];
        best = costs[border] < costs[best] ? border : best;
    }
    return 5 * costs[best] < 4 * costs[0]
               ? (float)(best > LO_PATCH / 2 ? best - LO_PATCH : best) / LO_PATCH
               : 0;
}
