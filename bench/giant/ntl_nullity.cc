// giant_ntl FIRST LAST: "n nullity" lines from NTL's GCD of f_n(x) and f_n(x + 1), and then the
// seconds that the GCD calls alone took.
#include <NTL/GF2X.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

using NTL::GF2X;

static GF2X fibonacci(long index, const GF2X &point) {
    GF2X current(1);
    GF2X previous;
    for (long bit = NTL::NumBits(index) - 1; bit >= 0; bit--) {
        sqr(current, current);
        sqr(previous, previous);
        if ((index >> bit) & 1) {
            previous += current;
            current *= point;
        } else {
            current += previous;
            previous *= point;
        }
    }
    return current;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        std::fputs("usage: giant_ntl FIRST LAST\n", stderr);
        return 2;
    }
    GF2X x;
    SetX(x);
    std::chrono::duration<double> spent(0);
    for (long n = std::atol(argv[1]); n <= std::atol(argv[2]); n++) {
        GF2X across = fibonacci(n, x);
        GF2X down = fibonacci(n, x + 1);
        auto start = std::chrono::steady_clock::now();
        long nullity = deg(GCD(across, down));
        spent += std::chrono::steady_clock::now() - start;
        std::printf("%ld %ld\n", n, nullity);
    }
    std::printf("%f\n", spent.count());
    return 0;
}
