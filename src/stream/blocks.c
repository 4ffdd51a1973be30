#include "stream/blocks.h"

#include "base/error.h"

lightsout_status lo_check_sides(size_t rows, size_t cols, lightsout_error *error) {
    if (rows == 0 || cols == 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "a board needs at least one light");
    }
    if (rows > INT32_MAX || cols > INT32_MAX) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT, "each side of a board must be below 2^31");
    }
    return LIGHTSOUT_OK;
}
