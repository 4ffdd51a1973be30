/* The parts of lightsout_file_decode. */
#ifndef IO_FILES_DECODERS_H
#define IO_FILES_DECODERS_H

#include "lightsout.h"

/* `put` is called as lightsout_put_pixels is, first with a count of 0. */
typedef struct {
    lightsout_status (*put)(void *user, size_t width, size_t height, size_t first, size_t step,
                            size_t count, const uint8_t *rgba);
    void *user;
} io_pixel_sink;

lightsout_status io_decode_json(const char *text, size_t size, lightsout_sink *sink,
                                lightsout_error *error);

typedef lightsout_status io_picture_decoder(const uint8_t *data, size_t size,
                                            const io_pixel_sink *sink, lightsout_error *error);
/* The first picks one of the others. */
io_picture_decoder io_decode_picture, io_decode_png, io_decode_jpeg;

#endif
