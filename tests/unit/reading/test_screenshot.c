/* Painted games are read, and a picture's pixels give the same board in any order. */
#include "support/painter/painter.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

static lightsout_reader *open_with(lightsout_decode_fn decode, void *user, const char *format) {
    static const char EMPTY_PNG[] = "\x89PNG\r\n\x1a\n\0\0\0\0IEND\0\0\0";
    lightsout_reader *reader = lightsout_reader_new();
    require(reader);
    assert_ok(lightsout_reader_set(reader, "format", format, NULL));
    lightsout_reader_set_decoder(reader, decode, user);
    assert_ok(lightsout_reader_open(reader, EMPTY_PNG, sizeof EMPTY_PNG, NULL));
    return reader;
}

static void painted_games_are_read_and_never_misread(void **state) {
    (void)state;
    size_t read = 0;
    size_t tried = 0;
    for (size_t seed = 0; seed < test_rounds(6); seed++) {
        for (paint_style style = 0; style < PAINT_STYLES; style++, tried++) {
            painting picture = paint_game(seed, style, 1);
            painting_outcome outcome = read_painting(&picture, seed % 3 == 2);
            free(picture.rgba);
            if (outcome == READ_WRONG) {
                fail_msg("seed %zu of style %d is misread", seed, style);
            }
            read += outcome == READ_EXACTLY;
        }
    }
    assert_true(10 * read >= 9 * tried);
}

static void boards_are_told_from_keypads_and_calendars(void **state) {
    (void)state;
    for (paint_scene scene = 0; scene < SCENES; scene++) {
        size_t read = 0;
        for (size_t seed = 0; seed < test_rounds(4); seed++) {
            painting picture = paint_grid(seed, scene);
            painting_outcome outcome = read_painting(&picture, false);
            free(picture.rgba);
            if (outcome == READ_WRONG) {
                fail_msg("seed %zu of scene %d is misread", seed, scene);
            }
            read += outcome == READ_EXACTLY;
        }
        if (scene != SCENE_SHADOWS && 10 * read < 9 * test_rounds(4)) {
            fail_msg("only %zu of scene %d are read", read, scene);
        }
    }
}

static bool is_called_cut(painting *picture) {
    lightsout_reader *reader = open_with(decode_painting, picture, "screenshot");
    bool cut = strstr(lightsout_reader_note(reader), "beyond the picture's edge");
    assert_true(!cut || lightsout_reader_screenshot(reader, NULL, 0, NULL, 0) < 50);
    lightsout_reader_free(reader);
    return cut;
}

static void a_row_cut_by_the_edge_is_told_from_a_narrow_margin(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        painting picture = paint_grid(seed, seed % 2 ? SCENE_FLICKER : SCENE_NUMBERED);
        float bottom = picture.top + picture.pitch_y * (float)picture.rows;
        float share = 0.25F + 0.15F * (float)seed;
        picture.height = (size_t)(bottom + share * picture.pitch_y);
        assert_false(is_called_cut(&picture));
        picture.height = (size_t)(bottom - share * picture.pitch_y);
        assert_true(is_called_cut(&picture));
        free(picture.rgba);
    }
}

/* One of its four colours is nearly the background's. */
static void holes_in_a_gapless_board_are_doubted(void **state) {
    (void)state;
    painting picture = paint_game(2140, PAINT_GAPLESS, 1);
    assert_int_not_equal(read_painting(&picture, false), READ_WRONG);
    free(picture.rgba);
}

static void the_corners_are_the_boards_at_any_scale(void **state) {
    (void)state;
    for (uint64_t seed = 0, checked = 0; checked < 3; seed++) {
        painting picture = paint_game(seed, PAINT_TILES, 0.7F + (float)checked);
        if (!picture.turned) {
            lightsout_reader *reader = open_with(decode_painting, &picture, NULL);
            double corners[8];
            assert_int_equal(lightsout_reader_screenshot(reader, corners, 8, NULL, 0), 100);
            for (size_t i = 0; i < 4; i++) {
                double x =
                    picture.left + (i == 1 || i == 2 ? picture.pitch_x * (float)picture.cols : 0);
                double y = picture.top + (i >= 2 ? picture.pitch_y * (float)picture.rows : 0);
                assert_true(hypot(corners[2 * i] - x, corners[2 * i + 1] - y) <
                            picture.pitch_x / 8);
            }
            lightsout_reader_free(reader);
            checked++;
        }
        free(picture.rgba);
    }
}

static lightsout_status decode_columns(void *user, const char *format, const void *data,
                                       size_t size, lightsout_sink *sink, lightsout_error *error) {
    const painting *picture = user;
    (void)format, (void)data, (void)size, (void)error;
    uint8_t *column = malloc(4 * picture->height);
    require(column);
    for (size_t x = picture->width; x-- > 0;) {
        for (size_t y = 0; y < picture->height; y++) {
            memcpy(column + 4 * y, picture->rgba + 4 * (y * picture->width + x), 4);
        }
        lightsout_put_pixels(sink, picture->width, picture->height, x, picture->width,
                             picture->height, column);
    }
    free(column);
    return LIGHTSOUT_OK;
}

/* Until the last pixel, the picture has two colours, so only its bits have been kept. */
static void a_late_third_colour_loses_nothing(void **state) {
    (void)state;
    enum { PITCH = 21, SIDE = 5 * PITCH + 3 };
    static uint8_t rgba[SIDE * SIDE][4];
    for (int dark = 0; dark < 2; dark++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE % PITCH;
            int y = i / SIDE % PITCH;
            bool hollow =
                (i / SIDE / PITCH * 5 + i % SIDE / PITCH) % 3 && x > 4 && x < 19 && y > 4 && y < 19;
            memset(rgba[i], (x > 2 && y > 2 && !hollow) == dark ? 230 : 20, 3);
            rgba[i][3] = 255;
        }
        painting picture = {SIDE, SIDE, *rgba, .rows = 5};
        lightsout_reader *reader = open_with(decode_columns, &picture, NULL);
        assert_string_equal(lightsout_reader_format(reader), "pbm");
        assert_int_equal(lightsout_reader_screenshot(reader, NULL, 0, NULL, 0), -1);
        lightsout_reader_free(reader);
        rgba[0][0]++;
        reader = open_with(decode_columns, &picture, NULL);
        lightsout_reader *told = open_with(decode_painting, &picture, "screenshot");
        require(lightsout_reader_note(reader) && lightsout_reader_note(told));
        assert_non_null(strstr(lightsout_reader_note(reader), "5x5 board from the screenshot"));
        assert_string_equal(lightsout_reader_note(reader), lightsout_reader_note(told));
        lightsout_reader_free(reader);
        lightsout_reader_free(told);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(painted_games_are_read_and_never_misread),
        cmocka_unit_test(boards_are_told_from_keypads_and_calendars),
        cmocka_unit_test(a_row_cut_by_the_edge_is_told_from_a_narrow_margin),
        cmocka_unit_test(holes_in_a_gapless_board_are_doubted),
        cmocka_unit_test(the_corners_are_the_boards_at_any_scale),
        cmocka_unit_test(a_late_third_colour_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
