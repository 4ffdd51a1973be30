#include "cli/explain/material.h"

#include "cli/common/prose.h"
#include "i18n/translate.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 1024, INDENT = 3 };

/* Copies a line without its end, and steps past it. False when none is left. */
static bool take_line(const char **text, char line[LINE_SIZE]) {
    size_t length = strcspn(*text, "\n");
    bool found = **text != '\0';
    snprintf(line, LINE_SIZE, "%.*s", (int)length, *text);
    *text += length + ((*text)[length] == '\n');
    return found;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

const char *cli_lesson_program(const char *problem, const char *extension) {
    char name[LINE_SIZE];
    snprintf(name, sizeof name, "programs/%s.%s", problem, extension);
    const cli_lesson_file *file = cli_lesson_files;
    while (file->name && strcmp(file->name, name) != 0) {
        file++;
    }
    return file->text;
}

void cli_print_lesson_program(const char *source) {
    for (char line[LINE_SIZE]; take_line(&source, line);) {
        size_t lead = strspn(line, " ");
        if (starts_with(line + lead, "// ") || starts_with(line + lead, "# ")) {
            lead += strcspn(line + lead, " ") + 1;
            printf("%.*s%s\n", (int)lead, line, _(line + lead));
        } else {
            puts(line);
        }
    }
}

/* Whether a tag, such as "@boj-2138,poj-3185", names the problem. */
static bool tag_names(const char *tag, const char *problem) {
    while (*tag == '@' || *tag == ',') {
        size_t length = strcspn(++tag, ", \n");
        if (length == strlen(problem) && starts_with(tag, problem)) {
            return true;
        }
        tag += length;
    }
    return false;
}

static void print_ending_line(const char *line) {
    if (starts_with(line, "# ")) {
        printf("\n%s\n", _(line + 2));
    } else if (*line == ' ') {
        size_t lead = strspn(line, " ");
        printf("%*s%s\n", (int)lead - 1, "", _(line + lead));
    } else if (*line) {
        cli_print_prose(_(line), 0, INDENT);
    }
}

void cli_print_lesson_ending(const char *problem) {
    const cli_lesson_file *file = cli_lesson_files;
    while (file->name && !tag_names(file->text, problem)) {
        file++;
    }
    const char *text = file->name ? file->text : "";
    for (char line[LINE_SIZE]; take_line(&text, line);) {
        if (*line != '@') {
            print_ending_line(line);
        } else if (tag_names(line, problem) && strchr(line, ' ')) {
            print_ending_line(strchr(line, ' ') + 1);
        }
    }
}
