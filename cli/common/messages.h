/* Complaints, JSON lines, and users' text on a terminal. */
#ifndef CLI_COMMON_MESSAGES_H
#define CLI_COMMON_MESSAGES_H

#include "i18n/translate.h"
#include "lightsout.h"

#include <jansson.h>

enum { CLI_ANSWERED = 0, CLI_NO = 1, CLI_FAILED = 2, CLI_STOPPED = 3 };

/* A field of the library's table of options, or NULL. */
const char *cli_puzzle_option_field(const char *option, const char *field);

/* These print one line on standard error, with control characters made harmless, and return
 * CLI_FAILED. The format is already translated. `path` (or NULL) is the file at fault. */
int cli_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
int cli_fail_with(const char *path, const lightsout_error *error);
/* For a failure of the work on a pack's level, counted from 1; or with 0, on the only puzzle. */
int cli_fail_on_level(size_t level, const lightsout_error *error);
/* Prints a note from the library in the same way. `path` may be NULL, and `level` 0. */
void cli_tell(const char *path, size_t level, const char *note);
int cli_out_of_memory(void);
/* Prints and releases `object`, and gives `code`. NULL means that memory ran out. */
int cli_print_json(json_t *object, int code);
/* Prints users' text on standard output, with control characters made harmless. */
void cli_print_text(const char *text);

#endif
