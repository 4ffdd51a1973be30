/* A state may colour a whole tile, a small lamp or the strokes of a glyph. The samples that show
 * it vary from cell to cell, and vary together: they are those that weigh most in the first
 * principal component. Their median then passes over a pointer or a label. */
#include "screenshot/colours/tints.h"

enum { ROUNDS = 4 };

typedef float patch_vector[LO_SAMPLES][3];

static float offset_of(const lo_patch *patch, patch_vector mean, int sample, int channel) {
    return (float)patch->samples[sample].rgb[channel] - mean[sample][channel];
}

/* One round of power iteration. The result's largest entry is 1 in size. */
static void iterate(const lo_survey *survey, const int *cells, int count, patch_vector mean,
                    patch_vector axis) {
    patch_vector next = {{0}};
    float largest = 1;
    for (int n = 0; n < count; n++) {
        const lo_patch *patch = &survey->patches[cells[n]];
        float along = 0;
        for (int i = 0; i < 3 * LO_SAMPLES; i++) {
            along += axis[i / 3][i % 3] * offset_of(patch, mean, i / 3, i % 3);
        }
        for (int i = 0; i < 3 * LO_SAMPLES; i++) {
            next[i / 3][i % 3] += along * offset_of(patch, mean, i / 3, i % 3);
        }
    }
    for (int i = 0; i < 3 * LO_SAMPLES; i++) {
        float size = lo_magnitude(next[i / 3][i % 3]);
        largest = size > largest ? size : largest;
    }
    for (int i = 0; i < 3 * LO_SAMPLES; i++) {
        axis[i / 3][i % 3] = next[i / 3][i % 3] / largest;
    }
}

static void find_axis(const lo_survey *survey, const int *cells, int count, patch_vector axis) {
    patch_vector mean = {{0}};
    for (int n = 0; n < count; n++) {
        for (int i = 0; i < 3 * LO_SAMPLES; i++) {
            int sample = i / 3;
            mean[i / 3][i % 3] +=
                (float)survey->patches[cells[n]].samples[sample].rgb[i % 3] / (float)count;
        }
    }
    /* The cell farthest from the mean is a good start. */
    float farthest = -1;
    for (int n = 0; n < count; n++) {
        const lo_patch *patch = &survey->patches[cells[n]];
        float distance = 0;
        for (int i = 0; i < 3 * LO_SAMPLES; i++) {
            distance += lo_magnitude(offset_of(patch, mean, i / 3, i % 3));
        }
        for (int i = 0; distance > farthest && i < 3 * LO_SAMPLES; i++) {
            axis[i / 3][i % 3] = offset_of(patch, mean, i / 3, i % 3);
        }
        farthest = distance > farthest ? distance : farthest;
    }
    for (int round = 0; round < ROUNDS; round++) {
        iterate(survey, cells, count, mean, axis);
    }
}

static float dot(const float *a, const float *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* Where one glyph gives way to another, some samples brighten as others darken. Only the greater
 * group is taken, or the two would cancel. */
static int choose_samples(patch_vector axis, int *chosen) {
    int pivot = 0;
    float best = 0;
    for (int i = 0; i < LO_SAMPLES; i++) {
        float support = 0;
        for (int j = 0; j < LO_SAMPLES; j++) {
            support += dot(axis[i], axis[j]) > 0 ? dot(axis[i], axis[j]) : 0;
        }
        pivot = support > best ? i : pivot;
        best = support > best ? support : best;
    }
    int count = 0;
    for (int i = 0; i < LO_SAMPLES; i++) {
        if (dot(axis[i], axis[pivot]) >= 0.65F * dot(axis[pivot], axis[pivot])) {
            chosen[count++] = i;
        }
    }
    return count;
}

static uint8_t median(const lo_patch *patch, const int *samples, int count, int channel) {
    int value = 0;
    for (int bit = 128; bit; bit /= 2) {
        int above = 0;
        for (int i = 0; i < count; i++) {
            above += patch->samples[samples[i]].rgb[channel] >= value + bit;
        }
        value += 2 * above > count ? bit : 0;
    }
    return (uint8_t)value;
}

int lo_take_tints(const lo_survey *survey, const int *cells, int count, bool without_bare,
                  lo_colour *tints) {
    patch_vector axis = {{0}};
    int samples[LO_SAMPLES];
    int shown[LO_MOST_SIDE * LO_MOST_SIDE];
    int shown_count = 0;
    for (int n = 0; n < count; n++) {
        if (!without_bare || !lo_is_bare(survey->facts[cells[n]])) {
            shown[shown_count++] = cells[n];
        }
    }
    find_axis(survey, shown, shown_count, axis);
    int chosen = choose_samples(axis, samples);
    for (int n = 0; n < count; n++) {
        for (int c = 0; c < 3; c++) {
            tints[n].rgb[c] = median(&survey->patches[cells[n]], samples, chosen, c);
        }
    }
    return chosen;
}
