/* Prose on standard output, broken into lines. */
#ifndef CLI_COMMON_PROSE_H
#define CLI_COMMON_PROSE_H

#include <stddef.h>

enum { CLI_PAGE_WIDTH = 80 };

/* The columns of the terminal, or `otherwise` where standard output is not one. */
size_t cli_terminal_width(size_t otherwise);
/* Prints each line of `text` as a paragraph that starts `indent` columns in. The cursor is at
 * `column`, which is no further. */
void cli_print_prose(const char *text, size_t column, size_t indent);

#endif
