/* A JPEG comes out upright, whichever way it was stored. */
#include "io/files/decoders.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

enum { BLOCK = 8, WIDTH = 3 * BLOCK, HEIGHT = 2 * BLOCK };

/* Six blocks, each of its own grey. */
static unsigned long encode(int orientation, bool big_endian, unsigned char **file) {
    uint8_t big[] = "Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0";
    uint8_t little[] = "Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?\0\0\0";
    big[25] = little[24] = (uint8_t)orientation;
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, file, &size);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = 1;
    jpeg.in_color_space = JCS_GRAYSCALE;
    jpeg_set_defaults(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, big_endian ? big : little, sizeof big);
    for (int y = 0; y < HEIGHT; y++) {
        uint8_t row[WIDTH];
        for (int x = 0; x < WIDTH; x++) {
            row[x] = (uint8_t)(20 + 40 * (y / BLOCK * 3 + x / BLOCK));
        }
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return size;
}

/* Writes the blocks' numbers as rows, with a slash after each. */
static lightsout_status put(void *user, size_t width, size_t height, size_t first, size_t step,
                            size_t count, const uint8_t *rgba) {
    char *blocks = user;
    size_t line = width / BLOCK + 1;
    assert_int_equal(width * height, WIDTH * HEIGHT);
    for (size_t i = 0, at = first; i < count; i++, at += step) {
        blocks[at / width / BLOCK * line + at % width / BLOCK] = (char)('0' + rgba[4 * i] / 40);
        blocks[at / width / BLOCK * line + line - 1] = '/';
    }
    return LIGHTSOUT_OK;
}

static void each_orientation_is_undone(void **state) {
    (void)state;
    static const char *const UPRIGHT[] = {"012/345/",  "012/345/",  "210/543/",
                                          "543/210/",  "345/012/",  "03/14/25/",
                                          "30/41/52/", "52/41/30/", "25/14/03/"};
    for (int i = 0; i < 18; i++) {
        unsigned char *file = NULL;
        unsigned long size = encode(i / 2, i % 2, &file);
        char blocks[16] = "";
        io_pixel_sink sink = {put, blocks};
        assert_ok(io_decode_picture(file, size, &sink, NULL));
        assert_string_equal(blocks, UPRIGHT[i / 2]);
        assert_int_equal(io_decode_picture(file, size - 8, &sink, NULL), LIGHTSOUT_ERROR_INPUT);
        free(file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_orientation_is_undone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
