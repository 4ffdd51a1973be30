#include "io/drawing/png_writer.h"
#include "io/drawing/tile_paint.h"
#include "io/failure.h"

#include <stdlib.h>
#include <string.h>

enum { REMEMBERED_TILES = 32 };

/* A board has few different tiles, and painting one is slow. */
typedef struct {
    size_t painted;
    io_tile tiles[REMEMBERED_TILES];
    io_tile_pixels pixels[REMEMBERED_TILES];
} tile_cache;

static bool same_tile(io_tile left, io_tile right) {
    return left.present == right.present && left.locked == right.locked &&
           left.fill == right.fill && left.label == right.label && left.mark == right.mark;
}

static const io_tile_pixels *pixels_of(tile_cache *cache, const io_scene *scene, io_tile tile) {
    for (size_t i = 0; i < cache->painted && i < REMEMBERED_TILES; i++) {
        if (same_tile(cache->tiles[i], tile)) {
            return &cache->pixels[i];
        }
    }
    size_t slot = cache->painted++ % REMEMBERED_TILES;
    cache->tiles[slot] = tile;
    io_paint_tile(tile, scene->numbered_marks, &cache->pixels[slot]);
    return &cache->pixels[slot];
}

/* `band` holds a line of background, then the IO_TILE lines of one row of tiles. */
static lightsout_status write_bands(io_png_writer *writer, const io_scene *scene, tile_cache *cache,
                                    uint8_t *band, size_t line_size) {
    for (size_t i = 0; i < line_size * (IO_TILE + 1); i++) {
        band[i] = (uint8_t)(IO_BACKGROUND >> (16 - 8 * (i % 3)));
    }
    lightsout_status status = LIGHTSOUT_OK;
    size_t height = scene->rows * IO_TILE + 2 * IO_MARGIN;
    for (size_t y = 0; y < height && status == LIGHTSOUT_OK; y++) {
        size_t line = y < IO_MARGIN || y >= height - IO_MARGIN ? 0 : 1 + (y - IO_MARGIN) % IO_TILE;
        for (size_t col = 0; line == 1 && col < scene->cols; col++) {
            io_tile tile = io_scene_tile(scene, (y - IO_MARGIN) / IO_TILE, col);
            const io_tile_pixels *pixels = pixels_of(cache, scene, tile);
            for (size_t i = 0; i < IO_TILE; i++) {
                memcpy(band + (i + 1) * line_size + 3 * (IO_MARGIN + col * IO_TILE), pixels->rgb[i],
                       sizeof pixels->rgb[i]);
            }
        }
        status = io_png_write_row(writer, band + line * line_size);
    }
    return status;
}

static lightsout_status write_tiles(FILE *stream, const io_scene *scene, lightsout_error *error) {
    size_t width = scene->cols * IO_TILE + 2 * IO_MARGIN;
    uint8_t *band = calloc(IO_TILE + 1, 3 * width);
    tile_cache *cache = calloc(1, sizeof *cache);
    io_png_writer *writer = NULL;
    lightsout_status status = band && cache
                                  ? io_png_open(stream, scene->rows * IO_TILE + 2 * IO_MARGIN,
                                                width, IO_PNG_RGB, &writer, error)
                                  : io_out_of_memory(error);
    if (status == LIGHTSOUT_OK) {
        status = write_bands(writer, scene, cache, band, 3 * width);
    }
    io_png_close(writer);
    free(cache);
    free(band);
    return status;
}

static lightsout_status write_giant(FILE *stream, const io_scene *scene, lightsout_error *error) {
    const io_map *map = scene->map;
    bool bits = lightsout_puzzle_states(map->puzzle) == 2;
    uint8_t *line = malloc(bits ? map->cols / 8 + 1 : map->cols);
    if (!line) {
        return io_out_of_memory(error);
    }
    io_png_writer *writer = NULL;
    lightsout_status status =
        io_png_open(stream, map->rows, map->cols, bits ? IO_PNG_BITS : IO_PNG_GRAY, &writer, error);
    for (size_t row = 0; row < map->rows && status == LIGHTSOUT_OK; row++) {
        if (bits) {
            io_map_pack(map, row * map->cols, map->cols, line);
        } else {
            size_t count = io_map_read(map, row * map->cols, map->cols, line);
            for (size_t col = 0; col < count; col++) {
                line[col] = io_scene_grey(scene, line[col]);
            }
        }
        status = io_png_write_row(writer, line);
    }
    io_png_close(writer);
    free(line);
    return status;
}

lightsout_status io_write_png(FILE *stream, const io_scene *scene, lightsout_error *error) {
    return scene->giant ? write_giant(stream, scene, error) : write_tiles(stream, scene, error);
}
