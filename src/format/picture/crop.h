/* The options that say where in a picture to look. */
#ifndef LO_FORMAT_PICTURE_CROP_H
#define LO_FORMAT_PICTURE_CROP_H

#include "format/text/text.h"
#include "screenshot/grid/image.h"

/* X,Y,WIDTH,HEIGHT. A NULL `value.at` gives a region of no width. */
lightsout_status lo_read_crop(lo_text value, lo_region *crop, lightsout_error *error);

typedef struct {
    lo_xy points[4];  /* clockwise from the board's top left */
    lo_region bounds; /* no width: not given */
} lo_corners;

/* X,Y for each of the four. */
lightsout_status lo_read_corners(lo_text value, lo_corners *corners, lightsout_error *error);

#endif
