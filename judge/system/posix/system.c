#include "judge/system/system.h"
#include "judge/system/scratch.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static struct sigaction earlier_actions[JUDGE_COUNT(ending_signals)];
static volatile sig_atomic_t interrupted;

double judge_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

const char *judge_signal_name(int number) {
    return strsignal(number);
}

judge_tools judge_local_tools(void) {
    return (judge_tools){.program = "./program", .python = "python3"};
}

static void note_signal(int number) {
    (void)number;
    interrupted = 1;
}

void judge_catch_signals(void) {
    struct sigaction action = {.sa_handler = note_signal};
    interrupted = 0;
    for (size_t i = 0; i < JUDGE_COUNT(ending_signals); i++) {
        sigaction(ending_signals[i], NULL, &earlier_actions[i]);
        bool under_nohup = ending_signals[i] == SIGHUP && earlier_actions[i].sa_handler == SIG_IGN;
        if (!under_nohup) {
            sigaction(ending_signals[i], &action, NULL);
        }
    }
}

void judge_release_signals(void) {
    for (size_t i = 0; i < JUDGE_COUNT(ending_signals); i++) {
        sigaction(ending_signals[i], &earlier_actions[i], NULL);
    }
}

bool judge_interrupted(void) {
    return interrupted;
}

bool judge_make_private_folder(char *path) {
    return mkdtemp(path) != NULL;
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *walk) {
    (void)file;
    (void)kind;
    (void)walk;
    remove(path);
    return 0;
}

void judge_remove_tree(const char *path) {
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
