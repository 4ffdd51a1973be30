#include "i18n/translate.h"
#include "i18n/utf8.h"
#include "io/drawing/outline.h"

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

static io_point from_centre(const io_outline *outline, io_point offset) {
    return (io_point){outline->centre.x + offset.x, outline->centre.y + offset.y};
}

static void write_outline(FILE *stream, const io_outline *outline, uint32_t fill) {
    io_point centre = outline->centre;
    if (outline->corner_count) {
        fputs("<polygon points=\"", stream);
        for (size_t i = 0; i < outline->corner_count; i++) {
            io_point corner = from_centre(outline, outline->corners[i]);
            fprintf(stream, "%s%d,%d", i ? " " : "", corner.x, corner.y);
        }
        fputc('"', stream);
    } else if (outline->radius > 0) {
        fprintf(stream, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", centre.x, centre.y,
                outline->radius);
    } else {
        int half = IO_TILE / 2 - IO_TILE_GAP;
        fprintf(stream, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"",
                centre.x - half, centre.y - half, 2 * half, 2 * half, IO_TILE_CORNER);
    }
    fprintf(stream, " fill=\"#%06x\"/>", fill);
}

/* A tick for each state, clockwise from 0 at the top, and a needle on the light's own. */
static void write_dial(FILE *stream, const io_outline *outline, io_tile tile) {
    for (unsigned state = 0; state < tile.states; state++) {
        bool needle = (int)state == tile.label;
        int from = !needle ? outline->radius - 6 : tile.mark ? IO_RING_RADIUS : 0;
        io_point centre = outline->centre;
        fprintf(stream,
                "<path d=\"M%d %dV%d\" transform=\"rotate(%d %d %d)\" stroke=\"#%06x\" "
                "stroke-width=\"%d\"/>",
                centre.x, centre.y - from, centre.y - outline->radius + 1,
                (int)(360 * state / tile.states), centre.x, centre.y, tile.ink, needle ? 4 : 1);
    }
}

/* Starts a text element, which is squeezed where its letters would pass `room`. */
static void open_text(FILE *stream, io_point at, int size, bool centred, uint32_t ink,
                      size_t letters, size_t room) {
    fprintf(stream, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s", at.x, at.y, size,
            centred ? " text-anchor=\"middle\"" : "");
    if (letters * IO_LETTER_WIDTH > room) {
        fprintf(stream, " textLength=\"%zu\" lengthAdjust=\"spacingAndGlyphs\"", room);
    }
    fprintf(stream, " fill=\"#%06x\">", ink);
}

static void write_label(FILE *stream, io_tile tile) {
    if (tile.word) {
        write_escaped(stream, tile.word);
    } else {
        fprintf(stream, "%d", tile.label);
    }
}

static size_t letters_in(const char *text) {
    return text ? i18n_width(text) : 0;
}

/* A dial's face is taken by its needle, so its state goes underneath with its name. */
static void write_words(FILE *stream, const io_outline *outline, io_tile tile) {
    bool dial = outline->radius > 0;
    if (!dial && (tile.label >= 0 || tile.word)) {
        open_text(stream, from_centre(outline, outline->label), 10, outline->centred, tile.ink,
                  letters_in(tile.word), outline->centred ? 28 : 38);
        write_label(stream, tile);
        fputs("</text>", stream);
    }
    if (dial || (tile.name && outline->caption > 0)) {
        open_text(stream, from_centre(outline, (io_point){0, outline->caption}), 11, true,
                  IO_PALE_INK, letters_in(tile.name) + (dial ? letters_in(tile.word) : 0),
                  IO_MAX_CAPTION);
        write_escaped(stream, tile.name ? tile.name : "");
        if (dial) {
            fputs(tile.name ? ": " : "", stream);
            write_label(stream, tile);
        }
        if (dial && !tile.word) {
            fprintf(stream, "/%u", tile.states);
        }
        fputs("</text>", stream);
    }
}

static void write_mark(FILE *stream, const io_scene *scene, io_point centre, io_tile tile) {
    fprintf(stream,
            "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"none\" stroke=\"#%06x\" "
            "stroke-width=\"%d\"/>",
            centre.x, centre.y, IO_RING_RADIUS, tile.ink,
            scene->numbered_marks ? IO_RING_WIDTH / 2 : IO_RING_WIDTH);
    if (scene->numbered_marks) {
        char number[24];
        int digits = snprintf(number, sizeof number, "%lld", (long long)tile.mark);
        fprintf(stream,
                "<text x=\"%d\" y=\"%d\" dy=\".35em\" font-size=\"%d\" text-anchor=\"middle\" "
                "fill=\"#%06x\">%s</text>",
                centre.x, centre.y, digits < 3 ? 14 : 30 / digits, tile.ink, number);
    }
}

static void write_tile(FILE *stream, const io_scene *scene, io_tile tile, io_outline outline) {
    if (!tile.present) {
        return;
    }
    write_outline(stream, &outline, tile.fill);
    if (outline.radius > 0) {
        write_dial(stream, &outline, tile);
    }
    if (tile.locked) {
        io_point cross = from_centre(&outline, outline.lock);
        fprintf(stream, "<path d=\"M%d %dl8 8m0 -8l-8 8\" stroke=\"#%06x\" stroke-width=\"2\"/>",
                cross.x - 4, cross.y - 4, outline.radius > 0 ? IO_PALE_INK : tile.ink);
    }
    write_words(stream, &outline, tile);
    if (tile.mark) {
        write_mark(stream, scene, outline.centre, tile);
    }
    fputc('\n', stream);
}

/* Past each edge of a cylinder stands a faint copy of the column that it joins. */
static void write_seam(FILE *stream, const io_scene *scene, size_t row) {
    const size_t sources[] = {scene->cols - 1, 0};
    const ptrdiff_t places[] = {-1, (ptrdiff_t)scene->cols};
    fputs("<g opacity=\".3\">\n", stream);
    for (size_t side = 0; side < 2; side++) {
        io_tile tile = io_scene_tile(scene, row, sources[side]);
        tile.mark = 0;
        write_tile(stream, scene, tile, io_outline_at(scene, row, places[side]));
    }
    fputs("</g>\n", stream);
}

static void write_layer_title(FILE *stream, const io_scene *scene, size_t row) {
    open_text(stream, io_layer_title_at(scene, row), 11, false, IO_PALE_INK, 0, 0);
    fprintf(stream, _("Layer %zu"), row / scene->shape.layer_rows + 1);
    fputs("</text>\n", stream);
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
    io_point size = io_scene_size(scene);
    write_opening(stream, scene->map, (size_t)size.x, (size_t)size.y, IO_BACKGROUND);
    for (size_t row = 0; row < scene->rows; row++) {
        if (scene->shape.layer_rows && row % scene->shape.layer_rows == 0) {
            write_layer_title(stream, scene, row);
        }
        if (scene->shape.cylinder) {
            write_seam(stream, scene, row);
        }
        for (size_t col = 0; col < scene->cols; col++) {
            write_tile(stream, scene, io_scene_tile(scene, row, col),
                       io_outline_at(scene, row, (ptrdiff_t)col));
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
