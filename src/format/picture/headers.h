/* Which pictures are refused before they are decoded. */
#ifndef LO_FORMAT_PICTURE_HEADERS_H
#define LO_FORMAT_PICTURE_HEADERS_H

#include "format/text/text.h"

enum { LO_MOST_SCREENSHOT_PIXELS = 1 << 27 };

bool lo_is_png(lo_text data);
bool lo_is_jpeg(lo_text data);
/* These refuse a file that is cut short or too big, and a PNG that is a drawing of a result. */
lightsout_status lo_check_png(lo_text file, lightsout_error *error);
lightsout_status lo_check_jpeg(lo_text file, lightsout_error *error);
lightsout_status lo_check_screenshot_size(size_t width, size_t height, lightsout_error *error);

#endif
