#include "format/reader/detect.h"

#include "format/board/alphabet.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"

#include <string.h>

/* Whether the text starts with a Netpbm magic number from `first` to `last`. */
static bool has_magic(lo_text text, char first, char last) {
    lo_skip_space(&text);
    return lo_length(text) > 2 && text.at[0] == 'P' && text.at[1] >= first && text.at[1] <= last &&
           (lo_is_blank(text.at[2]) || text.at[2] == '\n' || text.at[2] == '#');
}

bool lo_is_binary_pbm(lo_text data) {
    return has_magic(data, '4', '4');
}

/* Grey and colour pictures count too, so that they are refused, and not read as titled boards. */
bool lo_is_pbm(lo_text text) {
    return has_magic(text, '1', '6');
}

bool lo_is_json(lo_text text) {
    lo_text line;
    for (lo_text rest = text; lo_next_filled_line(&rest, &line) && lo_is_comment(line);) {
        text = rest;
    }
    lo_skip_space(&text);
    if (lo_take(&text, "[")) {
        lo_skip_space(&text);
    }
    if (!lo_take(&text, "{")) {
        return false;
    }
    /* A board in braces has more braces or cells here, and no colon. */
    lo_skip_space(&text);
    char next = lo_peek(text);
    return (next != '{' && !(lo_class(next) & LO_CELLS) && next != '"') ||
           (next == '"' && !lo_has_only_cells(text, 0));
}
