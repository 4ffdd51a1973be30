#include "io/drawing/scene.h"

enum { MAX_TILES_A_SIDE = 100, LIST_WIDTH = 16 };
enum { OFF = 0x2E3650, DIMMEST = 0xB98A3C, LIT = 0xFFDD66, BUTTON = 0xD5DBEA, PALE_INK = 0xFFFFFF };

static size_t rows_for(size_t count, size_t width) {
    return (count + width - 1) / width;
}

/* Where buttons do not sit on the lights, they get numbered tiles of their own underneath. */
static bool has_button_tiles(const io_map *map) {
    return !map->on_board && !map->witness;
}

io_scene io_scene_of(const io_map *map) {
    size_t lights = lightsout_puzzle_lights(map->puzzle);
    size_t layout_cols = lightsout_puzzle_cols(map->puzzle);
    io_scene scene = {map, .numbered_marks = lightsout_puzzle_states(map->puzzle) > 2};
    scene.light_cols = layout_cols ? layout_cols : (lights < LIST_WIDTH ? lights : LIST_WIDTH);
    scene.light_rows = rows_for(lights, scene.light_cols);
    scene.rows = scene.light_rows;
    scene.cols = scene.light_cols;
    if (has_button_tiles(map)) {
        size_t wanted = map->cols < 10 ? map->cols : 10;
        scene.cols = scene.cols < wanted ? wanted : scene.cols;
        scene.rows += 1 + rows_for(map->cols, scene.cols);
    }
    scene.giant = (scene.rows > MAX_TILES_A_SIDE || scene.cols > MAX_TILES_A_SIDE) && map->cols > 0;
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
    unsigned states = lightsout_puzzle_states(map->puzzle);
    unsigned state = layer_value(map, LIGHTSOUT_START, light);
    uint8_t mark = 0;
    if (!has_button_tiles(map)) {
        io_map_read(map, light, 1, &mark);
    }
    return (io_tile){
        .present = !layer_value(map, LIGHTSOUT_HOLES, light),
        .locked = layer_value(map, LIGHTSOUT_LOCKED, light),
        .fill = colour_of_state(state, states),
        .ink = state ? IO_BACKGROUND : PALE_INK,
        .label = states > 2 ? (int)state : -1,
        .mark = mark,
    };
}

io_tile io_scene_tile(const io_scene *scene, size_t row, size_t col) {
    const io_map *map = scene->map;
    if (row > scene->light_rows) {
        size_t button = (row - scene->light_rows - 1) * scene->cols + col;
        uint8_t mark = 0;
        bool present = io_map_read(map, button, 1, &mark) > 0;
        return (io_tile){present, false, BUTTON, IO_BACKGROUND, (int)button + 1, mark};
    }
    size_t light = row * scene->light_cols + col;
    bool inside = col < scene->light_cols && light < lightsout_puzzle_lights(map->puzzle);
    return inside ? light_tile(map, light) : (io_tile){0};
}

uint8_t io_scene_grey(const io_scene *scene, unsigned value) {
    return (uint8_t)(255 - 255 * value / (lightsout_puzzle_states(scene->map->puzzle) - 1));
}
