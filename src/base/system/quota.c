#include "base/system/quota.h"

#include <stdint.h>

#ifdef __linux__

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATH = 1024 };

/* The file's first numbers. "max", -1 and a missing file give 0. */
static void read_numbers(const char *folder, const char *name, long long numbers[2]) {
    char text[LONGEST_PATH + 32];
    snprintf(text, sizeof text, "%s/%s", folder, name);
    FILE *file = fopen(text, "re");
    char *rest = file ? fgets(text, sizeof text, file) : NULL;
    for (size_t i = 0; i < 2; i++) {
        numbers[i] = rest ? strtoll(rest, &rest, 10) : 0;
        numbers[i] = numbers[i] > 0 ? numbers[i] : 0;
    }
    if (file) {
        fclose(file);
    }
}

static size_t quota_of(const char *folder, bool unified) {
    long long quota[2];
    long long period[2];
    read_numbers(folder, unified ? "cpu.max" : "cpu.cfs_quota_us", quota);
    if (!unified) {
        read_numbers(folder, "cpu.cfs_period_us", period);
        quota[1] = period[0];
    }
    return quota[0] && quota[1] ? (size_t)((quota[0] - 1) / quota[1] + 1) : SIZE_MAX;
}

/* A group is bound by all those above it. In a container the top one is often all that shows. */
static size_t least_quota(const char *root, const char *group, bool unified) {
    char folder[LONGEST_PATH];
    int top = snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s", root, unified ? "" : "/cpu");
    if (top < 0 || (size_t)top + strlen(group) >= sizeof folder) {
        return SIZE_MAX;
    }
    memcpy(folder + top, group, strlen(group) + 1);
    size_t least = SIZE_MAX;
    for (char *end = folder + strlen(folder); end; end = strrchr(folder + top, '/')) {
        *end = '\0';
        size_t quota = quota_of(folder, unified);
        least = quota < least ? quota : least;
    }
    return least;
}

/* Each line is "number:controllers:group", with no controllers in version 2. */
size_t lo_cpu_quota(const char *root) {
    char line[LONGEST_PATH];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "re");
    size_t least = SIZE_MAX;
    while (file && fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(controllers + 1, ':') : NULL;
        if (group) {
            *controllers = *group = ',';
            bool unified = group == controllers + 1;
            size_t quota = unified || strstr(controllers, ",cpu,")
                               ? least_quota(root, group + 1, unified)
                               : SIZE_MAX;
            least = quota < least ? quota : least;
        }
    }
    if (file) {
        fclose(file);
    }
    return least;
}

#else

size_t lo_cpu_quota(const char *root) {
    (void)root;
    return SIZE_MAX;
}

#endif
