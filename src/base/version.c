#include "lightsout.h"

const char *lightsout_version(void) {
    return LO_VERSION;
}
