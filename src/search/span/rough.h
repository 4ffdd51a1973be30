/* Logarithms and powers to a few digits, for estimates. The library does not link with libm. */
#ifndef LO_SEARCH_SPAN_ROUGH_H
#define LO_SEARCH_SPAN_ROUGH_H

/* For a finite value of at least 1. */
static inline double lo_rough_log2(double value) {
    double whole = 0;
    for (; value >= 2; value /= 2) {
        whole++;
    }
    return whole + (value - 1) * (1 + 0.346 * (2 - value));
}

/* 2 to a power that is not negative. */
static inline double lo_rough_power(double exponent) {
    double power = 1;
    for (; exponent >= 1; exponent--) {
        power *= 2;
    }
    return power * (1 + exponent * (1 - 0.34 * (1 - exponent)));
}

static inline double lo_rough_root(double value) {
    return value < 1 ? value : lo_rough_power(lo_rough_log2(value) / 2);
}

#endif
