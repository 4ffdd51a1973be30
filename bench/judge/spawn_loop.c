/* spawn_loop COUNT INPUT COMMAND...: prints the seconds that each of COUNT runs takes, from the
 * spawn to the end of the wait. The command reads the file INPUT, and its output is dropped. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fputs("usage: spawn_loop COUNT INPUT COMMAND...\n", stderr);
        return 2;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, argv[2], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    for (long left = strtol(argv[1], NULL, 10); left > 0; left--) {
        pid_t child = 0;
        int status = 0;
        double start = now();
        if (posix_spawn(&child, argv[3], &actions, NULL, argv + 3, environ) != 0 ||
            waitpid(child, &status, 0) != child || status != 0) {
            fprintf(stderr, "%s failed\n", argv[3]);
            return 1;
        }
        printf("%.9f\n", now() - start);
    }
    posix_spawn_file_actions_destroy(&actions);
    return 0;
}
