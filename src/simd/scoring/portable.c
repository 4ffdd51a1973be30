#define SCORING_TABLE lo_scoring_portable
#define SCORING_BYTES 16
#include "simd/scoring/body.h"
