#include "search/quarters.h"

#include "search/walsh.h"

#include <math.h>

double lo_quarters_estimate(const lo_part *part) {
    (void)part;
    return HUGE_VAL;
}

lightsout_status lo_quarters_search(lo_part *part) {
    return lo_walsh_search(part);
}
