#include "i18n/translate.h"
#include "i18n/utf8.h"
#include "io/drawing/scene.h"

#include <string.h>

static void write_escaped(FILE *stream, const char *text) {
    while (*text) {
        bool printable = false;
        size_t length = i18n_character(text, &printable);
        if (!printable) {
            fputc(' ', stream);
        } else if (strchr("<>&\"'", *text)) {
            fprintf(stream, "&#%d;", *text);
        } else {
            fwrite(text, 1, length, stream);
        }
        text += length;
    }
}

static void write_opening(FILE *stream, const io_map *map, size_t width, size_t height,
                          uint32_t background) {
    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%zu\" height=\"%zu\" "
            "viewBox=\"0 0 %zu %zu\" font-family=\"sans-serif\" font-weight=\"bold\">\n<title>",
            width, height, width, height);
    const char *name = lightsout_puzzle_name(map->puzzle);
    if (name) {
        write_escaped(stream, name);
        fputs(": ", stream);
    }
    write_escaped(stream, map->witness ? _("the lights that prove it impossible")
                                       : _("the board and where to press"));
    fprintf(stream, "</title>\n<rect width=\"%zu\" height=\"%zu\" fill=\"#%06x\"/>\n", width,
            height, background);
}

static void write_tile(FILE *stream, const io_scene *scene, io_tile tile, size_t x, size_t y) {
    int side = IO_TILE - 2 * IO_TILE_GAP;
    size_t centre_x = x + IO_TILE / 2;
    size_t centre_y = y + IO_TILE / 2;
    fprintf(stream,
            "<rect x=\"%zu\" y=\"%zu\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"#%06x\"/>",
            x + IO_TILE_GAP, y + IO_TILE_GAP, side, side, IO_TILE_CORNER, tile.fill);
    if (tile.locked) {
        fprintf(stream, "<path d=\"M%zu %zul8 8m0 -8l-8 8\" stroke=\"#%06x\" stroke-width=\"2\"/>",
                x + 33, y + 33, tile.ink);
    }
    if (tile.label >= 0) {
        fprintf(stream, "<text x=\"%zu\" y=\"%zu\" font-size=\"10\" fill=\"#%06x\">%d</text>",
                x + 5, y + 13, tile.ink, tile.label);
    }
    if (tile.mark) {
        fprintf(stream,
                "<circle cx=\"%zu\" cy=\"%zu\" r=\"%d\" fill=\"none\" stroke=\"#%06x\" "
                "stroke-width=\"%d\"/>",
                centre_x, centre_y, IO_RING_RADIUS, tile.ink,
                scene->numbered_marks ? IO_RING_WIDTH / 2 : IO_RING_WIDTH);
    }
    if (tile.mark && scene->numbered_marks) {
        fprintf(stream,
                "<text x=\"%zu\" y=\"%zu\" dy=\".35em\" font-size=\"%d\" text-anchor=\"middle\" "
                "fill=\"#%06x\">%u</text>",
                centre_x, centre_y, tile.mark < 100 ? 14 : 10, tile.ink, tile.mark);
    }
    fputc('\n', stream);
}

/* One path for each value in a piece of a row, with a dash for each run of that value. */
static void write_runs(FILE *stream, const io_scene *scene, const uint8_t *values, size_t count,
                       size_t row, size_t col) {
    bool drawn[256] = {true};
    for (size_t first = 0; first < count; first++) {
        uint8_t value = values[first];
        if (drawn[value]) {
            continue;
        }
        drawn[value] = true;
        fprintf(stream, "<path stroke=\"#%06x\" d=\"M%zu %zu.5",
                io_scene_grey(scene, value) * 0x010101U, col + first, row);
        for (size_t start = first, end = first; start < count; start = end) {
            bool inside = values[start] == value;
            while (end < count && (values[end] == value) == inside) {
                end++;
            }
            fprintf(stream, inside ? "h%zu" : "m%zu 0", end - start);
        }
        fputs("\"/>\n", stream);
    }
}

static void write_giant(FILE *stream, const io_scene *scene) {
    const io_map *map = scene->map;
    write_opening(stream, map, map->cols, map->rows, 0xFFFFFF);
    uint8_t values[IO_MAP_CHUNK];
    for (size_t row = 0; row < map->rows; row++) {
        for (size_t col = 0; col < map->cols; col += IO_MAP_CHUNK) {
            size_t count = map->cols - col < IO_MAP_CHUNK ? map->cols - col : IO_MAP_CHUNK;
            io_map_read(map, row * map->cols + col, count, values);
            write_runs(stream, scene, values, count, row, col);
        }
    }
}

static void write_tiles(FILE *stream, const io_scene *scene) {
    write_opening(stream, scene->map, scene->cols * IO_TILE + 2 * IO_MARGIN,
                  scene->rows * IO_TILE + 2 * IO_MARGIN, IO_BACKGROUND);
    for (size_t row = 0; row < scene->rows; row++) {
        for (size_t col = 0; col < scene->cols; col++) {
            io_tile tile = io_scene_tile(scene, row, col);
            if (tile.present) {
                write_tile(stream, scene, tile, IO_MARGIN + col * IO_TILE,
                           IO_MARGIN + row * IO_TILE);
            }
        }
    }
}

void io_write_svg(FILE *stream, const io_scene *scene) {
    if (scene->giant) {
        write_giant(stream, scene);
    } else {
        write_tiles(stream, scene);
    }
    fputs("</svg>\n", stream);
}
