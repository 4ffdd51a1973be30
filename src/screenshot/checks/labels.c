/* A patch is too coarse to tell digits apart, so the middle of each cell is sampled anew. */
#include "screenshot/checks/labels.h"

enum { SIDE = 30, POINTS = SIDE * SIDE, MOST_SHIFT = 3, MOST_COMPARED = 81 };
enum { INK_CONTRAST = 16, LEAST_INK = 8 }; /* levels of 255, and points */
static const float STEP = 0.62F / SIDE;    /* in cells */
static const float LEAST_LIKENESS = 0.65F; /* the squared correlation of two marks that are one */

/* Each point's brightness against its surroundings, which leaves out glow and shading. */
typedef struct {
    float detail[POINTS];
} cell_mark;

/* Both boxes have the same middle pixel, or a slope would pass for detail. */
static int detail_at(const lo_image *image, lo_xy point, float step) {
    lo_xy middle = {(float)(int)point.x + 0.5F, (float)(int)point.y + 0.5F};
    int reach = lo_larger(1, (int)(1.7F * step));
    float fine = (float)(2 * reach + 1);
    float broad = (float)(4 * reach + 3);
    return lo_luma(lo_image_mean(image, middle, (lo_xy){fine, fine})) -
           lo_luma(lo_image_mean(image, middle, (lo_xy){broad, broad}));
}

/* False if the cell's very middle is plain: what shows then is its own outline. */
static bool take_mark(const lo_image *image, const lo_cell_lattice *lattice, int col, int row,
                      cell_mark *mark) {
    int inked = 0;
    for (int i = 0; i < POINTS; i++) {
        int down = i / SIDE;
        lo_xy point =
            lo_lattice_point(lattice, (float)col + STEP * ((float)(i % SIDE) - (SIDE - 1) / 2.0F),
                             (float)row + STEP * ((float)down - (SIDE - 1) / 2.0F));
        int detail = detail_at(image, point, STEP * lattice->down.y);
        bool central = lo_larger(lo_apart(down, SIDE / 2), lo_apart(i % SIDE, SIDE / 2)) < SIDE / 4;
        inked += central && lo_apart(detail, 0) > INK_CONTRAST;
        mark->detail[i] = (float)detail;
    }
    return inked >= LEAST_INK;
}

static bool match_at(const cell_mark *one, const cell_mark *other, int shift) {
    float product = 0;
    float energies[2] = {0, 0};
    for (int y = MOST_SHIFT; y < SIDE - MOST_SHIFT; y++) {
        for (int i = y * SIDE + MOST_SHIFT; i < (y + 1) * SIDE - MOST_SHIFT; i++) {
            product += one->detail[i] * other->detail[i + shift];
            energies[0] += one->detail[i] * one->detail[i];
            energies[1] += other->detail[i + shift] * other->detail[i + shift];
        }
    }
    return product * product >= LEAST_LIKENESS * energies[0] * energies[1];
}

static bool are_alike(const cell_mark *one, const cell_mark *other) {
    for (int down = -MOST_SHIFT; down <= MOST_SHIFT; down++) {
        for (int across = -MOST_SHIFT; across <= MOST_SHIFT; across++) {
            if (match_at(one, other, down * SIDE + across)) {
                return true;
            }
        }
    }
    return false;
}

int lo_count_labels(const lo_image *image, const lo_cell_lattice *lattice) {
    const lo_extent *extent = &lattice->extent;
    int cols = lo_extent_side(extent, 0);
    int count = cols * lo_extent_side(extent, 1);
    int compared = lo_smaller(count, MOST_COMPARED);
    cell_mark marks[LO_MOST_LABELS];
    int labels = 0;
    for (int i = 0; i < compared && labels < LO_MOST_LABELS; i++) {
        int n = i * count / compared;
        if (take_mark(image, lattice, extent->first[0] + n % cols, extent->first[1] + n / cols,
                      &marks[labels])) {
            int twin = 0;
            while (twin < labels && !are_alike(&marks[twin], &marks[labels])) {
                twin++;
            }
            labels += twin == labels;
        }
    }
    return labels;
}
