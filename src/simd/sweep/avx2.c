#define LO_SWEEP_TABLE lo_sweep_avx2
#include "simd/sweep/body.h"
