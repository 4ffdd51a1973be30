/* JPEG, through libjpeg-turbo, a row at a time, turned the way its EXIF data says. */
#include "io/files/decoders.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

enum { EXIF_MARKER = JPEG_APP0 + 1, EXIF_NAME = 6, TIFF_ENTRY = 12, ORIENTATION_TAG = 0x112 };
/* Each scan of a progressive picture goes over all of it. Encoders write about ten. */
enum { MOST_SCANS = 100, RGBA = 4 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    lightsout_error *error;
} jpeg_decoding;

static void on_error(j_common_ptr jpeg) {
    jpeg_decoding *state = jpeg->client_data;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    lightsout_error_set(state->error, 0, 0, cause);
    longjmp(state->escape, 1);
}

/* libjpeg makes up the pixels of damaged data and only warns, which would give a wrong board. */
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL) {
        on_error(jpeg);
    }
}

static void on_progress(j_common_ptr jpeg) {
    jpeg_decoding *state = jpeg->client_data;
    if (state->jpeg.input_scan_number > MOST_SCANS) {
        lightsout_error_set(state->error, 0, 0, "too many scans");
        longjmp(state->escape, 1);
    }
}

/* A number of `bytes` bytes in TIFF data, whose first byte gives the byte order; 0 past the end. */
static size_t tiff_number(const uint8_t *tiff, size_t size, size_t at, size_t bytes) {
    size_t value = 0;
    for (size_t i = 0; at < size && bytes <= size - at && i < bytes; i++) {
        value = value << 8 | tiff[at + (tiff[0] == 'M' ? i : bytes - 1 - i)];
    }
    return value;
}

/* From 1, which is upright, to 8. */
static size_t orientation_of(jpeg_saved_marker_ptr marker) {
    while (marker &&
           (marker->data_length < EXIF_NAME || memcmp(marker->data, "Exif\0", EXIF_NAME) != 0)) {
        marker = marker->next;
    }
    if (!marker) {
        return 1;
    }
    const uint8_t *tiff = marker->data + EXIF_NAME;
    size_t size = marker->data_length - EXIF_NAME;
    size_t directory = tiff_number(tiff, size, 4, 4);
    for (size_t i = 0; i < tiff_number(tiff, size, directory, 2); i++) {
        size_t entry = directory + 2 + i * TIFF_ENTRY;
        size_t value = tiff_number(tiff, size, entry + 8, 2);
        if (tiff_number(tiff, size, entry, 2) == ORIENTATION_TAG && value >= 1 && value <= 8) {
            return value;
        }
    }
    return 1;
}

static void reverse(uint8_t *row, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        uint8_t pixel[RGBA];
        memcpy(pixel, row + i * RGBA, RGBA);
        memcpy(row + i * RGBA, row + (count - 1 - i) * RGBA, RGBA);
        memcpy(row + (count - 1 - i) * RGBA, pixel, RGBA);
    }
}

static lightsout_status read_rows(j_decompress_ptr jpeg, const io_pixel_sink *sink) {
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    size_t orientation = orientation_of(jpeg->marker_list);
    bool sideways = orientation >= 5; /* each stored row is a column */
    bool backwards = orientation == 2 || orientation == 3 || orientation >= 7;
    bool last_first = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    size_t length = jpeg->image_width;
    size_t lines = jpeg->image_height;
    size_t width = sideways ? lines : length;
    size_t height = sideways ? length : lines;
    lightsout_status status = sink->put(sink->user, width, height, 0, 1, 0, NULL);
    if (status != LIGHTSOUT_OK) {
        return status;
    }
    jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    JSAMPARRAY row =
        jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, jpeg->output_width * RGBA, 1);
    for (size_t i = 0; i < lines && status == LIGHTSOUT_OK; i++) {
        jpeg_read_scanlines(jpeg, row, 1);
        if (backwards) {
            reverse(*row, length);
        }
        size_t line = last_first ? lines - 1 - i : i;
        status = sink->put(sink->user, width, height, sideways ? line : line * width,
                           sideways ? width : 1, length, *row);
    }
    return status;
}

static lightsout_status read_guarded(jpeg_decoding *state, const uint8_t *data, size_t size,
                                     const io_pixel_sink *sink) {
    if (setjmp(state->escape)) {
        return state->errors.msg_code == JERR_OUT_OF_MEMORY ? LIGHTSOUT_ERROR_MEMORY
                                                            : LIGHTSOUT_ERROR_INPUT;
    }
    jpeg_create_decompress(&state->jpeg);
    state->jpeg.progress = &state->progress;
    jpeg_mem_src(&state->jpeg, data, (unsigned long)size);
    return read_rows(&state->jpeg, sink);
}

lightsout_status io_decode_jpeg(const uint8_t *data, size_t size, const io_pixel_sink *sink,
                                lightsout_error *error) {
    jpeg_decoding state = {.progress.progress_monitor = on_progress, .error = error};
    state.jpeg.err = jpeg_std_error(&state.errors);
    state.jpeg.client_data = &state;
    state.errors.error_exit = on_error;
    state.errors.emit_message = on_message;
    lightsout_status status = read_guarded(&state, data, size, sink);
    jpeg_destroy_decompress(&state.jpeg);
    return status;
}
