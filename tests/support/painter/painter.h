/* Seeded pictures of made-up games, and what the reader makes of them. */
#ifndef TESTS_PAINTER_PAINTER_H
#define TESTS_PAINTER_PAINTER_H

#include "lightsout.h"

enum { PAINTED_SIDE = 15, PAINTED_HOLE = 255 };

typedef enum {
    PAINT_TILES,
    PAINT_LAMPS,
    PAINT_GLOW,
    PAINT_LINES,
    PAINT_GAPLESS,
    PAINT_ICONS,
    PAINT_BEVELS,
    PAINT_SOCKETS,
    PAINT_LABELS,
    PAINT_NO_BOARD,
    PAINT_STYLES
} paint_style;

typedef struct {
    size_t width;
    size_t height;
    uint8_t *rgba; /* free it */
    int rows;      /* 0 where there is no board */
    int cols;
    int states;
    uint8_t cells[PAINTED_SIDE * PAINTED_SIDE];
    float left, top, pitch_x, pitch_y; /* before any turn */
    bool turned;
} painting;

/* At a `zoom` of 1, a picture is some hundreds of pixels a side. */
painting paint_game(uint64_t seed, paint_style style, float zoom);

typedef enum {
    SCENE_MOSAIC,   /* a gapless board, a press or two from solved, and out of focus */
    SCENE_FLICKER,  /* lit cells come in two shades */
    SCENE_NUMBERED, /* a square board with a label in each cell */
    SCENE_SHADOWS,  /* unlit cells show only by their shadows */
    SCENE_KEYPAD,   /* this and the rest have no board */
    SCENE_CALENDAR,
    SCENE_LEVELS,
    SCENES
} paint_scene;

/* A bare grid that is easily mistaken. */
painting paint_grid(uint64_t seed, paint_scene scene);

typedef enum {
    READ_EXACTLY, /* or, with no board, none was found */
    READ_REFUSED,
    READ_WRONG_BUT_UNSURE, /* the grid, or every wrong cell, was called unsure */
    READ_WRONG,
    READ_OUTCOMES
} painting_outcome;

/* A decoder whose `user` is a painting. It ignores the data. */
lightsout_status decode_painting(void *user, const char *format, const void *data, size_t size,
                                 lightsout_sink *sink, lightsout_error *error);
painting_outcome read_painting(painting *picture, bool with_size);

#endif
