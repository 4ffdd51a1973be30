#include "io/drawing/overlay.h"

#include "io/drawing/png_writer.h"
#include "io/drawing/tile_paint.h"
#include "io/failure.h"
#include "io/files/decoders.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    size_t width;
    size_t height;
    uint8_t *rgb;
} overlay_canvas;

typedef struct {
    double x;
    double y;
} overlay_point;

static lightsout_status put(void *user, size_t width, size_t height, size_t first, size_t step,
                            size_t count, const uint8_t *rgba) {
    overlay_canvas *canvas = user;
    if (!canvas->rgb) {
        *canvas = (overlay_canvas){width, height, calloc(width * height, 3)};
    }
    for (size_t i = 0; canvas->rgb && i < count; i++, rgba += 4) {
        for (size_t c = 0; c < 3; c++) {
            canvas->rgb[3 * (first + i * step) + c] =
                (uint8_t)(255 - (255 - rgba[c]) * rgba[3] / 255);
        }
    }
    return canvas->rgb ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY;
}

/* The perspective map from the unit square to the four corners. */
static overlay_point project(const double *corners, double u, double v) {
    const double *c = corners;
    overlay_point right = {c[2] - c[4], c[3] - c[5]};
    overlay_point bottom = {c[6] - c[4], c[7] - c[5]};
    overlay_point skew = {c[0] - c[2] + c[4] - c[6], c[1] - c[3] + c[5] - c[7]};
    double area = right.x * bottom.y - bottom.x * right.y;
    double g = (skew.x * bottom.y - bottom.x * skew.y) / area;
    double h = (right.x * skew.y - skew.x * right.y) / area;
    double depth = 1 + g * u + h * v;
    return (overlay_point){
        ((c[2] * (1 + g) - c[0]) * u + (c[6] * (1 + h) - c[0]) * v + c[0]) / depth,
        ((c[3] * (1 + g) - c[1]) * u + (c[7] * (1 + h) - c[1]) * v + c[1]) / depth};
}

static void blend(uint8_t *pixel, double shade, double cover) {
    cover = fmin(1, fmax(0, cover));
    for (size_t c = 0; c < 3; c++) {
        pixel[c] = (uint8_t)(pixel[c] + (shade - pixel[c]) * cover);
    }
}

/* A white ring with black edges shows on any colour. A count goes on a black disc inside it. */
static void draw_press(const overlay_canvas *canvas, overlay_point centre, double radius,
                       const int *count) {
    double reach = 1.4 * radius + 1;
    size_t bottom = (size_t)fmin((double)canvas->height, fmax(0, centre.y + reach));
    size_t right = (size_t)fmin((double)canvas->width, fmax(0, centre.x + reach));
    for (size_t row = (size_t)fmin((double)bottom, fmax(0, centre.y - reach)); row < bottom;
         row++) {
        for (size_t col = (size_t)fmin((double)right, fmax(0, centre.x - reach)); col < right;
             col++) {
            uint8_t *pixel = canvas->rgb + 3 * (row * canvas->width + col);
            double x = (double)col + 0.5 - centre.x;
            double y = (double)row + 0.5 - centre.y;
            double beyond = hypot(x, y) - radius;
            blend(pixel, 0, 0.26 * radius + 0.5 - (count ? beyond : fabs(beyond)));
            blend(pixel, 255, 0.12 * radius + 0.5 - fabs(beyond));
            if (count && beyond < 0) {
                blend(pixel, 255, 0.5 - io_distance_to_count(*count, x, y, radius));
            }
        }
    }
}

static void draw_presses(const overlay_canvas *canvas, const double *corners, const io_map *map) {
    double rows = (double)map->rows;
    double cols = (double)map->cols;
    for (size_t cell = 0; cell < map->rows * map->cols; cell++) {
        int64_t presses = 0;
        io_map_list(map, cell, 1, &presses);
        size_t row = cell / map->cols;
        double u = ((double)(cell % map->cols) + 0.5) / cols;
        double v = ((double)row + 0.5) / rows;
        overlay_point centre = project(corners, u, v);
        double pitch = fmin(project(corners, u + 1 / cols, v).x - centre.x,
                            project(corners, u, v + 1 / rows).y - centre.y);
        int count = (int)presses;
        bool numbered = presses != 1 || lightsout_puzzle_states(map->puzzle) > 2;
        if (presses) {
            draw_press(canvas, centre, 0.27 * pitch, numbered ? &count : NULL);
        }
    }
}

lightsout_status io_write_overlay(FILE *stream, const io_screenshot *screenshot, const io_map *map,
                                  lightsout_error *error) {
    overlay_canvas canvas = {0};
    io_png_writer *writer = NULL;
    lightsout_status status =
        io_decode_picture((const uint8_t *)screenshot->file.data, screenshot->file.size,
                          &(io_pixel_sink){put, &canvas}, error);
    if (status == LIGHTSOUT_OK) {
        draw_presses(&canvas, screenshot->corners, map);
        status = io_png_open(stream, canvas.height, canvas.width, IO_PNG_RGB, &writer, error);
    }
    for (size_t row = 0; status == LIGHTSOUT_OK && row < canvas.height; row++) {
        status = io_png_write_row(writer, canvas.rgb + 3 * row * canvas.width);
    }
    io_png_close(writer);
    free(canvas.rgb);
    return status == LIGHTSOUT_ERROR_MEMORY ? io_out_of_memory(error) : status;
}
