/* cmocka with the headers that it needs first, and what all tests share. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "base/random.h"
#include "lightsout.h"

/* Unlike cmocka's assertions, this tells the static analyser that a failure does not return. */
#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s", #condition);                                                            \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#define assert_ok(call) require((call) == LIGHTSOUT_OK)

/* `count`, times LIGHTSOUT_TEST_SCALE where that is set: above 1 for long runs, below for slow
 * builds. At least 1. */
size_t test_rounds(size_t count);
/* Whether an exhaustive test tries its case `index`: all do, but a scale below 1 takes that share.
 */
bool test_takes(size_t index);

#endif
