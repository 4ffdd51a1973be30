/* Spans by the schoolbook method, one value at a time. */
#ifndef TESTS_SPANS_H
#define TESTS_SPANS_H

#include "model/span.h"
#include "support/testing.h"

/* The reduced Howell form of the combinations of `rows` that are 0 in the first `skipped` columns,
 * without those columns. */
lo_span naive_span(const lo_span *rows, size_t length, unsigned states, size_t skipped);
/* The form is unique, so equal spans are equal value for value. */
void assert_same_span(const lo_span *actual, const lo_span *expected);

#endif
