#include "format/reader/decoder.h"

#include "base/memory.h"
#include "format/picture/picture.h"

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

lightsout_status lo_no_decoder(lo_format format, lightsout_error *error) {
    return LO_FAIL_AT(error, 0, 0, "the library does not read %s without a decoder",
                      lo_format_name(format));
}

static lightsout_status run(const lo_decoder *decoder, lo_format format, lo_text data,
                            lightsout_sink *sink) {
    lightsout_error *error = sink->error;
    if (!decoder->decode) {
        return lo_no_decoder(format, error);
    }
    lightsout_status status = decoder->decode(decoder->user, lo_format_name(format), data.at,
                                              lo_length(data), sink, error);
    LO_TRY(sink->status);
    if (status != LIGHTSOUT_ERROR_INPUT) {
        return status == LIGHTSOUT_ERROR_MEMORY ? lo_out_of_memory(error) : status;
    }
    const char *cause = lightsout_error_message(error);
    return format == LO_FORMAT_JSON
               ? LO_FAIL_AT(error, lightsout_error_line(error), lightsout_error_column(error),
                            "this is not valid JSON: %s", cause)
               : LO_FAIL_AT(error, 0, 0, "the PNG picture cannot be read: %s", cause);
}

lightsout_status lo_decode_json(const lo_decoder *decoder, lo_document *document) {
    size_t keys = 0;
    LO_TRY(lo_survey_json(document, &keys));
    lightsout_sink sink = {.error = document->error};
    lightsout_status status = run(decoder, LO_FORMAT_JSON, document->text, &sink);
    document->tree = sink.tree;
    lo_free(sink.picture.pbm);
    return status == LIGHTSOUT_OK ? lo_check_json(document, keys) : status;
}

lightsout_status lo_decode_png(const lo_decoder *decoder, lo_text *file, char **storage,
                               lightsout_error *error) {
    if (lo_is_png(*file)) {
        LO_TRY(lo_check_png(*file, error));
    }
    lightsout_sink sink = {.error = error};
    lightsout_status status = run(decoder, LO_FORMAT_PNG, *file, &sink);
    lo_tree_release(&sink.tree);
    *storage = sink.picture.pbm;
    LO_TRY(status);
    if (!*storage || sink.picture.given != sink.picture.rows * sink.picture.cols) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the decoder did not give each pixel once");
    }
    *file = lo_text_of(*storage, sink.picture.size);
    return LIGHTSOUT_OK;
}
