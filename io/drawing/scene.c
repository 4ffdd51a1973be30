#include "io/drawing/scene.h"

#include <string.h>

enum { MAX_TILES_A_SIDE = 100, LIST_WIDTH = 16, LIST_PIXELS = 900, DIALS_A_ROW = 8 };
enum { OFF = 0x2E3650, DIMMEST = 0xB98A3C, LIT = 0xFFDD66, BUTTON = 0xD5DBEA };

static size_t rows_for(size_t count, size_t width) {
    return (count + width - 1) / width;
}

/* Where buttons do not sit on the lights, they get numbered tiles of their own underneath. */
static bool has_button_tiles(const io_map *map) {
    return !map->on_board && !map->witness;
}

static size_t smaller(size_t left, size_t right) {
    return left < right ? left : right;
}

static size_t caption_width(size_t letters) {
    return letters ? smaller(letters * IO_LETTER_WIDTH, IO_MAX_CAPTION) + IO_MARGIN : 0;
}

/* Hexagons and triangles have no room between them. A dial's caption also has its state. */
static size_t light_letters(const io_scene *scene) {
    const lightsout_puzzle *puzzle = scene->map->puzzle;
    size_t name = io_widest_label(puzzle, LIGHTSOUT_LIGHT_LABEL);
    if (scene->shape.tiling == IO_DIALS) {
        size_t state = io_widest_label(puzzle, LIGHTSOUT_STATE_LABEL);
        return name + strlen(": ") + (state ? state : strlen("255/256"));
    }
    return scene->shape.tiling == IO_SQUARES ? name : 0;
}

/* Captions make tiles wider, so fewer go in a row. */
static void add_captions(io_scene *scene) {
    const lightsout_puzzle *puzzle = scene->map->puzzle;
    scene->light_caption = caption_width(light_letters(scene));
    if (scene->light_caption && lightsout_puzzle_cols(puzzle) == 0) {
        scene->light_cols =
            smaller(scene->light_cols, smaller(DIALS_A_ROW, LIST_PIXELS / scene->light_caption));
    }
    if (scene->button_cols) {
        scene->button_caption = caption_width(io_widest_label(puzzle, LIGHTSOUT_BUTTON_LABEL));
    }
    if (scene->button_caption) {
        scene->button_cols = smaller(smaller(scene->button_cols, scene->map->cols),
                                     LIST_PIXELS / scene->button_caption);
    }
}

static void count_tiles(io_scene *scene) {
    scene->light_rows = rows_for(lightsout_puzzle_lights(scene->map->puzzle), scene->light_cols);
    scene->rows = scene->light_rows +
                  (scene->button_cols ? 1 + rows_for(scene->map->cols, scene->button_cols) : 0);
    scene->cols = scene->light_cols < scene->button_cols ? scene->button_cols : scene->light_cols;
}

bool io_scene_is_plain(const io_scene *scene) {
    return scene->shape.tiling == IO_SQUARES && !scene->shape.layer_rows && !scene->shape.cylinder;
}

io_scene io_scene_of(const io_map *map, bool words) {
    size_t lights = lightsout_puzzle_lights(map->puzzle);
    size_t layout_cols = lightsout_puzzle_cols(map->puzzle);
    io_scene scene = {map, .numbered_marks = lightsout_puzzle_states(map->puzzle) > 2,
                      .shape = io_shape_of(map->puzzle)};
    scene.light_cols = layout_cols ? layout_cols : smaller(lights, LIST_WIDTH);
    if (has_button_tiles(map)) {
        size_t wanted = smaller(map->cols, 10);
        scene.button_cols = scene.light_cols < wanted ? wanted : scene.light_cols;
    }
    count_tiles(&scene);
    scene.giant = (scene.rows > MAX_TILES_A_SIDE || scene.cols > MAX_TILES_A_SIDE) && map->cols > 0;
    if (words && !scene.giant) {
        add_captions(&scene);
        count_tiles(&scene);
    }
    return scene;
}

static uint32_t colour_of_state(unsigned state, unsigned states) {
    if (state == 0 || state == states - 1) {
        return state == 0 ? OFF : LIT;
    }
    uint32_t colour = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        uint32_t low = (uint32_t)DIMMEST >> shift & 0xFF;
        uint32_t high = (uint32_t)LIT >> shift & 0xFF;
        colour |= (low + (high - low) * (state - 1) / (states - 2)) << shift;
    }
    return colour;
}

static unsigned layer_value(const io_map *map, lightsout_layer layer, size_t light) {
    uint8_t value = 0;
    lightsout_puzzle_get(map->puzzle, layer, light, 1, &value);
    return value;
}

static io_tile light_tile(const io_map *map, size_t light) {
    unsigned states = (unsigned)lightsout_puzzle_trait(map->puzzle, LIGHTSOUT_LIGHT_STATES, light);
    unsigned state = layer_value(map, LIGHTSOUT_START, light);
    io_tile tile = {
        .present = !layer_value(map, LIGHTSOUT_HOLES, light),
        .locked = layer_value(map, LIGHTSOUT_LOCKED, light),
        .fill = colour_of_state(state, states),
        .ink = state ? IO_BACKGROUND : IO_PALE_INK,
        .label = lightsout_puzzle_states(map->puzzle) > 2 ? (int)state : -1,
        .states = states,
        .word = lightsout_puzzle_label(map->puzzle, LIGHTSOUT_STATE_LABEL, state),
        .name = lightsout_puzzle_label(map->puzzle, LIGHTSOUT_LIGHT_LABEL, light),
    };
    if (!has_button_tiles(map)) {
        io_map_list(map, light, 1, &tile.mark);
    }
    return tile;
}

static io_tile button_tile(const io_map *map, size_t button) {
    io_tile tile = {.fill = BUTTON,
                    .ink = IO_BACKGROUND,
                    .label = (int)button + 1,
                    .name = io_button_label(map->puzzle, button)};
    tile.present = io_map_list(map, button, 1, &tile.mark) > 0;
    return tile;
}

io_tile io_scene_tile(const io_scene *scene, size_t row, size_t col) {
    const io_map *map = scene->map;
    if (row > scene->light_rows && col < scene->button_cols) {
        return button_tile(map, (row - scene->light_rows - 1) * scene->button_cols + col);
    }
    size_t light = row * scene->light_cols + col;
    bool inside = col < scene->light_cols && light < lightsout_puzzle_lights(map->puzzle);
    return inside ? light_tile(map, light) : (io_tile){0};
}

uint8_t io_scene_grey(const io_scene *scene, unsigned value) {
    return (uint8_t)(255 - 255 * value / (lightsout_puzzle_states(scene->map->puzzle) - 1));
}
