/* Shapes are distances, negative inside, which gives smooth edges and needs no font. */
#include "io/drawing/tile_paint.h"

#include <math.h>

typedef struct {
    double x;
    double y;
} point;

/* Each digit is one stroke through "xy" points, on a grid 4 wide and 8 high. */
static const char *const DIGIT_STROKES[] = {
    "103041473818070110",         "1120281838", "0110304143070848",
    "01103041433424344547381807", "38300646",   "4000043445473808",
    "30100107183847453404",       "004018",     "14030110304143341405071838474534",
    "18384741301001031444",
};

static const char MINUS_STROKE[] = "0434";

static double length_of(double x, double y) {
    return sqrt(x * x + y * y);
}

static double to_segment(point at, point from, point to) {
    point along = {to.x - from.x, to.y - from.y};
    double share = ((at.x - from.x) * along.x + (at.y - from.y) * along.y) /
                   (along.x * along.x + along.y * along.y);
    share = fmin(1, fmax(0, share));
    return length_of(at.x - from.x - share * along.x, at.y - from.y - share * along.y);
}

static double to_stroke(point at, const char *stroke) {
    double nearest = HUGE_VAL;
    for (; stroke[2]; stroke += 2) {
        point from = {stroke[0] - '0', stroke[1] - '0'};
        point to = {stroke[2] - '0', stroke[3] - '0'};
        nearest = fmin(nearest, to_segment(at, from, to));
    }
    return nearest;
}

typedef struct {
    char digits[12];
    int count;
    point corner;
    double scale;
} number;

enum { DIGIT_ADVANCE = 6, DIGIT_HEIGHT = 8 };

static number number_at(int value, point corner, double scale) {
    number made = {.corner = corner, .scale = scale};
    made.count = snprintf(made.digits, sizeof made.digits, "%d", value);
    return made;
}

static double to_number(point at, const number *text) {
    point local = {(at.x - text->corner.x) / text->scale, (at.y - text->corner.y) / text->scale};
    double place = floor((local.x + 1) / DIGIT_ADVANCE);
    if (place < 0 || place >= text->count || local.y < -2 || local.y > DIGIT_HEIGHT + 2) {
        return HUGE_VAL;
    }
    local.x -= place * DIGIT_ADVANCE;
    char digit = text->digits[(int)place];
    const char *stroke = digit == '-' ? MINUS_STROKE : DIGIT_STROKES[digit - '0'];
    return (to_stroke(local, stroke) - 0.7) * text->scale;
}

static double to_rounded_square(point at) {
    double straight = IO_TILE / 2.0 - IO_TILE_GAP - IO_TILE_CORNER;
    return length_of(fmax(0, fabs(at.x - IO_TILE / 2.0) - straight),
                     fmax(0, fabs(at.y - IO_TILE / 2.0) - straight)) -
           IO_TILE_CORNER;
}

static void blend(uint8_t *pixel, uint32_t colour, double distance) {
    double cover = fmin(1, fmax(0, 0.5 - distance));
    for (unsigned channel = 0; channel < 3; channel++) {
        double wanted = colour >> (16 - 8 * channel) & 0xFF;
        pixel[channel] = (uint8_t)lround(pixel[channel] + cover * (wanted - pixel[channel]));
    }
}

static double to_ink(point at, io_tile tile, const number *label, const number *mark) {
    double distance = fmin(to_number(at, label), to_number(at, mark));
    if (tile.mark) {
        double from_centre = length_of(at.x - IO_TILE / 2.0, at.y - IO_TILE / 2.0);
        double half_width = IO_RING_WIDTH / (mark->count ? 4.0 : 2.0);
        distance = fmin(distance, fabs(from_centre - IO_RING_RADIUS) - half_width);
    }
    if (tile.locked) {
        point in_cross = {at.x - 33, at.y - 33};
        distance =
            fmin(distance, fmin(to_stroke(in_cross, "0088"), to_stroke(in_cross, "8008")) - 1);
    }
    return distance;
}

static number centred_count(int count) {
    number mark = number_at(count, (point){0, 0}, 1);
    mark.scale = mark.count < 3 ? 1.3 : 3.0 / mark.count;
    mark.corner = (point){(IO_TILE - (mark.count * DIGIT_ADVANCE - 2) * mark.scale) / 2,
                          (IO_TILE - DIGIT_HEIGHT * mark.scale) / 2};
    return mark;
}

double io_distance_to_count(int count, double x, double y, double radius) {
    number mark = centred_count(count);
    double zoom = radius / IO_RING_RADIUS;
    return zoom * to_number((point){x / zoom + IO_TILE / 2.0, y / zoom + IO_TILE / 2.0}, &mark);
}

void io_paint_tile(io_tile tile, bool numbered_marks, io_tile_pixels *pixels) {
    number label = number_at(tile.label, (point){6.5, 5.5}, 0.85);
    label.count = tile.label < 0 ? 0 : label.count;
    number mark = centred_count((int)tile.mark);
    mark.count = tile.mark && numbered_marks ? mark.count : 0;
    for (int y = 0; y < IO_TILE; y++) {
        for (int x = 0; x < IO_TILE; x++) {
            point at = {x + 0.5, y + 0.5};
            uint8_t *pixel = pixels->rgb[y][x];
            blend(pixel, IO_BACKGROUND, -1);
            if (tile.present) {
                blend(pixel, tile.fill, to_rounded_square(at));
                blend(pixel, tile.ink, to_ink(at, tile, &label, &mark));
            }
        }
    }
}
