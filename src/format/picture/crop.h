/* The option that says where in a picture to look. */
#ifndef LO_FORMAT_PICTURE_CROP_H
#define LO_FORMAT_PICTURE_CROP_H

#include "format/text/text.h"
#include "screenshot/image.h"

/* X,Y,WIDTH,HEIGHT. A NULL `value.at` gives a region of no width. */
lightsout_status lo_read_crop(lo_text value, lo_region *crop, lightsout_error *error);

#endif
