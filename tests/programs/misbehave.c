/* misbehave WAY [FILE]: one way for a program to go wrong. Children note their numbers in FILE.
 * Everything here ends by itself within a minute, in case the judge fails to end it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LIFETIME = 60, CHUNK = 1 << 20, CHUNKS = 400 };

static void note_pid(const char *path, pid_t pid) {
    FILE *file = path ? fopen(path, "a") : NULL;
    if (file) {
        fprintf(file, "%d\n", (int)pid);
        fclose(file);
    }
}

static void spin(void) {
    for (volatile int running = 1; running;) {
    }
}

/* The second child leaves the process group. */
static void start_children(const char *path, int count, int busy) {
    for (int i = 0; i < count; i++) {
        pid_t child = fork();
        if (child == 0) {
            alarm(LIFETIME);
            if (i == 1) {
                setsid();
            } else if (busy) {
                spin();
            }
            pause();
            _exit(0);
        }
        note_pid(path, child);
    }
}

static void use_memory(void) {
    static char *volatile kept[CHUNKS];
    for (int i = 0; i < CHUNKS; i++) {
        kept[i] = malloc(CHUNK);
        if (kept[i]) {
            memset(kept[i], 1, CHUNK);
        }
    }
}

static void flood(FILE *stream) {
    static char block[1 << 16];
    memset(block, 0xFF, sizeof block);
    while (fwrite(block, 1, sizeof block, stream) > 0) {
    }
}

int main(int argc, char **argv) {
    const char *way = argc > 1 ? argv[1] : "";
    const char *path = argc > 2 ? argv[2] : NULL;
    alarm(LIFETIME);
    note_pid(path, getpid());
    if (strcmp(way, "spin") == 0) {
        spin();
    } else if (strcmp(way, "sleep") == 0) {
        pause();
    } else if (strcmp(way, "fork-and-wait") == 0) {
        start_children(path, 3, 1);
        pause();
    } else if (strcmp(way, "fork-and-sleep") == 0) {
        start_children(path, 3, 0);
        pause();
    } else if (strcmp(way, "fork-and-leave") == 0) {
        start_children(path, 3, 0);
    } else if (strcmp(way, "fork-many") == 0) {
        start_children(path, 70, 0);
        pause();
    } else if (strcmp(way, "flood") == 0) {
        flood(stdout);
    } else if (strcmp(way, "flood-errors") == 0) {
        flood(stderr);
    } else if (strcmp(way, "memory") == 0) {
        use_memory();
    } else if (strcmp(way, "abort") == 0) {
        abort();
    } else if (strcmp(way, "garbage") == 0) {
        fwrite("\033[2J\0\xFF\n", 1, 7, stdout);
    } else if (strcmp(way, "exit") == 0) {
        fputs("giving up\n", stderr);
        return 7;
    } else if (strcmp(way, "silent") != 0) {
        puts(way);
    }
}
