/* The part of a picture that is searched, scaled to a working size. */
#ifndef LO_SCREENSHOT_GRID_IMAGE_H
#define LO_SCREENSHOT_GRID_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t x;
    size_t y;
    size_t width;
    size_t height;
} lo_region;

typedef struct {
    float x;
    float y;
} lo_xy;

typedef struct {
    uint8_t rgb[3];
} lo_colour;

/* Averages square blocks of pixels as they arrive, in any order. Pixels that never arrive have
 * the colour `base`. Free `sums`. */
typedef struct {
    lo_region region;
    lo_colour base;
    size_t block; /* pixels a side */
    size_t width; /* in blocks */
    size_t height;
    int32_t (*sums)[3]; /* of differences from `base` */
} lo_shrinker;

typedef struct {
    int width;
    int height;
    float scale; /* the picture's pixels in one of ours */
    lo_colour *pixels;
    uint32_t (*sums)[3]; /* a summed-area table, one larger each way */
} lo_image;

/* Each call that gives a bool gives false when memory runs out. */
bool lo_shrinker_start(lo_shrinker *shrinker, lo_region region, lo_colour base);
/* `count` pixels of row `y`, at x, x + step... */
void lo_shrinker_add(lo_shrinker *shrinker, size_t x, size_t y, size_t step, size_t count,
                     const uint8_t *rgba);
/* Release the image even after a failure. */
bool lo_image_make(lo_image *image, const lo_shrinker *shrinker);
void lo_image_release(lo_image *image);
/* The mean colour of a box, moved into the image if need be. */
lo_colour lo_image_mean(const lo_image *image, lo_xy centre, lo_xy size);

static inline lo_colour lo_on_white(const uint8_t *rgba) {
    lo_colour colour = {{rgba[0], rgba[1], rgba[2]}};
    for (int c = 0; rgba[3] != 255 && c < 3; c++) {
        colour.rgb[c] = (uint8_t)(255 - (255 - rgba[c]) * rgba[3] / 255);
    }
    return colour;
}

static inline int lo_larger(int left, int right) {
    return left > right ? left : right;
}

static inline int lo_smaller(int left, int right) {
    return left < right ? left : right;
}

static inline int lo_apart(int left, int right) {
    return left > right ? left - right : right - left;
}

static inline float lo_magnitude(float value) {
    return __builtin_fabsf(value);
}

/* The largest difference in any channel. */
static inline int lo_contrast(lo_colour a, lo_colour b) {
    return lo_larger(lo_apart(a.rgb[0], b.rgb[0]),
                     lo_larger(lo_apart(a.rgb[1], b.rgb[1]), lo_apart(a.rgb[2], b.rgb[2])));
}

static inline int lo_luma(lo_colour colour) {
    return (77 * colour.rgb[0] + 150 * colour.rgb[1] + 29 * colour.rgb[2]) >> 8;
}

#endif
