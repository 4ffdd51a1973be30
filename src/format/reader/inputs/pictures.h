/* A picture as the reader's data: a screenshot, or one pixel a light. */
#ifndef LO_FORMAT_READER_INPUTS_PICTURES_H
#define LO_FORMAT_READER_INPUTS_PICTURES_H

#include "format/reader/state.h"

/* If the open data is a picture, this sets the reader's format. With a decoder, a screenshot's
 * board is then in `shot`, and any other picture has become PBM. */
lightsout_status lo_open_picture(lightsout_reader *reader, lightsout_error *error);
lo_next_fn lo_next_screenshot;

#endif
