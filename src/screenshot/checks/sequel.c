#include "screenshot/checks/sequel.h"

enum { STRIP = 12, SLICES = 20, MARGIN = 2 }; /* samples, parts of a cell, and pixels */
enum { VISIBLE = 12 };                        /* levels of 255 */
static const float KINSHIP = 0.5F;            /* a squared correlation */

/* The outermost line of one side of the extent, and the way out from it. */
typedef struct {
    int axis;
    int line;
    int step;
    int first;
    int last;
} board_side;

typedef struct {
    lo_colour samples[STRIP];
} cell_strip;

static board_side side_of(const lo_extent *extent, int side) {
    int axis = side % 2;
    return (board_side){axis, side < 2 ? extent->first[axis] : extent->last[axis],
                        side < 2 ? -1 : 1, extent->first[!axis], extent->last[!axis]};
}

/* `out` is in cells from the side's edge, and negative within the board. */
static lo_xy point_at(const lo_survey *survey, board_side side, float out, float along) {
    float line = (float)side.line + (float)side.step * (0.5F + out);
    return side.axis ? lo_lattice_point(&survey->lattice, along, line)
                     : lo_lattice_point(&survey->lattice, line, along);
}

static bool shows(const lo_image *image, lo_xy point, int axis) {
    float place = axis ? point.y : point.x;
    return place >= MARGIN && place <= (float)((axis ? image->height : image->width) - MARGIN);
}

static cell_strip take_strip(const lo_survey *survey, board_side side, float out, int along) {
    cell_strip strip;
    float across = survey->lattice.across.x / STRIP;
    float down = survey->lattice.down.y / STRIP;
    lo_xy size = side.axis ? (lo_xy){across, 2 * MARGIN} : (lo_xy){2 * MARGIN, down};
    for (int i = 0; i < STRIP; i++) {
        float at = (float)along + ((float)i + 0.5F) / STRIP - 0.5F;
        strip.samples[i] = lo_image_mean(survey->image, point_at(survey, side, out, at), size);
    }
    return strip;
}

static int distance(const cell_strip *one, const cell_strip *other) {
    int sum = 0;
    for (int i = 0; i < STRIP; i++) {
        sum += lo_contrast(one->samples[i], other->samples[i]);
    }
    return sum / STRIP;
}

/* How far a strip beyond the side is from the likest one at that depth in the board's cells. */
static int strangeness(const lo_survey *survey, board_side side, float out,
                       const cell_strip *strip) {
    int least = 255;
    for (int line = 1; line <= lo_extent_side(&survey->lattice.extent, side.axis); line++) {
        for (int along = side.first; along <= side.last; along++) {
            cell_strip within = take_strip(survey, side, out - (float)line, along);
            least = lo_smaller(least, distance(strip, &within));
        }
    }
    return least;
}

/* A margin is even along the side. Cells are not, and each is like one in the board. */
static bool shows_cells_at(const lo_survey *survey, board_side side, float out) {
    int length = side.last - side.first + 1;
    cell_strip strips[LO_MOST_SIDE];
    int unevenness = 0;
    for (int n = 0; n < length; n++) {
        strips[n] = take_strip(survey, side, out, side.first + n);
    }
    for (int i = 1; i < length * STRIP - 3; i++) {
        unevenness =
            lo_larger(unevenness, lo_contrast(strips[i / STRIP].samples[i % STRIP],
                                              strips[(i + 2) / STRIP].samples[(i + 2) % STRIP]));
    }
    int familiar = 0;
    for (int n = 0; n < length && unevenness > VISIBLE; n++) {
        familiar += 5 * strangeness(survey, side, out, &strips[n]) <= unevenness;
    }
    return 4 * familiar >= 3 * length;
}

bool lo_is_cut_off(const lo_survey *survey) {
    for (int i = 0; i < 4; i++) {
        board_side side = side_of(&survey->lattice.extent, i);
        for (int slice = SLICES; slice > 1; slice--) {
            float out = (float)slice / SLICES;
            if (shows(survey->image, point_at(survey, side, out, (float)side.first), side.axis) &&
                shows(survey->image, point_at(survey, side, out, (float)side.last), side.axis)) {
                if (slice < SLICES && shows_cells_at(survey, side, out)) {
                    return true;
                }
                break;
            }
        }
    }
    return false;
}

/* Only the halves that face the board are compared: no neighbour shades an outer line's far half.
 */
static bool are_kindred(const lo_patch *one, const lo_patch *other, board_side side) {
    enum { HALF = LO_SAMPLES / 2 };
    float sums[2] = {0, 0};
    float squares[2] = {0, 0};
    float product = 0;
    for (int n = side.step < 0 ? HALF : 0, end = n + HALF; n < end; n++) {
        int i = side.axis ? n : n % LO_PATCH * LO_PATCH + n / LO_PATCH;
        const float tones[] = {(float)lo_luma(one->samples[i]), (float)lo_luma(other->samples[i])};
        for (int k = 0; k < 2; k++) {
            sums[k] += tones[k];
            squares[k] += tones[k] * tones[k];
        }
        product += tones[0] * tones[1];
    }
    product -= sums[0] * sums[1] / HALF;
    float spread = squares[0] - sums[0] * sums[0] / HALF;
    float other_spread = squares[1] - sums[1] * sums[1] / HALF;
    return product > 0 && product * product > KINSHIP * spread * other_spread &&
           4 * other_spread > spread;
}

bool lo_has_kindred_line(lo_survey *survey) {
    for (int i = 0; i < 4; i++) {
        board_side side = side_of(&survey->lattice.extent, i);
        int kindred = 0;
        for (int along = side.first; along <= side.last; along++) {
            int own = lo_survey_line_cell(survey, side.axis, side.line, along);
            int next = lo_survey_line_cell(survey, side.axis, side.line + side.step, along);
            kindred += !survey->facts[next].outside && !survey->facts[next].flat &&
                       are_kindred(&survey->patches[own], &survey->patches[next], side);
        }
        if (2 * kindred > side.last - side.first + 1) {
            return true;
        }
    }
    return false;
}
