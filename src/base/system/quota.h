/* The share of the processors that Linux's control groups grant, as a container sets it. */
#ifndef LO_BASE_SYSTEM_QUOTA_H
#define LO_BASE_SYSTEM_QUOTA_H

#include <stddef.h>

/* In whole cores, rounded up; SIZE_MAX where there is no quota. `root` is "" outside tests. */
size_t lo_cpu_quota(const char *root);

#endif
