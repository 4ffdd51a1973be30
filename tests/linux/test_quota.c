/* The quota is read from a made-up tree of the kernel's files. */
#include "support/testing.h"

#include "base/system/quota.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char root[] = "/tmp/lightsout-quota-XXXXXX";

static void put(const char *name, const char *text) {
    char path[200];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path + sizeof root; (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = fopen(path, "w");
    require(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about;
    (void)kind;
    (void)place;
    return remove(path);
}

static void the_tightest_group_decides(void **state) {
    (void)state;
    require(mkdtemp(root));
    assert_int_equal(lo_cpu_quota(root), SIZE_MAX);
    put("proc/self/cgroup", "0::/pods/one\n");
    put("sys/fs/cgroup/pods/one/cpu.max", "max 100000\n");
    assert_int_equal(lo_cpu_quota(root), SIZE_MAX);
    put("sys/fs/cgroup/cpu.max", "800000 100000\n");
    assert_int_equal(lo_cpu_quota(root), 8);
    put("sys/fs/cgroup/pods/cpu.max", "250000 100000\n");
    assert_int_equal(lo_cpu_quota(root), 3);

    put("proc/self/cgroup", "3:cpuset:/\n2:cpu,cpuacct:/docker/unseen\n");
    put("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(lo_cpu_quota(root), SIZE_MAX);
    put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
    assert_int_equal(lo_cpu_quota(root), 1);
    assert_int_equal(nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_tightest_group_decides)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
