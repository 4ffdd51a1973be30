#include "support/painter/painter.h"

#include "support/painter/canvas.h"

#include <stdlib.h>

static const paint BLACK = {0, 0, 0};
static const paint WHITE = {255, 255, 255};

typedef struct {
    lo_random random;
    paint_canvas canvas;
    painting *picture;
    paint_style style;
    float zoom;
    paint ground, panel, ink;
    paint colours[4];
    float fill;     /* of the pitch, by a cell */
    float rounding; /* of a cell's half size */
    float sheen;
} studio;

static float between(studio *work, float low, float high) {
    return random_between(&work->random, low, high);
}

static int below(studio *work, int bound) {
    return (int)lo_random_below(&work->random, (uint64_t)bound);
}

static paint tinted_grey(studio *work, float level) {
    paint colour = {level, level, level};
    colour.r += between(work, -8, 8);
    colour.b += between(work, -8, 14);
    return colour;
}

/* States are ordered as the reader orders them: from dull to vivid. */
static void choose_colours(studio *work) {
    static const paint LIT[] = {{255, 214, 0}, {255, 150, 20}, {70, 220, 90},  {0, 200, 230},
                                {245, 70, 60}, {240, 90, 220}, {90, 160, 255}, {255, 245, 160}};
    bool dark = work->style == PAINT_GLOW || below(work, 2);
    work->ground = tinted_grey(work, dark ? between(work, 10, 36) : between(work, 225, 241));
    work->ink = dark ? WHITE : BLACK;
    work->panel = below(work, 2) ? work->ground : mix_paints(work->ground, work->ink, 0.07F);
    work->colours[0] = dark ? mix_paints(work->panel, WHITE, between(work, 0.07F, 0.3F))
                            : tinted_grey(work, between(work, 12, 185));
    work->colours[1] = dark && !below(work, 5) ? WHITE : LIT[below(work, 8)];
    if (work->picture->states > 2) {
        work->colours[1] = (paint){30, 70, 210};
        work->colours[2] = below(work, 2) ? (paint){240, 60, 50} : (paint){40, 190, 70};
        work->colours[3] = (paint){255, 225, 40};
    }
}

static void choose_board(studio *work) {
    painting *picture = work->picture;
    picture->rows = below(work, 4) ? 3 + below(work, 5) : 3 + below(work, PAINTED_SIDE - 2);
    picture->cols = below(work, 4) ? picture->rows : 3 + picture->rows / 3 + below(work, 5);
    int count = picture->rows * picture->cols;
    picture->states = count >= 20 && !below(work, 6) ? 3 + below(work, 2) : 2;
    bool sparse = picture->states == 2 && !below(work, 5);
    bool holes = count >= 16 && !sparse && work->style != PAINT_GAPLESS &&
                 work->style != PAINT_LINES && !below(work, 6);
    for (int n = 0; n < count; n++) {
        int state = sparse ? 0 : below(work, picture->states);
        picture->cells[n] = (uint8_t)(holes && !below(work, 7) ? PAINTED_HOLE : state);
    }
    for (int lit = sparse ? 1 + below(work, 3) : 0; lit > 0; lit--) {
        picture->cells[below(work, count)] = 1;
    }
    /* Each state shows, or no reader could know of it. */
    for (int n = 0; !sparse && n < 2 * picture->states; n++) {
        picture->cells[(n * 17 + 1) % count] = (uint8_t)(n % picture->states);
    }
}

static paint_box scaled(paint_box box, float share) {
    return (paint_box){box.x, box.y, box.half_width * share, box.half_height * share,
                       box.radius * share};
}

static void draw_bulb(studio *work, paint_box disc, int state) {
    paint_box glass = scaled(disc, 0.7F);
    glass.y -= 0.2F * disc.radius;
    paint_box cap = {disc.x, disc.y + 0.65F * disc.radius, 0.28F * disc.radius, 0.25F * disc.radius,
                     0};
    fill_plain(&work->canvas, cap, (paint){130, 130, 130});
    fill_plain(&work->canvas, glass, (paint){130, 130, 130});
    fill_plain(&work->canvas, scaled(glass, 0.85F), state ? work->colours[state] : work->panel);
}

static void draw_cell(studio *work, paint_box box, int state) {
    paint_canvas *canvas = &work->canvas;
    paint colour = work->colours[state];
    float radius = box.half_width < box.half_height ? box.half_width : box.half_height;
    paint_box disc = {box.x, box.y, radius, radius, radius};
    box.radius = radius * work->rounding;
    switch (work->style) {
    case PAINT_GLOW:
        fill_box(canvas, scaled(work->rounding > 0.2F ? disc : box, state ? 0.95F : 0.5F), colour,
                 colour, radius);
        fill_plain(canvas, scaled(work->rounding > 0.2F ? disc : box, 0.85F), colour);
        break;
    case PAINT_LAMPS:
        fill_plain(canvas, disc, colour);
        fill_box(canvas, scaled(disc, 0.4F), mix_paints(colour, WHITE, state ? 2 * work->sheen : 0),
                 colour, radius);
        break;
    case PAINT_ICONS:
        draw_bulb(work, disc, state);
        break;
    case PAINT_BEVELS:
        fill_box(canvas, box, mix_paints(colour, WHITE, 0.6F), mix_paints(colour, BLACK, 0.6F), 1);
        fill_plain(canvas, scaled(box, 0.82F), colour);
        break;
    case PAINT_SOCKETS:
        fill_plain(canvas, box, mix_paints(work->panel, work->ink, 0.45F));
        fill_plain(canvas, scaled(disc, state ? 0.6F : 0.4F), colour);
        break;
    default:
        fill_box(canvas, box, mix_paints(colour, WHITE, work->sheen), colour, 1);
    }
    if (work->style == PAINT_LABELS) {
        write_text(canvas, &work->random, box.x - 0.2F * radius, box.y, 0.6F * radius, 2, WHITE);
    }
}

static void draw_board(studio *work) {
    const painting *p = work->picture;
    bool touching = work->style == PAINT_LINES || work->style == PAINT_GAPLESS;
    work->fill = work->style == PAINT_GAPLESS ? 1 + 1 / p->pitch_x
                 : touching                   ? 1 - between(work, 1, 2.5F) * work->zoom / p->pitch_x
                                              : between(work, 0.72F, 0.95F);
    work->rounding = touching || below(work, 2) ? 0 : between(work, 0.1F, 0.5F);
    work->sheen = touching || below(work, 2) ? 0 : between(work, 0.1F, 0.3F);
    float half_width = p->pitch_x * (float)p->cols / 2;
    float half_height = p->pitch_y * (float)p->rows / 2;
    float rim = between(work, 0, 14) * work->zoom;
    fill_plain(&work->canvas,
               (paint_box){p->left + half_width, p->top + half_height, half_width + rim,
                           half_height + rim, rim},
               work->panel);
    for (int n = 0; n < p->rows * p->cols; n++) {
        int row = n / p->cols;
        paint_box box = {p->left + ((float)(n % p->cols) + 0.5F) * p->pitch_x,
                         p->top + ((float)row + 0.5F) * p->pitch_y, p->pitch_x * work->fill / 2,
                         p->pitch_y * work->fill / 2, 0};
        if (p->cells[n] != PAINTED_HOLE) {
            draw_cell(work, box, p->cells[n]);
        }
    }
    if (!below(work, 3)) {
        float x = p->left + between(work, 0, 2 * half_width);
        draw_pointer(&work->canvas, x, p->top + between(work, 0, 2 * half_height), 16 * work->zoom);
    }
}

static void draw_buttons(studio *work, float y, int count) {
    float width = between(work, 30, 55) * work->zoom;
    paint colour = below(work, 2) ? work->colours[below(work, 2)] : (paint){60, 110, 200};
    for (int i = 0; i < count; i++) {
        float x = (float)work->canvas.width / 2 + (float)(2 * i - count + 1) * 1.12F * width;
        fill_plain(&work->canvas, (paint_box){x, y, width, 13 * work->zoom, 4}, colour);
        write_text(&work->canvas, &work->random, x - 18 * work->zoom, y, 10 * work->zoom, 6,
                   work->ink);
    }
}

static void draw_paragraph(studio *work, float x, float y, int lines, int letters) {
    float size = between(work, 8, 14) * work->zoom;
    for (int line = 0; line < lines; line++) {
        write_text(&work->canvas, &work->random, x, y + 1.6F * size * (float)line, size,
                   letters - below(work, letters / 3), work->ink);
    }
}

static void draw_window(studio *work) {
    float zoom = work->zoom;
    float width = (float)work->canvas.width;
    float height = (float)work->canvas.height;
    fill_box(&work->canvas, (paint_box){width / 2, height / 2, width, height / 2 + 1, 0},
             work->ground,
             mix_paints(work->ground, (paint){60, 60, 160}, below(work, 4) ? 0 : 0.12F), 1);
    if (below(work, 3)) {
        fill_plain(&work->canvas, (paint_box){width / 2, 0, width, 24 * zoom, 0},
                   (paint){90, 95, 110});
        for (int i = 0; i < 3; i++) {
            fill_plain(
                &work->canvas,
                (paint_box){(float)(14 + 20 * i) * zoom, 12 * zoom, 6 * zoom, 6 * zoom, 6 * zoom},
                (paint){(float)(250 - 90 * i), (float)(90 + 60 * i), 60});
        }
    }
    write_text(&work->canvas, &work->random, width / 3, 44 * zoom, between(work, 12, 26) * zoom, 10,
               work->ink);
    draw_buttons(work, height - 26 * zoom, below(work, 5));
}

static void draw_menu(studio *work) {
    float y = 90 * work->zoom;
    for (int buttons = below(work, 5); buttons > 0; buttons--, y += 40 * work->zoom) {
        draw_buttons(work, y, 1 + below(work, 2));
    }
    int lines = 1 + below(work, 14);
    draw_paragraph(work, 30 * work->zoom, y, lines, 12 + below(work, 40));
}

/* Leaves room for the title above, the buttons below, and at times some text to the right. */
static bool lay_out(studio *work) {
    painting *p = work->picture;
    bool aside = !below(work, 3);
    float pitch = between(work, 240, 440) / (float)(p->rows > p->cols ? p->rows : p->cols);
    p->pitch_x = (pitch < 20 ? 20 : pitch) * work->zoom;
    p->pitch_y = p->pitch_x * (below(work, 5) ? 1 : between(work, 0.75F, 1.2F));
    p->left = between(work, 40, 110) * work->zoom;
    p->top = between(work, 80, 120) * work->zoom;
    p->width = (size_t)(2 * p->left + p->pitch_x * (float)p->cols + (aside ? 170 * work->zoom : 0));
    p->height =
        (size_t)(p->top + p->pitch_y * (float)p->rows + between(work, 62, 110) * work->zoom);
    return aside;
}

painting paint_game(uint64_t seed, paint_style style, float zoom) {
    painting picture = {0};
    studio work = {{lo_hash_add(lo_scramble(seed), style)}, .picture = &picture, style, zoom};
    choose_board(&work);
    choose_colours(&work);
    bool aside = lay_out(&work);
    work.canvas = (paint_canvas){(int)picture.width, (int)picture.height,
                                 calloc(picture.width * picture.height, sizeof(paint))};
    if (!work.canvas.pixels) {
        abort();
    }
    draw_window(&work);
    if (aside) {
        draw_paragraph(&work, (float)picture.width - 175 * zoom, picture.top, 9, 16);
    }
    if (style == PAINT_NO_BOARD) {
        picture.rows = picture.cols = 0;
        draw_menu(&work);
    } else {
        draw_board(&work);
    }
    paint_camera camera = {.noise = below(&work, 3) ? 0 : between(&work, 1, 4)};
    picture.turned = !below(&work, 5);
    if (picture.turned) {
        camera.turn = between(&work, -0.09F, 0.09F);
        camera.keystone = between(&work, -0.12F, 0.12F);
        camera.shading = between(&work, 0, 0.25F);
        camera.noise = between(&work, 2, 7);
    }
    picture.rgba = photograph(&work.canvas, camera, &work.random);
    free(work.canvas.pixels);
    return picture;
}
