#include "support/testing.h"

size_t test_rounds(size_t count) {
    const char *scale = getenv("LIGHTSOUT_TEST_SCALE");
    double rounds = (double)count * (scale ? strtod(scale, NULL) : 1);
    return rounds < 1 ? 1 : (size_t)rounds;
}

bool test_takes(size_t index) {
    enum { PARTS = 1000 };
    lo_random random = {index};
    return lo_random_next(&random) % PARTS < test_rounds(PARTS);
}
