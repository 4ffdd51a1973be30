#include "format/picture/crop.h"

#include "base/memory.h"

enum { CROP_NUMBERS = 4, CORNERS = 4, CORNER_NUMBERS = 8 };

/* Whether `text` is exactly `count` numbers with commas between. */
static bool is_list(lo_text text, size_t count, size_t *numbers) {
    for (size_t i = 0; i < count; i++) {
        uint64_t number = 0;
        if ((i > 0 && !lo_take(&text, ",")) || !lo_take_number(&text, &number) ||
            number > INT32_MAX) {
            return false;
        }
        numbers[i] = (size_t)number;
    }
    return text.at == text.end;
}

lightsout_status lo_read_crop(lo_text value, lo_region *crop, lightsout_error *error) {
    size_t numbers[CROP_NUMBERS] = {0};
    if (value.at && !(is_list(value, CROP_NUMBERS, numbers) && numbers[2] && numbers[3])) {
        lo_describe(error, 0, 0,
                    "`crop` takes X,Y,WIDTH,HEIGHT in pixels from the top left, such as "
                    "40,120,500,500");
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "crop", NULL);
    }
    *crop = (lo_region){numbers[0], numbers[1], numbers[2], numbers[3]};
    return LIGHTSOUT_OK;
}

static bool turns_right(lo_xy from, lo_xy at, lo_xy to) {
    return (at.x - from.x) * (to.y - at.y) > (at.y - from.y) * (to.x - at.x);
}

lightsout_status lo_read_corners(lo_text value, lo_corners *corners, lightsout_error *error) {
    lo_corners read = {0};
    if (!value.at) {
        *corners = read;
        return LIGHTSOUT_OK;
    }
    size_t numbers[CORNER_NUMBERS] = {0};
    bool valid = is_list(value, CORNER_NUMBERS, numbers);
    size_t least[2] = {SIZE_MAX, SIZE_MAX};
    size_t most[2] = {0, 0};
    for (size_t i = 0; i < CORNER_NUMBERS; i++) {
        *(i % 2 ? &read.points[i / 2].y : &read.points[i / 2].x) = (float)numbers[i];
        least[i % 2] = lo_min(least[i % 2], numbers[i]);
        most[i % 2] = lo_max(most[i % 2], numbers[i]);
    }
    for (size_t i = 0; i < CORNERS; i++) {
        valid &= turns_right(read.points[i], read.points[(i + 1) % CORNERS],
                             read.points[(i + 2) % CORNERS]);
    }
    if (!valid) {
        lo_describe(error, 0, 0,
                    "`corners` takes X,Y for each of the board's four corners, clockwise from its "
                    "top left, such as 40,120,540,120,540,620,40,620");
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "corners", NULL);
    }
    read.bounds = (lo_region){least[0], least[1], most[0] - least[0], most[1] - least[1]};
    *corners = read;
    return LIGHTSOUT_OK;
}
