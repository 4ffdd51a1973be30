/* A picture's pixels, kept as a board of one light a pixel and, if it may be a screenshot, scaled
 * down for the recogniser. */
#ifndef LO_FORMAT_PICTURE_PICTURE_H
#define LO_FORMAT_PICTURE_PICTURE_H

#include "format/text/text.h"
#include "screenshot/grid/image.h"

typedef enum {
    LO_AS_PIXELS,
    LO_AS_EITHER, /* a screenshot if it has a third colour, or is larger than the expected board */
    LO_AS_SCREENSHOT
} lo_picture_use;

/* Set the first five fields, and zero the rest. */
typedef struct {
    lo_picture_use use;
    lo_region crop;          /* no width: the whole picture */
    const char *crop_option; /* that gave it */
    size_t board_rows;       /* expected, or 0 */
    size_t board_cols;
    size_t rows;
    size_t cols;
    size_t given; /* pixels */
    char *pbm;    /* the board as a raw PBM, once finished; NULL under LO_AS_SCREENSHOT */
    size_t header_size;
    size_t size;
    unsigned colour_count; /* up to 3 */
    uint8_t colours[2][4];
    lo_shrinker shrinker; /* no sums: it is no screenshot */
} lo_picture;

/* The arguments are those of lightsout_put_pixels. */
lightsout_status lo_picture_put(lo_picture *picture, size_t width, size_t height, size_t first,
                                size_t step, size_t count, const uint8_t *rgba,
                                lightsout_error *error);
/* Dark is lit, or with `invert` light is. */
lightsout_status lo_picture_finish(lo_picture *picture, bool invert, lightsout_error *error);
bool lo_picture_exceeds_board(const lo_picture *picture);
/* The failure for a crop that does not fit. */
lightsout_status lo_outside_picture(const lo_picture *picture, lightsout_error *error);
void lo_picture_release(lo_picture *picture);

#endif
