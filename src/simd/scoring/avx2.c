#define SCORING_TABLE lo_scoring_avx2
#define SCORING_BYTES 32
#include "simd/scoring/body.h"
