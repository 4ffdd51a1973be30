/* JSON and pictures, through the decoder that the host gave. */
#ifndef LO_FORMAT_READER_DECODER_H
#define LO_FORMAT_READER_DECODER_H

#include "format/json/document.h"
#include "format/picture/picture.h"

typedef struct {
    lightsout_decode_fn decode; /* or NULL */
    void *user;
} lo_decoder;

lightsout_status lo_no_decoder(const char *format, lightsout_error *error);
/* Fills the document's tree from its text. Close the document even after a failure. */
lightsout_status lo_decode_json(const lo_decoder *decoder, lo_document *document);
/* Puts the pixels of a PNG or JPEG into `picture`. Release that even after a failure. */
lightsout_status lo_decode_picture(const lo_decoder *decoder, lo_text file, lo_picture *picture,
                                   lightsout_error *error);
/* Replaces a PNG, PGM or PPM by its board, as a raw PBM. Free `storage` even after a failure. */
lightsout_status lo_decode_pixels(const lo_decoder *decoder, lo_text *file, char **storage,
                                  lightsout_error *error);

#endif
