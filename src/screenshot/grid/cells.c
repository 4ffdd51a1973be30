#include "screenshot/grid/cells.h"

#include <string.h>

/* In levels of 255. */
enum { FLAT_BEND = 7, SAME_FLAT_COLOUR = 10, LIGHTING = 10, SPLIT_CONTRAST = 24 };

static int index_of(int col, int row) {
    return (row + LO_REACH) * LO_SPAN + col + LO_REACH;
}

static bool is_about(float size, float other) {
    return size < 1.35F * other && other < 1.35F * size;
}

void lo_survey_start(lo_survey *survey, const lo_cell_lattice *lattice, const lo_blobs *blobs,
                     const lo_blob *seed) {
    survey->lattice = *lattice;
    survey->look_count = 0;
    memset(survey->facts, 0, sizeof survey->facts);
    lo_xy pitch = {lattice->across.x, lattice->down.y};
    for (size_t i = 0; i < blobs->count; i++) {
        const lo_blob *blob = &blobs->items[i];
        int cell[2];
        if (blob->corner || blob->size.x > 1.1F * pitch.x || blob->size.y > 1.1F * pitch.y ||
            !lo_lattice_cell(lattice, blob->centre, cell)) {
            continue;
        }
        lo_cell_facts *facts = &survey->facts[index_of(cell[0], cell[1])];
        facts->marked = true;
        facts->tile |= blob->solid && blob->size.x > 0.4F * pitch.x &&
                       blob->size.y > 0.4F * pitch.y &&
                       (!seed || (!seed->corner && is_about(blob->size.x, seed->size.x) &&
                                  is_about(blob->size.y, seed->size.y)));
    }
}

static bool is_inner(int sample) {
    return (sample % LO_PATCH + 1) % LO_PATCH > 1 && (sample / LO_PATCH + 1) % LO_PATCH > 1;
}

static void summarise(lo_patch *patch) {
    for (int c = 0; c < 3; c++) {
        int sum = 0;
        for (int i = 0; i < LO_SAMPLES; i++) {
            sum += is_inner(i) ? patch->samples[i].rgb[c] : 0;
        }
        patch->mean.rgb[c] = (uint8_t)(sum / ((LO_PATCH - 2) * (LO_PATCH - 2)));
    }
    patch->texture = 0;
    for (int i = 0; i < LO_SAMPLES; i++) {
        patch->texture += lo_contrast(patch->samples[i], patch->mean);
    }
}

/* An even gradient is flat too: samples opposite each other then average to the mean. */
static bool is_flat(const lo_patch *patch) {
    for (int i = 0; i < LO_SAMPLES / 2; i++) {
        lo_colour one = patch->samples[i];
        lo_colour other = patch->samples[LO_SAMPLES - 1 - i];
        for (int c = 0; c < 3 && is_inner(i); c++) {
            if (lo_apart(one.rgb[c] + other.rgb[c], 2 * patch->mean.rgb[c]) > FLAT_BEND ||
                lo_apart(one.rgb[c], other.rgb[c]) > 3 * FLAT_BEND) {
                return false;
            }
        }
    }
    return true;
}

static bool is_split(const lo_patch *patch, int along, int across) {
    int edges = 0;
    for (int i = 1; i < LO_PATCH - 1; i++) {
        const lo_colour *line = &patch->samples[i * along];
        int jump = lo_contrast(line[2 * across], line[5 * across]);
        edges += jump > SPLIT_CONTRAST && 5 * lo_contrast(line[across], line[2 * across]) < jump &&
                 5 * lo_contrast(line[5 * across], line[6 * across]) < jump;
    }
    return edges == LO_PATCH - 2;
}

/* Birchfield and Tomasi's dissimilarity: a sample may match anything up to half way to the other
 * patch's neighbouring samples, so a small shift costs nothing. */
static bool resembles(const lo_patch *patch, const lo_patch *other, int allowance) {
    for (int c = 0; c < 3; c++) {
        int lighting =
            lo_larger(-LIGHTING, lo_smaller(LIGHTING, other->mean.rgb[c] - patch->mean.rgb[c]));
        for (int i = 0, left = allowance; i < LO_SAMPLES; i++) {
            int near[] = {i - (i % LO_PATCH > 0), i + (i % LO_PATCH < LO_PATCH - 1),
                          i < LO_PATCH ? i : i - LO_PATCH,
                          i + LO_PATCH < LO_SAMPLES ? i + LO_PATCH : i};
            int middle = other->samples[i].rgb[c];
            int low = middle;
            int high = middle;
            for (int n = 0; n < 4; n++) {
                low = lo_smaller(low, other->samples[near[n]].rgb[c]);
                high = lo_larger(high, other->samples[near[n]].rgb[c]);
            }
            int value = patch->samples[i].rgb[c] + lighting;
            left -=
                lo_larger(0, lo_larger((low + middle) / 2 - value, value - (high + middle) / 2));
            if (left < 0) {
                return false;
            }
        }
    }
    return true;
}

static bool look_alike(const lo_survey *survey, int one, int other) {
    const lo_patch *a = &survey->patches[one];
    const lo_patch *b = &survey->patches[other];
    if (survey->facts[one].flat || survey->facts[other].flat) {
        return survey->facts[one].flat == survey->facts[other].flat &&
               lo_contrast(a->mean, b->mean) <= SAME_FLAT_COLOUR;
    }
    int allowance = LO_SAMPLES / 2 + lo_smaller(a->texture, b->texture) / 9;
    return resembles(a, b, allowance) && resembles(b, a, allowance);
}

static bool is_on_image(const lo_image *image, lo_xy point) {
    return point.x >= 0 && point.y >= 0 && point.x <= (float)image->width &&
           point.y <= (float)image->height;
}

static lo_xy sample_size(const lo_cell_lattice *lattice) {
    return (lo_xy){lattice->across.x / LO_PATCH, lattice->down.y / LO_PATCH};
}

int lo_survey_cell(lo_survey *survey, int col, int row) {
    int cell = index_of(col, row);
    lo_cell_facts *facts = &survey->facts[cell];
    lo_patch *patch = &survey->patches[cell];
    if (facts->sampled) {
        return cell;
    }
    facts->sampled = true;
    facts->outside = lo_larger(lo_apart(col, 0), lo_apart(row, 0)) >= LO_REACH - 1;
    survey->samplings++;
    for (int i = 0; i < LO_SAMPLES; i++) {
        int down = i / LO_PATCH;
        lo_xy point = lo_lattice_point(
            &survey->lattice, (float)col + ((float)(i % LO_PATCH) + 0.5F) / LO_PATCH - 0.5F,
            (float)row + ((float)down + 0.5F) / LO_PATCH - 0.5F);
        facts->outside |= is_inner(i) && !is_on_image(survey->image, point);
        patch->samples[i] = lo_image_mean(survey->image, point, sample_size(&survey->lattice));
    }
    summarise(patch);
    facts->flat = is_flat(patch);
    facts->split = is_split(patch, 1, LO_PATCH) || is_split(patch, LO_PATCH, 1);
    while (facts->look < survey->look_count &&
           !look_alike(survey, cell, survey->looks[facts->look])) {
        facts->look++;
    }
    if (facts->look == survey->look_count && survey->look_count < LO_MOST_LOOKS) {
        survey->looks[survey->look_count++] = cell;
    }
    return cell;
}

int lo_survey_line_cell(lo_survey *survey, int axis, int line, int along) {
    return axis ? lo_survey_cell(survey, along, line) : lo_survey_cell(survey, line, along);
}

bool lo_survey_beyond(const lo_survey *survey, int axis, int line, int along, int step,
                      lo_colour *colour) {
    float beyond = (float)line + 0.6F * (float)step;
    lo_xy point = axis ? lo_lattice_point(&survey->lattice, (float)along, beyond)
                       : lo_lattice_point(&survey->lattice, beyond, (float)along);
    *colour = lo_image_mean(survey->image, point, sample_size(&survey->lattice));
    return is_on_image(survey->image, point);
}
