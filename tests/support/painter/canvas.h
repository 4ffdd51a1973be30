/* Drawing with smooth edges, and what a camera or a codec then does to it. */
#ifndef TESTS_PAINTER_CANVAS_H
#define TESTS_PAINTER_CANVAS_H

#include "base/random.h"

typedef struct {
    float r, g, b;
} paint;

typedef struct {
    int width;
    int height;
    paint *pixels;
} paint_canvas;

/* A box with rounded corners, by its centre and half sizes. */
typedef struct {
    float x, y;
    float half_width, half_height;
    float radius;
} paint_box;

typedef struct {
    float turn;     /* the tangent of the angle */
    float keystone; /* how much wider the top is */
    float shading;  /* how much darker one side is */
    float noise;    /* in levels of 255 */
} paint_camera;

float random_between(lo_random *random, float low, float high);
paint mix_paints(paint from, paint to, float share);
/* The colour runs from `top` to `bottom`. An edge fades over `softness` pixels. */
void fill_box(paint_canvas *canvas, paint_box box, paint top, paint bottom, float softness);
void fill_plain(paint_canvas *canvas, paint_box box, paint colour);
/* Made-up letters of one width. */
void write_text(paint_canvas *canvas, lo_random *random, float x, float y, float size, int letters,
                paint ink);
void draw_pointer(paint_canvas *canvas, float x, float y, float size);
/* RGBA, to be freed. */
uint8_t *photograph(const paint_canvas *canvas, paint_camera camera, lo_random *random);

#endif
