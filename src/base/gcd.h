#ifndef LO_BASE_GCD_H
#define LO_BASE_GCD_H

static inline unsigned lo_gcd(unsigned left, unsigned right) {
    while (right != 0) {
        unsigned remainder = left % right;
        left = right;
        right = remainder;
    }
    return left;
}

#endif
