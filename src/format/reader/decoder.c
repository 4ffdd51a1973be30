#include "format/reader/decoder.h"

#include "base/memory.h"
#include "format/picture/headers.h"
#include "format/picture/netpbm.h"

#include <string.h>

struct lightsout_sink {
    lo_tree tree;
    lo_picture picture;
    lightsout_status status; /* of the first put that failed */
    lightsout_error *error;
};

lightsout_status lightsout_put_value(lightsout_sink *sink, lightsout_token token, const char *text,
                                     size_t size, double number, size_t line) {
    if (sink->status == LIGHTSOUT_OK) {
        sink->status = lo_tree_put(&sink->tree, token, text, size, number, line, sink->error);
    }
    return sink->status;
}

lightsout_status lightsout_put_pixels(lightsout_sink *sink, size_t width, size_t height,
                                      size_t first, size_t step, size_t count,
                                      const uint8_t *rgba) {
    if (sink->status == LIGHTSOUT_OK) {
        sink->status =
            lo_picture_put(&sink->picture, width, height, first, step, count, rgba, sink->error);
    }
    return sink->status;
}

lightsout_status lo_no_decoder(const char *format, lightsout_error *error) {
    return LO_FAIL_AT(error, 0, 0, "the library does not read %s without a decoder", format);
}

static lightsout_status run(const lo_decoder *decoder, const char *format, lo_text data,
                            lightsout_sink *sink) {
    lightsout_error *error = sink->error;
    lightsout_status status =
        decoder->decode(decoder->user, format, data.at, lo_length(data), sink, error);
    LO_TRY(sink->status);
    if (status != LIGHTSOUT_ERROR_INPUT) {
        return status == LIGHTSOUT_ERROR_MEMORY ? lo_out_of_memory(error) : status;
    }
    const char *cause = lightsout_error_message(error);
    if (strcmp(format, "json") == 0) {
        return LO_FAIL_AT(error, lightsout_error_line(error), lightsout_error_column(error),
                          "this is not valid JSON: %s", cause);
    }
    return lo_is_jpeg(data) ? LO_FAIL_AT(error, 0, 0, "the JPEG picture cannot be read: %s", cause)
                            : LO_FAIL_AT(error, 0, 0, "the PNG picture cannot be read: %s", cause);
}

lightsout_status lo_decode_json(const lo_decoder *decoder, lo_document *document) {
    size_t keys = 0;
    LO_TRY(lo_survey_json(document, &keys));
    if (!decoder->decode) {
        return lo_no_decoder("json", document->error);
    }
    lightsout_sink sink = {.error = document->error};
    lightsout_status status = run(decoder, "json", document->text, &sink);
    document->tree = sink.tree;
    lo_picture_release(&sink.picture);
    return status == LIGHTSOUT_OK ? lo_check_json(document, keys) : status;
}

lightsout_status lo_decode_picture(const lo_decoder *decoder, lo_text file, lo_picture *picture,
                                   lightsout_error *error) {
    if (lo_is_png(file)) {
        LO_TRY(lo_check_png(file, error));
    } else if (lo_is_jpeg(file)) {
        LO_TRY(lo_check_jpeg(file, error));
    }
    lightsout_sink sink = {.picture = *picture, .error = error};
    lightsout_status status = run(decoder, lo_is_jpeg(file) ? "jpeg" : "png", file, &sink);
    lo_tree_release(&sink.tree);
    *picture = sink.picture;
    return status;
}

lightsout_status lo_decode_pixels(const lo_decoder *decoder, lo_text *file, char **storage,
                                  lightsout_error *error) {
    lo_picture picture = {.use = LO_AS_PIXELS};
    lightsout_status status = lo_is_pgm_or_ppm(*file)
                                  ? lo_read_pgm_or_ppm(*file, &picture, error)
                                  : lo_decode_picture(decoder, *file, &picture, error);
    *storage = picture.pbm;
    LO_TRY(status);
    LO_TRY(lo_picture_finish(&picture, false, error));
    *file = lo_text_of(*storage, picture.size);
    return LIGHTSOUT_OK;
}
