/* Netpbm's grey and colour pictures: PGM and PPM, plain and raw. */
#ifndef LO_FORMAT_PICTURE_NETPBM_H
#define LO_FORMAT_PICTURE_NETPBM_H

#include "format/picture/picture.h"

bool lo_is_pgm_or_ppm(lo_text file);
/* Puts the file's pixels. Release the picture even after a failure. */
lightsout_status lo_read_pgm_or_ppm(lo_text file, lo_picture *picture, lightsout_error *error);

#endif
