/* A screenshot with the presses drawn on it. */
#ifndef IO_DRAWING_OVERLAY_H
#define IO_DRAWING_OVERLAY_H

#include "io/files/contents.h"
#include "io/map.h"

typedef struct {
    io_contents file;  /* PNG or JPEG */
    double corners[8]; /* as lightsout_reader_screenshot gives them */
} io_screenshot;

/* Writes a PNG. The map must lie on the board. */
lightsout_status io_write_overlay(FILE *stream, const io_screenshot *screenshot, const io_map *map,
                                  lightsout_error *error);

#endif
