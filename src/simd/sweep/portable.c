#define LO_SWEEP_TABLE lo_sweep_portable
#include "simd/sweep/body.h"
