#include "format/picture/crop.h"

enum { CROP_NUMBERS = 4 };

lightsout_status lo_read_crop(lo_text value, lo_region *crop, lightsout_error *error) {
    uint64_t numbers[CROP_NUMBERS] = {0};
    for (size_t i = 0; value.at && i < CROP_NUMBERS; i++) {
        bool last = i + 1 == CROP_NUMBERS;
        if (!lo_take_number(&value, &numbers[i]) || numbers[i] > INT32_MAX ||
            (i >= 2 && !numbers[i]) || (last ? value.at < value.end : !lo_take(&value, ","))) {
            lo_describe(error, 0, 0,
                        "`crop` takes X,Y,WIDTH,HEIGHT in pixels from the top left, such as "
                        "40,120,500,500");
            return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "crop", NULL);
        }
    }
    *crop =
        (lo_region){(size_t)numbers[0], (size_t)numbers[1], (size_t)numbers[2], (size_t)numbers[3]};
    return LIGHTSOUT_OK;
}
