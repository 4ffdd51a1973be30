/* How a picture's pixels become a board, and which pictures are refused. */
#ifndef LO_FORMAT_PICTURE_PICTURE_H
#define LO_FORMAT_PICTURE_PICTURE_H

#include "format/text/text.h"

/* The board so far, as a raw PBM. It starts zeroed; free `pbm`. */
typedef struct {
    size_t rows;
    size_t cols;
    size_t given; /* pixels */
    char *pbm;
    size_t header_size;
    size_t size;
} lo_picture;

/* Before decoding: refuses a PNG that is cut short, too big, or a drawing of a result. */
lightsout_status lo_check_png(lo_text file, lightsout_error *error);
/* The arguments are those of lightsout_put_pixels. */
lightsout_status lo_picture_put(lo_picture *picture, size_t width, size_t height, size_t first,
                                size_t step, size_t count, const uint8_t *rgba,
                                lightsout_error *error);

#endif
