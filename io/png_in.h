/* PNG pictures as boards. */
#ifndef IO_PNG_IN_H
#define IO_PNG_IN_H

#include "io/file.h"

bool io_is_png(const io_contents *contents);
/* Replaces a PNG picture by a PBM one, a light a pixel. On a white ground, dark is lit. */
lightsout_status io_png_to_pbm(io_contents *contents, lightsout_error *error);

#endif
