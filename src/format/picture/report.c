#include "format/picture/report.h"

#include <stdio.h>

enum { MOST_NAMED = 8, ITEM = 24, GREY_CHROMA = 32 };

static const char *hue_name(const uint8_t *rgb, int most, int chroma) {
    static const struct {
        int below; /* degrees */
        const char *name;
    } HUES[] = {{15, N_("red")},     {42, N_("orange")}, {70, N_("yellow")},
                {160, N_("green")},  {200, N_("cyan")},  {255, N_("blue")},
                {295, N_("purple")}, {340, N_("pink")},  {360, N_("red")}};
    int top = rgb[0] == most ? 0 : rgb[1] == most ? 1 : 2;
    int hue = (360 + 120 * top + 60 * (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / chroma) % 360;
    size_t i = 0;
    while (hue >= HUES[i].below) {
        i++;
    }
    return HUES[i].name;
}

/* Such as "yellow #ffd800". The code tells two shades of one name apart. */
static int name_colour(char *text, size_t size, const char *before, lo_colour colour,
                       const lightsout_error *error) {
    const uint8_t *rgb = colour.rgb;
    int most = lo_larger(rgb[0], lo_larger(rgb[1], rgb[2]));
    int chroma = most - lo_smaller(rgb[0], lo_smaller(rgb[1], rgb[2]));
    const char *name = chroma >= GREY_CHROMA ? hue_name(rgb, most, chroma)
                       : most < 48           ? N_("black")
                       : most < 236          ? N_("grey")
                                             : N_("white");
    return snprintf(text, size, "%s%s #%02x%02x%02x", before, lo_translate(error, name), rgb[0],
                    rgb[1], rgb[2]);
}

static void report_colours(const lo_shot *shot, unsigned states, lo_notes *notes,
                           const lightsout_error *error) {
    char names[LO_MOST_COLOURS * ITEM];
    char unlit[ITEM];
    name_colour(unlit, sizeof unlit, "", shot->colours[0], error);
    name_colour(names, sizeof names, "", shot->colours[1], error);
    if (shot->doubts & LO_DOUBT_ONE_COLOUR) {
        lo_note(notes, error,
                shot->states == 2
                    ? N_("unsure: every cell is %s, which was taken as lit (see `invert`)")
                    : N_("unsure: every cell is %s, which was taken as unlit (see `invert`)"),
                unlit);
    } else if (states == 2) {
        lo_note(notes, error, N_("took %s as lit and %s as unlit"), names, unlit);
    } else {
        for (int state = 0, used = 0; state < shot->states && used < (int)sizeof names; state++) {
            used += name_colour(names + used, sizeof names - (size_t)used, state ? ", " : "",
                                shot->colours[state], error);
        }
        lo_note(notes, error,
                N_("took the states from 0 to be %s, though a picture cannot show their order"),
                names);
    }
    if (shot->doubts & LO_DOUBT_STATES) {
        lo_note(notes, error,
                N_("unsure whether each colour is a state of its own (see `states`)"));
    }
    if (states > 2 && (unsigned)shot->states < states) {
        lo_note(notes, error, N_("unsure: only %d of the %u states show"), shot->states, states);
    }
}

static void report_cells(const lo_shot *shot, lo_notes *notes, const lightsout_error *error) {
    char list[(MOST_NAMED + 1) * ITEM];
    int used = 0;
    int unsure = 0;
    int holes = 0;
    for (int n = 0; n < shot->rows * shot->cols; n++) {
        holes += shot->cells[n] == LO_NO_CELL;
        if (shot->sureness[n] < LO_SURE && unsure++ <= MOST_NAMED) {
            used += unsure > MOST_NAMED ? snprintf(list + used, ITEM, " ...")
                                        : snprintf(list + used, ITEM, "%s(%d,%d)", used ? " " : "",
                                                   n / shot->cols + 1, n % shot->cols + 1);
        }
    }
    if (holes) {
        lo_note(notes, error, N_("missing cells: %d"), holes);
    }
    if (unsure) {
        lo_note(notes, error, N_("unsure of the cells at (row,column) %s"), list);
    }
}

static int on_picture(float place) {
    return place > 0 ? (int)(place + 0.5F) : 0;
}

void lo_report_shot(const lo_shot *shot, unsigned states, lo_notes *notes,
                    const lightsout_error *error) {
    const lo_xy *corners = shot->corners;
    int left = lo_smaller(on_picture(corners[0].x), on_picture(corners[3].x));
    int top = lo_smaller(on_picture(corners[0].y), on_picture(corners[1].y));
    int right = lo_larger(on_picture(corners[1].x), on_picture(corners[2].x));
    int bottom = lo_larger(on_picture(corners[2].y), on_picture(corners[3].y));
    lo_note(notes, error, N_("read a %dx%d board from the screenshot, at %d,%d,%d,%d"), shot->rows,
            shot->cols, left, top, right - left, bottom - top);
    report_colours(shot, states, notes, error);
    report_cells(shot, notes, error);
    if (shot->doubts & LO_DOUBT_GAME) {
        lo_note(notes, error, N_("unsure whether this grid is a game's board (see `size`)"));
    }
    if (shot->doubts & LO_DOUBT_CUT) {
        lo_note(notes, error, N_("unsure: the board seems to go on beyond the picture's edge"));
    } else if (shot->doubts & LO_DOUBT_UNSEEN) {
        lo_note(notes, error,
                N_("unsure of the grid, because some cells look like the background (see `size` "
                   "and `crop`)"));
    } else if (shot->doubts & LO_DOUBT_EDGE) {
        lo_note(notes, error, N_("unsure where the board ends (see `size` and `crop`)"));
    } else if (shot->doubts & LO_DOUBT_RIVAL) {
        lo_note(notes, error,
                N_("unsure of the grid, because another one shows too (see `size` and `crop`)"));
    }
}
