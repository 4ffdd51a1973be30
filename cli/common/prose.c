#include "cli/common/prose.h"

#include "i18n/translate.h"
#include "io/system/system.h"

#include <stdio.h>
#include <string.h>

size_t cli_terminal_width(size_t otherwise) {
    size_t width = io_os_terminal_width();
    return width ? width : otherwise;
}

static size_t word_width(const char *word, size_t size) {
    char copy[256];
    snprintf(copy, sizeof copy, "%.*s", (int)size, word);
    return i18n_width(copy);
}

/* Breaks at spaces. Later lines of a list item or an indented equation hang. */
static void print_paragraph(const char *text, const char *end, size_t indent, size_t width) {
    size_t lead = strspn(text, " ");
    size_t hang = indent + (lead > 0 || strncmp(text, "- ", 2) == 0 ? lead + 2 : 0);
    size_t column = indent;
    for (const char *at = text; at < end;) {
        size_t spaces = strspn(at, " ");
        const char *word = at + spaces;
        size_t size = strcspn(word, " \n");
        if (at > text && column + spaces + word_width(word, size) > width) {
            putchar('\n');
            column = 0;
            spaces = hang;
        }
        printf("%*s%.*s", (int)spaces, "", (int)size, word);
        column += spaces + word_width(word, size);
        at = word + size;
    }
    putchar('\n');
}

void cli_print_prose(const char *text, size_t column, size_t indent) {
    size_t width = cli_terminal_width(CLI_PAGE_WIDTH);
    for (; *text; column = 0) {
        const char *end = text + strcspn(text, "\n");
        printf("%*s", end > text ? (int)(indent - column) : 0, "");
        print_paragraph(text, end, indent, width < CLI_PAGE_WIDTH ? width : CLI_PAGE_WIDTH);
        text = end + (*end == '\n');
    }
}
