#include "screenshot/grid/image.h"

#include "base/memory.h"

enum { MOST_PIXELS = 700000, LONGEST_SIDE = 4096, MOST_ZOOM = 4, FEW_PIXELS = 300000 };

bool lo_shrinker_start(lo_shrinker *shrinker, lo_region region, lo_colour base) {
    size_t block = lo_max(region.width, region.height) / LONGEST_SIDE + 1;
    while ((region.width / block) * (region.height / block) > MOST_PIXELS) {
        block++;
    }
    *shrinker = (lo_shrinker){region, base, block, region.width / block, region.height / block, 0};
    shrinker->sums = lo_alloc(shrinker->width * shrinker->height, sizeof *shrinker->sums);
    return shrinker->sums;
}

void lo_shrinker_add(lo_shrinker *shrinker, size_t x, size_t y, size_t step, size_t count,
                     const uint8_t *rgba) {
    size_t block = shrinker->block;
    size_t left = shrinker->region.x;
    if (y < shrinker->region.y || (y - shrinker->region.y) / block >= shrinker->height) {
        return;
    }
    int32_t(*row)[3] = shrinker->sums + (y - shrinker->region.y) / block * shrinker->width;
    size_t i = x < left ? (left - x - 1) / step + 1 : 0;
    while (i < count) {
        size_t at = x + i * step - left;
        size_t col = at / block;
        if (col >= shrinker->width) {
            break;
        }
        int32_t sum[3] = {0};
        int32_t pixels = 0;
        for (; i < count && at < (col + 1) * block; i++, at += step, pixels++) {
            lo_colour colour = lo_on_white(rgba + 4 * i);
            sum[0] += colour.rgb[0];
            sum[1] += colour.rgb[1];
            sum[2] += colour.rgb[2];
        }
        for (int c = 0; c < 3; c++) {
            row[col][c] += sum[c] - pixels * shrinker->base.rgb[c];
        }
    }
}

/* A small picture is enlarged, so that a cell of a few pixels can be sampled evenly. */
static size_t zoom_for(const lo_shrinker *shrinker) {
    size_t zoom = MOST_ZOOM;
    while (zoom > 1 && shrinker->width * shrinker->height * zoom * zoom > FEW_PIXELS) {
        zoom--;
    }
    return zoom;
}

bool lo_image_make(lo_image *image, const lo_shrinker *shrinker) {
    size_t zoom = zoom_for(shrinker);
    size_t width = shrinker->width * zoom;
    size_t height = shrinker->height * zoom;
    *image = (lo_image){(int)width, (int)height, (float)shrinker->block / (float)zoom,
                        lo_alloc(width * height, sizeof *image->pixels),
                        lo_alloc((width + 1) * (height + 1), sizeof *image->sums)};
    if (!image->pixels || !image->sums) {
        return false;
    }
    float share = 1 / ((float)shrinker->block * (float)shrinker->block);
    for (size_t y = 0; y < height; y++) {
        int32_t(*blocks)[3] = shrinker->sums + y / zoom * shrinker->width;
        uint32_t(*above)[3] = image->sums + y * (width + 1) + 1;
        uint32_t along[3] = {0};
        for (size_t x = 0; x < width; x++) {
            const int32_t *sum = blocks[zoom == 1 ? x : x / zoom];
            for (int c = 0; c < 3; c++) {
                int value = (int)((float)sum[c] * share + (float)shrinker->base.rgb[c] + 0.5F);
                image->pixels[y * width + x].rgb[c] = (uint8_t)value;
                along[c] += (uint8_t)value;
                above[x + width + 1][c] = above[x][c] + along[c];
            }
        }
    }
    return true;
}

void lo_image_release(lo_image *image) {
    lo_free(image->pixels);
    lo_free(image->sums);
}

static int clamped(float value, int least, int most) {
    return value > (float)least ? (value < (float)most ? (int)(value + 0.5F) : most) : least;
}

lo_colour lo_image_mean(const lo_image *image, lo_xy centre, lo_xy size) {
    int left = clamped(centre.x - size.x / 2, 0, image->width - 1);
    int right = clamped(centre.x + size.x / 2, left + 1, image->width);
    int top = clamped(centre.y - size.y / 2, 0, image->height - 1);
    int bottom = clamped(centre.y + size.y / 2, top + 1, image->height);
    uint32_t(*above)[3] = image->sums + (ptrdiff_t)top * (image->width + 1);
    uint32_t(*below)[3] = image->sums + (ptrdiff_t)bottom * (image->width + 1);
    float share = 1 / (float)((right - left) * (bottom - top));
    lo_colour mean;
    for (int c = 0; c < 3; c++) {
        uint32_t sum = below[right][c] - below[left][c] - above[right][c] + above[left][c];
        mean.rgb[c] = (uint8_t)((float)sum * share + 0.5F);
    }
    return mean;
}
