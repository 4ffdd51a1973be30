/* What lies within the corners is straightened, and then read as a crop of just the board. So the
 * corners need not be exact, and the board may be turned any way. */
#include "screenshot/placed.h"

#include "base/memory.h"
#include "screenshot/screenshot.h"

#include <string.h>

enum { LONGER_SIDE = 640, MOST_PITCH = 64 }; /* pixels of the straightened board */

static float cross(lo_xy a, lo_xy b) {
    return a.x * b.y - a.y * b.x;
}

static lo_xy step(lo_xy from, lo_xy to) {
    return (lo_xy){to.x - from.x, to.y - from.y};
}

/* The perspective that takes the unit square to `corners`. */
static lo_cell_lattice perspective(const lo_xy corners[4]) {
    lo_xy top = step(corners[0], corners[1]);
    lo_xy left = step(corners[0], corners[3]);
    lo_xy right = step(corners[1], corners[2]);
    lo_xy bottom = step(corners[3], corners[2]);
    float area = cross(bottom, right);
    lo_xy tilt = {cross(bottom, left) / area - 1, cross(top, right) / area - 1};
    return (lo_cell_lattice){.origin = corners[0],
                             .across = {top.x * (1 + tilt.x), top.y * (1 + tilt.x)},
                             .down = {left.x * (1 + tilt.y), left.y * (1 + tilt.y)},
                             .tilt = tilt};
}

static void straighten(const lo_image *image, const lo_xy corners[4], lo_shrinker *straight) {
    lo_cell_lattice board = perspective(corners);
    lo_xy pixel = {1 / (float)straight->width, 1 / (float)straight->height};
    lo_xy top = step(corners[0], corners[1]);
    float side = (lo_magnitude(top.x) + lo_magnitude(top.y)) * pixel.x;
    for (size_t y = 0; y < straight->height; y++) {
        for (size_t x = 0; x < straight->width; x++) {
            lo_xy point =
                lo_lattice_point(&board, ((float)x + 0.5F) * pixel.x, ((float)y + 0.5F) * pixel.y);
            lo_colour colour = lo_image_mean(image, point, (lo_xy){side, side});
            const uint8_t rgba[] = {colour.rgb[0], colour.rgb[1], colour.rgb[2], 255};
            lo_shrinker_add(straight, x, y, 1, 1, rgba);
        }
    }
}

bool lo_read_placed(const lo_shrinker *picture, const lo_xy corners[4], lo_shot_hints hints,
                    lo_shot *shot) {
    memset(shot, 0, sizeof *shot);
    int longer = lo_larger(hints.rows, hints.cols);
    if (!picture->width || !picture->height || longer > LO_MOST_SIDE) {
        return true;
    }
    size_t pitch = (size_t)lo_smaller(LONGER_SIDE / longer, MOST_PITCH);
    lo_region whole = {0, 0, pitch * (size_t)hints.cols, pitch * (size_t)hints.rows};
    lo_image image;
    lo_shrinker straight = {0};
    bool done =
        lo_image_make(&image, picture) && lo_shrinker_start(&straight, whole, picture->base);
    if (done) {
        lo_xy scaled[4];
        for (int i = 0; i < 4; i++) {
            scaled[i] = (lo_xy){(corners[i].x - (float)picture->region.x) / image.scale,
                                (corners[i].y - (float)picture->region.y) / image.scale};
        }
        straighten(&image, scaled, &straight);
        hints.cropped = true;
        done = lo_read_screenshot(&straight, hints, shot);
        memcpy(shot->corners, corners, sizeof shot->corners);
    }
    lo_image_release(&image);
    lo_free(straight.sums);
    return done;
}
