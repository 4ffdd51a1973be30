#include "support/testing.h"

#include "io/file.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Ends a process in the middle of a write, as kill -9 would. */
static void abandon(const char *path) {
    pid_t child = fork();
    io_output output;
    if (child == 0) {
        _exit(io_output_open(&output, path, NULL) != LIGHTSOUT_OK);
    }
    int status = -1;
    require(waitpid(child, &status, 0) == child && status == 0);
}

static void a_write_removes_abandoned_files_but_not_those_in_use(void **state) {
    (void)state;
    char folder[] = "/tmp/lightsout-output-XXXXXX";
    char path[64];
    require(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/saved", folder);
    abandon(path);
    abandon(path);
    assert_int_not_equal(rmdir(folder), 0);

    io_output outputs[2];
    for (size_t i = 0; i < 2; i++) {
        assert_ok(io_output_open(&outputs[i], path, NULL));
    }
    for (size_t i = 0; i < 2; i++) {
        assert_ok(io_output_commit(&outputs[i], false, NULL));
    }
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(folder), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_write_removes_abandoned_files_but_not_those_in_use)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
