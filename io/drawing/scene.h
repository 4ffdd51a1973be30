/* What a picture of a result shows, tile by tile, for both the SVG and the PNG. Nothing in it
 * depends on colour: lit is lighter than off, presses are rings, and states are numbers. */
#ifndef IO_SCENE_H
#define IO_SCENE_H

#include "io/map.h"

/* Lengths, where a tile's side is IO_TILE. Colours are 0xRRGGBB. */
enum {
    IO_TILE = 48,
    IO_TILE_GAP = 2,
    IO_TILE_CORNER = 7,
    IO_MARGIN = 8,
    IO_RING_RADIUS = 12,
    IO_RING_WIDTH = 4,
    IO_LABEL_HEIGHT = 7,
    IO_LETTER_WIDTH = 7, /* of a caption, which is squeezed to fit IO_MAX_CAPTION */
    IO_MAX_CAPTION = 210,
    IO_PALE_INK = 0xFFFFFF,
    IO_BACKGROUND = 0x141824
};

typedef struct {
    bool present;
    bool locked;
    uint32_t fill;
    uint32_t ink;
    int label;        /* in the corner: a state, or a button's number; -1 for none */
    int64_t mark;     /* in the ring: presses, or a weight; 0 for no ring */
    unsigned states;  /* of a light */
    const char *word; /* the user's own for `label`, or NULL */
    const char *name; /* or NULL */
} io_tile;

typedef struct {
    const io_map *map;
    bool numbered_marks;
    bool giant; /* too big for tiles: the picture is the map alone, a pixel a value */
    size_t rows;
    size_t cols;
    size_t light_rows;
    size_t light_cols;
    size_t button_cols;
    io_shape shape;
    size_t light_caption; /* the width of the words under a tile; 0 for none */
    size_t button_caption;
} io_scene;

/* With `words`, it leaves room for the user's names, which a PNG has no letters for. */
io_scene io_scene_of(const io_map *map, bool words);
/* Whether the tiles are squares in plain rows, which is all that a PNG draws. */
bool io_scene_is_plain(const io_scene *scene);
io_tile io_scene_tile(const io_scene *scene, size_t row, size_t col);
/* A giant scene's grey for a value: white for 0, and black for the highest. */
uint8_t io_scene_grey(const io_scene *scene, unsigned value);

void io_write_svg(FILE *stream, const io_scene *scene);
lightsout_status io_write_png(FILE *stream, const io_scene *scene, lightsout_error *error);

#endif
