/* Text and JSON for the subcommands of `judge`. */
#include "cli/judge/judge.h"
#include "judge/base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { LINE_BYTES = 160 };

json_t *cli_judge_json(const judge_problem *problem) {
    return json_pack("{s:i, s:s}", "format", 1, "problem", problem->id);
}

json_t *cli_judge_json_text(const judge_text *text, size_t most) {
    judge_text start = {0};
    judge_text clean = {0};
    judge_text_add(&start, text->data, judge_min(text->size, most));
    judge_add_as_utf8(&clean, &start);
    json_t *string = json_stringn(judge_text_string(&clean), clean.size);
    judge_text_free(&start);
    judge_text_free(&clean);
    return string;
}

static void print_line(const char *line, size_t length) {
    char shown[LINE_BYTES + 1] = {0};
    length -= length > 0 && line[length - 1] == '\r';
    for (size_t i = 0; i < judge_min(length, LINE_BYTES); i++) {
        shown[i] = (char)(line[i] == '\t' ? ' ' : line[i] ? line[i] : '?');
    }
    fputs(length > 0 ? "  " : "", stdout);
    cli_print_text(shown);
    puts(length > LINE_BYTES ? "..." : "");
}

void cli_judge_print_block(const char *title, const judge_text *text, size_t most) {
    printf("\n%s\n", title);
    size_t lines = 0;
    for (size_t at = 0; at < text->size; lines++) {
        const char *end = memchr(text->data + at, '\n', text->size - at);
        size_t length = end ? (size_t)(end - text->data) - at : text->size - at;
        if (lines < most) {
            print_line(text->data + at, length);
        }
        at += length + 1;
    }
    if (lines == 0) {
        printf("  %s\n", _("(nothing)"));
    } else if (lines > most) {
        printf(P_("  (%zu more line)\n", "  (%zu more lines)\n", lines - most), lines - most);
    }
}
