#include "support/painter/canvas.h"
#include "support/painter/painter.h"

#include <stdlib.h>

enum { MARGIN = 110 };

static const paint GROUND = {224, 228, 236};
static const paint WHITE = {255, 255, 255};

static int below(lo_random *random, int bound) {
    return (int)lo_random_below(random, (uint64_t)bound);
}

static void press(painting *picture, int at) {
    for (int n = 0; n < picture->rows * picture->cols; n++) {
        picture->cells[n] ^= abs(n / picture->cols - at / picture->cols) +
                                 abs(n % picture->cols - at % picture->cols) <=
                             1;
    }
}

static void choose_cells(painting *picture, lo_random *random, paint_scene scene) {
    picture->rows = scene == SCENE_KEYPAD ? 4 : scene == SCENE_CALENDAR ? 5 : 4 + below(random, 4);
    picture->cols = scene == SCENE_KEYPAD ? 3 : scene == SCENE_CALENDAR ? 7 : picture->rows;
    int count = picture->rows * picture->cols;
    int chosen = 1 + below(random, count - 1);
    for (int n = 0; n < count; n++) {
        picture->cells[n] = scene == SCENE_KEYPAD     ? n == chosen
                            : scene == SCENE_CALENDAR ? n % 7 > 4
                                                      : scene == SCENE_LEVELS && n < chosen;
    }
    if (scene < SCENE_KEYPAD) {
        press(picture, chosen);
    }
    if (scene < SCENE_KEYPAD && (scene != SCENE_MOSAIC || below(random, 2))) {
        press(picture, (chosen + count / 2) % count);
    }
}

static void draw_cell(paint_canvas *canvas, lo_random *random, paint_scene scene, paint_box box,
                      bool lit) {
    float half = box.half_width;
    paint colour = lit ? (paint){250, 160, 30} : (paint){50, 60, 80};
    if (scene == SCENE_SHADOWS) {
        for (int way = -1; way <= 1; way += 2) {
            paint shade = way < 0 ? WHITE : (paint){163, 177, 198};
            paint_box shadow = {box.x + 5 * (float)way, box.y + 5 * (float)way, half, half, 9};
            fill_box(canvas, shadow, shade, shade, 12);
        }
        box.radius = 9;
        colour = lit ? colour : GROUND;
    } else if (scene == SCENE_FLICKER && lit && below(random, 2)) {
        colour = mix_paints(colour, (paint){0, 0, 0}, 0.17F);
    }
    fill_plain(canvas, box, colour);
    if (scene == SCENE_NUMBERED || scene >= SCENE_KEYPAD) {
        write_text(canvas, random, box.x - 0.25F * half, box.y, 0.7F * half, 2, WHITE);
    }
}

static void defocus(paint_canvas *canvas) {
    int count = canvas->width * canvas->height;
    for (int pass = 0; pass < 12; pass++) {
        int step = pass % 2 ? canvas->width : 1;
        for (int i = 0; i + step < count; i++) {
            canvas->pixels[i] = mix_paints(canvas->pixels[i], canvas->pixels[i + step], 0.5F);
        }
    }
}

painting paint_grid(uint64_t seed, paint_scene scene) {
    lo_random random = {lo_hash_add(lo_scramble(seed), scene)};
    painting picture = {.states = 2, .left = MARGIN, .top = MARGIN};
    choose_cells(&picture, &random, scene);
    float pitch = picture.pitch_x = picture.pitch_y = (float)(40 + below(&random, 30));
    picture.width = 2 * MARGIN + (size_t)pitch * (size_t)picture.cols;
    picture.height = 2 * MARGIN + (size_t)pitch * (size_t)picture.rows;
    paint_canvas canvas = {(int)picture.width, (int)picture.height,
                           calloc(picture.width * picture.height, sizeof(paint))};
    if (!canvas.pixels) {
        abort();
    }
    fill_plain(&canvas, (paint_box){0, 0, (float)canvas.width + 1, (float)canvas.height + 1, 0},
               GROUND);
    float half = pitch * (scene == SCENE_MOSAIC ? 0.5F : scene == SCENE_SHADOWS ? 0.41F : 0.45F);
    for (int n = 0; n < picture.rows * picture.cols; n++) {
        int row = n / picture.cols;
        paint_box box = {MARGIN + ((float)(n % picture.cols) + 0.5F) * pitch,
                         MARGIN + ((float)row + 0.5F) * pitch, half, half, 0};
        draw_cell(&canvas, &random, scene, box, picture.cells[n]);
    }
    if (scene == SCENE_MOSAIC) {
        defocus(&canvas);
    }
    picture.rgba = photograph(&canvas, (paint_camera){.noise = 1}, &random);
    free(canvas.pixels);
    if (scene >= SCENE_KEYPAD) {
        picture.rows = picture.cols = 0;
    }
    return picture;
}
