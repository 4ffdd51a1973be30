/* What the libFuzzer targets share. An input's first line holds options; the rest is the file. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "lightsout.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define fuzz_assert(condition)                                                                     \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition);                        \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

typedef struct {
    char options[256];
    const char *file;
    size_t size;
} fuzz_input;

fuzz_input fuzz_split(const uint8_t *data, size_t size);
/* Sets the words "name=value" of `options`, which it cuts up. False if one is refused. */
bool fuzz_set_options(lightsout_reader *reader, char *options, lightsout_error *error);
/* A refusal must come with a message, and must not be one of our own checks failing. */
bool fuzz_succeeded(lightsout_status status, const lightsout_error *error);
/* Solves a small puzzle, which replays the answer, and frees it. */
void fuzz_use_puzzle(lightsout_puzzle *puzzle, lightsout_error *error);

#endif
