#include "io/drawing/outline.h"

enum { CAPTION_HEIGHT = 18, LAYER_TITLE_HEIGHT = 24 };

typedef struct {
    io_point pitch;    /* from one tile to the next */
    io_point overhang; /* what the whole board needs beyond its pitches */
    io_outline outline;
} tile_form;

/* The triangle points up. Each outline's centre is that of the top left tile. */
static const tile_form FORMS[] = {
    [IO_SQUARES] = {{IO_TILE, IO_TILE},
                    {0, 0},
                    {{24, 24}, .label = {-19, -11}, .lock = {13, 13}, .caption = 35}},
    [IO_HEXAGONS] = {{60, 52},
                     {30, 18},
                     {{30, 35},
                      {{0, -32}, {28, -16}, {28, 16}, {0, 32}, {-28, 16}, {-28, -16}},
                      6,
                      .label = {0, -17},
                      .centred = true,
                      .lock = {0, 21}}},
    [IO_TRIANGLES] = {{48, 84},
                      {48, 0},
                      {{48, 56},
                       {{0, -52}, {45, 26}, {-45, 26}},
                       3,
                       .label = {0, -19},
                       .centred = true,
                       .lock = {25, 16}}},
    [IO_DIALS] = {{80, 80}, {0, 0}, {{40, 40}, .radius = 36, .lock = {32, 32}, .caption = 51}},
};

static int larger(int left, int right) {
    return left > right ? left : right;
}

/* Buttons with tiles of their own are squares, whatever the lights are. */
static const tile_form *form_at(const io_scene *scene, size_t row) {
    return &FORMS[row < scene->light_rows ? scene->shape.tiling : IO_SQUARES];
}

static io_point pitch_at(const io_scene *scene, size_t row) {
    io_point pitch = form_at(scene, row)->pitch;
    size_t caption = row < scene->light_rows ? scene->light_caption : scene->button_caption;
    return (io_point){larger(pitch.x, (int)caption), pitch.y + (caption ? CAPTION_HEIGHT : 0)};
}

static int top_of(const io_scene *scene, size_t row) {
    size_t light_rows = row < scene->light_rows ? row : scene->light_rows;
    size_t height = scene->shape.layer_rows;
    size_t titles = height ? (row < scene->light_rows ? row : row - 1) / height + 1 : 0;
    int top =
        IO_MARGIN + (int)light_rows * pitch_at(scene, 0).y + (int)(titles * LAYER_TITLE_HEIGHT);
    /* One empty row parts the buttons from the lights. */
    return row <= light_rows ? top
                             : top + IO_TILE + (int)(row - light_rows - 1) * pitch_at(scene, row).y;
}

static void turn_upside_down(io_outline *outline) {
    outline->centre.y = FORMS[IO_TRIANGLES].pitch.y - outline->centre.y;
    for (size_t i = 0; i < outline->corner_count; i++) {
        outline->corners[i].y *= -1;
    }
    outline->label.y = IO_LABEL_HEIGHT - outline->label.y;
    outline->lock.y *= -1;
}

io_outline io_outline_at(const io_scene *scene, size_t row, ptrdiff_t col) {
    const tile_form *form = form_at(scene, row);
    io_outline outline = form->outline;
    io_point pitch = pitch_at(scene, row);
    if (form == &FORMS[IO_TRIANGLES] && !io_points_up(row, (size_t)col)) {
        turn_upside_down(&outline);
    }
    int halves = 2 * ((int)col + scene->shape.cylinder) + io_is_shifted(scene->shape, row);
    outline.centre.x += IO_MARGIN + halves * pitch.x / 2 + (pitch.x - form->pitch.x) / 2;
    outline.centre.y += top_of(scene, row);
    return outline;
}

io_point io_layer_title_at(const io_scene *scene, size_t row) {
    return (io_point){IO_MARGIN + IO_TILE_GAP, top_of(scene, row) - 5};
}

io_point io_scene_size(const io_scene *scene) {
    io_point overhang = form_at(scene, 0)->overhang;
    size_t light_cols = scene->light_cols + (scene->shape.cylinder ? 2 : 0);
    int width = (int)light_cols * pitch_at(scene, 0).x + overhang.x;
    width = larger(width, (int)scene->button_cols * pitch_at(scene, scene->light_rows).x);
    return (io_point){width + 2 * IO_MARGIN, top_of(scene, scene->rows) + overhang.y + IO_MARGIN};
}
