/* The JSON objects of the open data, one in memory at a time. */
#include "format/reader/reader.h"

bool lo_next_document(lightsout_reader *reader, lo_text *text) {
    *text = reader->whole;
    bool found = reader->options.each && lo_next_json(&reader->rest, text);
    /* Empty data counts as one object, so that it is refused. */
    return reader->documents++ == 0 || found;
}

lightsout_status lo_open_document(lightsout_reader *reader, lo_text text, lo_document *document,
                                  lightsout_error *error) {
    *document = (lo_document){.text = lo_text_of(text.at, lo_length(text)), .error = error};
    if (!reader->decoder.decode) {
        return lo_no_decoder(reader, error);
    }
    return lo_decode_json(&reader->decoder, document);
}

lightsout_status lo_close_document(const lightsout_reader *reader, lo_text text,
                                   lo_document *document, lightsout_status status) {
    lightsout_error *error = document->error;
    lo_tree_release(&document->tree);
    if (status != LIGHTSOUT_OK && reader->options.each) {
        size_t line = lightsout_error_line(error);
        lightsout_error_set(error, text.line + (line ? line - 1 : 0), lightsout_error_column(error),
                            lightsout_error_message(error));
    }
    return status;
}

lightsout_status lo_no_decoder(lightsout_reader *reader, lightsout_error *error) {
    reader->ended = true;
    return LO_FAIL(error, LIGHTSOUT_ERROR_INPUT, "the library does not read %s without a decoder",
                   lo_format_name(reader->format));
}

lightsout_status lo_next_json_puzzle(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                     lightsout_error *error) {
    lo_text text;
    lo_document document;
    if (!lo_next_document(reader, &text)) {
        return LIGHTSOUT_OK;
    }
    lightsout_status status = lo_open_document(reader, text, &document, error);
    if (status == LIGHTSOUT_OK) {
        status = lo_json_puzzle(&document, lightsout_reader_states(reader), puzzle);
    }
    if (status == LIGHTSOUT_OK) {
        status = lightsout_reader_apply(reader, *puzzle, error);
    }
    return lo_close_document(reader, text, &document, status);
}
