#include "format/reader/inputs/pictures.h"

#include "base/memory.h"
#include "format/picture/headers.h"
#include "format/picture/netpbm.h"
#include "format/picture/report.h"
#include "format/reader/options/apply.h"
#include "format/reader/options/options.h"
#include "screenshot/placed.h"
#include "screenshot/screenshot.h"

#include <string.h>

enum { PLAIN_SIDE = 64, CORNER_NUMBERS = 8, DOUBTFUL = 25 };

static lightsout_status no_board(const lo_picture *picture, const char *place,
                                 lightsout_error *error) {
    if (lo_max(picture->board_rows, picture->board_cols) > LO_MOST_SIDE) {
        lo_describe(error, 0, 0, "a board in a screenshot may have at most %d cells a side",
                    LO_MOST_SIDE);
    } else if (picture->board_rows) {
        lo_describe(error, 0, 0, "no %zux%zu board was found in the picture", picture->board_rows,
                    picture->board_cols);
    } else {
        lo_describe(error, 0, 0, "no board was found in the picture");
    }
    lo_suggest(error, "size", NULL);
    return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, place, NULL);
}

/* The option that says where the board is, or that could. */
static const char *place_option(const lo_options *options) {
    return options->corners.bounds.width ? "corners" : "crop";
}

static lightsout_status invert(lo_shot *shot, unsigned states, lightsout_error *error) {
    if (states > 2) {
        lo_describe(error, 0, 0, "`invert` is for two states, and this board has %u", states);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "invert", NULL);
    }
    for (int n = 0; n < shot->rows * shot->cols; n++) {
        shot->cells[n] ^= shot->cells[n] != LO_NO_CELL;
    }
    lo_colour lit = shot->colours[0];
    shot->colours[0] = shot->colours[1];
    shot->colours[1] = lit;
    shot->states = shot->doubts & LO_DOUBT_ONE_COLOUR ? 3 - shot->states : 2;
    return LIGHTSOUT_OK;
}

/* 0 where the options leave it to the picture. */
static unsigned given_states(const lightsout_reader *reader) {
    lo_dials dials = lo_given_dials(&reader->options);
    return lo_dial_states(&dials);
}

static unsigned states_of(const lightsout_reader *reader) {
    return given_states(reader) ? given_states(reader)
                                : (unsigned)lo_larger(reader->shot.states, 2);
}

static lightsout_status recognise(lightsout_reader *reader, const lo_picture *picture,
                                  lightsout_error *error) {
    bool expected = picture->use == LO_AS_SCREENSHOT || lo_picture_exceeds_board(picture);
    if (!picture->shrinker.sums ||
        (!expected && (picture->colour_count < 3 || picture->board_rows))) {
        return LIGHTSOUT_OK;
    }
    lo_shot_hints hints = {(int)picture->board_rows, (int)picture->board_cols,
                           (int)given_states(reader), picture->crop.width > 0};
    const lo_corners *corners = &reader->options.corners;
    if (corners->bounds.width
            ? !lo_read_placed(&picture->shrinker, corners->points, hints, &reader->shot)
            : !lo_read_screenshot(&picture->shrinker, hints, &reader->shot)) {
        return lo_out_of_memory(error);
    }
    /* A wrong size for a plain picture of two colours is better told as just that. */
    bool plain = picture->pbm && picture->colour_count < 3;
    return !reader->shot.rows && expected && !plain
               ? no_board(picture, place_option(&reader->options), error)
               : LIGHTSOUT_OK;
}

static lightsout_status check_corners_inside(lo_region bounds, const lo_picture *picture,
                                             lightsout_error *error) {
    if (bounds.x + bounds.width <= picture->cols && bounds.y + bounds.height <= picture->rows) {
        return LIGHTSOUT_OK;
    }
    return lo_outside_picture(picture, error);
}

static lightsout_status take(lightsout_reader *reader, lo_picture *picture,
                             lightsout_error *error) {
    const lo_options *options = &reader->options;
    bool netpbm = lo_is_pgm_or_ppm(reader->whole);
    LO_TRY(netpbm ? lo_read_pgm_or_ppm(reader->whole, picture, error)
                  : lo_decode_picture(&reader->decoder, reader->whole, picture, error));
    LO_TRY(lo_picture_finish(picture, options->invert, error));
    LO_TRY(check_corners_inside(options->corners.bounds, picture, error));
    LO_TRY(recognise(reader, picture, error));
    if (reader->shot.rows) {
        reader->format = LO_FORMAT_SCREENSHOT;
        LO_TRY(options->invert ? invert(&reader->shot, states_of(reader), error) : LIGHTSOUT_OK);
        lo_report_shot(&reader->shot, states_of(reader), &reader->notes, error);
        return LIGHTSOUT_OK;
    }
    if (!options->format && lo_max(picture->rows, picture->cols) > PLAIN_SIDE) {
        lo_note(&reader->notes, error,
                N_("read the picture as a %zux%zu board, one pixel a light; if it is a screenshot, "
                   "give `format` screenshot, with `size` or `crop`"),
                picture->rows, picture->cols);
    }
    if (netpbm && !options->invert) {
        lo_note(&reader->notes, error, N_("took dark pixels, the low values, as lit"));
    }
    reader->format = LO_FORMAT_PBM;
    reader->storage = picture->pbm;
    reader->whole = lo_text_of(picture->pbm, picture->size);
    picture->pbm = NULL;
    return LIGHTSOUT_OK;
}

lightsout_status lo_open_picture(lightsout_reader *reader, lightsout_error *error) {
    const lo_options *options = &reader->options;
    bool jpeg = lo_is_jpeg(reader->whole);
    bool netpbm = lo_is_pgm_or_ppm(reader->whole);
    bool named = options->format == LO_FORMAT_PNG || options->format == LO_FORMAT_SCREENSHOT;
    bool pixels = options->format == LO_FORMAT_PNG || options->format == LO_FORMAT_PBM;
    bool is_picture =
        named || ((!options->format || pixels) && (jpeg || netpbm || lo_is_png(reader->whole)));
    lo_region region = options->corners.bounds.width ? options->corners.bounds : options->crop;
    if (region.width && (!is_picture || pixels)) {
        lo_describe(error, 0, 0, "`%s` is for screenshots", place_option(options));
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, place_option(options), NULL);
    }
    lo_board_rules rules = lo_start_rules(options);
    if (options->corners.bounds.width && (!rules.rows || options->crop.width)) {
        lo_describe(error, 0, 0, "`corners` needs `size`, and takes the place of `crop`");
        lo_suggest(error, "corners", NULL);
        lo_suggest(error, "size", NULL);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "crop", NULL);
    }
    if (!is_picture) {
        return options->invert ? lo_remedy(LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                                                   "`invert` is for PNG and JPEG pictures"),
                                           error, "invert", NULL)
                               : LIGHTSOUT_OK;
    }
    bool screenshot = !pixels && (named || jpeg || region.width);
    reader->format = screenshot ? LO_FORMAT_SCREENSHOT : LO_FORMAT_PNG;
    if (!reader->decoder.decode && !netpbm) {
        /* A host that must decode beforehand learns here whether it may. */
        return jpeg ? lo_check_jpeg(reader->whole, error) : LIGHTSOUT_OK;
    }
    lo_picture picture = {.use = screenshot ? LO_AS_SCREENSHOT
                                 : pixels   ? LO_AS_PIXELS
                                            : LO_AS_EITHER,
                          .crop = region,
                          .crop_option = place_option(options),
                          .board_rows = rules.rows,
                          .board_cols = rules.cols};
    lightsout_status status = take(reader, &picture, error);
    lo_picture_release(&picture);
    return status;
}

static lightsout_status fill_board(const lo_shot *shot, unsigned states, lo_board *board,
                                   lightsout_error *error) {
    size_t count = (size_t)shot->rows * (size_t)shot->cols;
    LO_TRY(lo_board_init(board, (size_t)shot->rows, (size_t)shot->cols, states, error));
    if (memchr(shot->cells, LO_NO_CELL, count) && !lo_vector_init(&board->holes, count, 2)) {
        return lo_out_of_memory(error);
    }
    for (size_t n = 0; n < count; n++) {
        bool hole = shot->cells[n] == LO_NO_CELL;
        lo_vector_set(hole ? &board->holes : &board->values, n, hole ? 1 : shot->cells[n]);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_next_screenshot(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                    lightsout_error *error) {
    reader->ended = true;
    if (!reader->shot.rows) {
        return lo_no_decoder("screenshot", error);
    }
    /* The colours give the number of states to this puzzle alone. */
    unsigned given = reader->options.dials.states;
    unsigned states = states_of(reader);
    reader->options.dials.states = given_states(reader) ? given : states;
    lo_board board;
    lightsout_status status = fill_board(&reader->shot, states, &board, error);
    if (status == LIGHTSOUT_OK) {
        status = lo_make_puzzle(reader, &board, puzzle, error);
    }
    reader->options.dials.states = given;
    lo_board_release(&board);
    return status;
}

int lightsout_reader_screenshot(const lightsout_reader *reader, double *corners,
                                size_t corners_size, uint8_t *sureness, size_t sureness_size) {
    const lo_shot *shot = &reader->shot;
    if (!shot->rows) {
        return -1;
    }
    for (size_t i = 0; i < lo_min(corners_size, CORNER_NUMBERS); i++) {
        corners[i] = i % 2 ? shot->corners[i / 2].y : shot->corners[i / 2].x;
    }
    for (size_t n = 0; n < lo_min(sureness_size, (size_t)shot->rows * (size_t)shot->cols); n++) {
        sureness[n] = shot->sureness[n];
    }
    return shot->doubts ? DOUBTFUL : 100;
}
