#include "support/painter/canvas.h"

#include <math.h>
#include <stdlib.h>

float random_between(lo_random *random, float low, float high) {
    return low + (high - low) * (float)lo_random_below(random, 10000) / 10000;
}

static float limited(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

paint mix_paints(paint from, paint to, float share) {
    return (paint){from.r + (to.r - from.r) * share, from.g + (to.g - from.g) * share,
                   from.b + (to.b - from.b) * share};
}

void fill_box(paint_canvas *canvas, paint_box box, paint top, paint bottom, float softness) {
    int left = (int)limited(box.x - box.half_width - softness, 0, (float)canvas->width);
    int right = (int)limited(box.x + box.half_width + softness + 1, 0, (float)canvas->width);
    int first = (int)limited(box.y - box.half_height - softness, 0, (float)canvas->height);
    int last = (int)limited(box.y + box.half_height + softness + 1, 0, (float)canvas->height);
    for (int y = first; y < last; y++) {
        float down = (float)y + 0.5F - box.y;
        paint colour = mix_paints(top, bottom, limited(0.5F + down / box.half_height / 2, 0, 1));
        float dy = fabsf(down) - box.half_height + box.radius;
        for (int x = left; x < right; x++) {
            float dx = fabsf((float)x + 0.5F - box.x) - box.half_width + box.radius;
            float outside = dx > 0 && dy > 0 ? sqrtf(dx * dx + dy * dy) : dx > dy ? dx : dy;
            paint *pixel = &canvas->pixels[y * canvas->width + x];
            *pixel =
                mix_paints(*pixel, colour, limited(0.5F - (outside - box.radius) / softness, 0, 1));
        }
    }
}

void fill_plain(paint_canvas *canvas, paint_box box, paint colour) {
    fill_box(canvas, box, colour, colour, 1);
}

void write_text(paint_canvas *canvas, lo_random *random, float x, float y, float size, int letters,
                paint ink) {
    /* The seven strokes of a digital clock, and an upright one through the middle. */
    static const float STROKES[][4] = {{0, -2, 1, 0}, {0, 0, 1, 0},  {0, 2, 1, 0}, {-1, -1, 0, 1},
                                       {1, -1, 0, 1}, {-1, 1, 0, 1}, {1, 1, 0, 1}, {0, 0, 0, 2}};
    float unit = size / 5;
    for (int letter = 0; letter < letters; letter++) {
        uint64_t strokes =
            lo_random_below(random, 6) ? lo_scramble(lo_random_below(random, 26) + 1) : 0;
        for (int i = 0; i < 8; i++) {
            const float *s = STROKES[i];
            if (strokes >> i & 1) {
                fill_plain(canvas,
                           (paint_box){x + (3.6F * (float)letter + s[0]) * unit, y + s[1] * unit,
                                       (s[2] + 0.28F) * unit, (s[3] + 0.28F) * unit, 0},
                           ink);
            }
        }
    }
}

void draw_pointer(paint_canvas *canvas, float x, float y, float size) {
    for (int inner = 0; inner < 2; inner++) {
        for (int row = 2 * inner; (float)row < size - (float)inner; row++) {
            float half = 0.33F * (float)row + 0.5F;
            fill_plain(canvas, (paint_box){x + half, y + (float)row, half - (float)inner, 0.6F, 0},
                       inner ? (paint){255, 255, 255} : (paint){0, 0, 0});
        }
    }
}

static paint sample(const paint_canvas *canvas, float x, float y) {
    x = limited(x, 0, (float)canvas->width - 1.01F);
    y = limited(y, 0, (float)canvas->height - 1.01F);
    const paint *at = &canvas->pixels[(int)y * canvas->width + (int)x];
    float right = x - (float)(int)x;
    return mix_paints(mix_paints(at[0], at[1], right),
                      mix_paints(at[canvas->width], at[canvas->width + 1], right),
                      y - (float)(int)y);
}

uint8_t *photograph(const paint_canvas *canvas, paint_camera camera, lo_random *random) {
    uint8_t *rgba = malloc((size_t)canvas->width * (size_t)canvas->height * 4);
    float width = (float)canvas->width;
    float height = (float)canvas->height;
    for (int row = 0; rgba && row < canvas->height; row++) {
        for (int col = 0; col < canvas->width; col++) {
            float x = (float)col - width / 2;
            float y = (float)row - height / 2;
            float depth = 1 - camera.keystone * y / height;
            paint colour = sample(canvas, width / 2 + (x + camera.turn * y) / depth,
                                  height / 2 + (y - camera.turn * x) / depth);
            float light = 1 - camera.shading * (float)col / width;
            const float channels[] = {colour.r, colour.g, colour.b};
            uint64_t grain = camera.noise > 0 ? lo_random_next(random) : 0;
            uint8_t *pixel = rgba + 4 * ((size_t)row * (size_t)canvas->width + (size_t)col);
            for (int c = 0; c < 3; c++) {
                float noise = camera.noise * ((float)(grain >> 8 * c & 255) / 128 - 1);
                pixel[c] = (uint8_t)limited(channels[c] * light + noise + 0.5F, 0, 255);
            }
            pixel[3] = 255;
        }
    }
    return rgba;
}
