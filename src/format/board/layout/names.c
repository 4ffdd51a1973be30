#include "format/board/layout/names.h"

#include "base/memory.h"
#include "format/text/decode.h"

#include <string.h>

/* Finds `par 4`, `best: 4` or `4 moves`, and cuts the text off before it. */
static bool cut_par(const lo_alphabet *alphabet, lo_text *text, uint64_t *par) {
    lo_token previous = {0};
    lo_text rest = *text;
    for (lo_token token; lo_next_token(alphabet, false, &rest, &token);) {
        lo_text word = token.text;
        word.end -= word.end[-1] == ':' || word.end[-1] == '.';
        if (!lo_is_filled(word) || lo_is_among(word, "= is")) {
            continue;
        }
        lo_text after = rest;
        lo_token next;
        bool stated = lo_is_par_word(previous.text) && lo_is_number(word, par);
        if (stated || (lo_is_among(word, "moves presses") && previous.text.at &&
                       lo_is_number(previous.text, par) &&
                       !(lo_next_token(alphabet, false, &after, &next) && next.is_number))) {
            text->end = previous.text.at;
            return *par <= INT64_MAX;
        }
        previous = token;
    }
    return false;
}

static lo_text without_frame(lo_text text) {
    if (!text.at || !text.end) {
        return text;
    }
    while (lo_is_filled(text) && strchr(" \t#/*=-~\"',;|", *text.at)) {
        text.at++;
    }
    while (lo_is_filled(text) && strchr(" \t#/*=-~\"',;|:([>", text.end[-1])) {
        text.end--;
    }
    if (lo_length(text) > 1 && *text.at == '[' && text.end[-1] == ']') {
        text.at++;
        text.end--;
    }
    return text;
}

bool lo_is_par_line(const lo_alphabet *alphabet, lo_text line) {
    uint64_t par = 0;
    return cut_par(alphabet, &line, &par) && !lo_is_filled(without_frame(line));
}

/* Control characters and direction marks become spaces. */
static lightsout_status copy_name(lo_text name, lo_board *board, lightsout_error *error) {
    char *out = board->name = lo_alloc(lo_length(name) + 1, 1);
    if (!out) {
        return lo_out_of_memory(error);
    }
    while (lo_is_filled(name)) {
        const char *from = name.at;
        uint32_t code = lo_take_character(&name);
        if (code < ' ' || (code >= 0x7F && code <= 0xA0) || code == 0x61C ||
            code == LO_REPLACEMENT || (code >= 0x202A && code <= 0x202E) ||
            (code >= 0x2066 && code <= 0x2069)) {
            *out++ = ' ';
        } else {
            memcpy(out, from, (size_t)(name.at - from));
            out += name.at - from;
        }
    }
    return LIGHTSOUT_OK;
}

/* The name is the last line such as `Level 3`, or else the first line of the last paragraph. */
lightsout_status lo_take_name(lo_block *block, lo_board *board, lightsout_error *error) {
    lo_text name = {0};
    bool numbered = false;
    bool name_passed = false;
    size_t above = 0;
    size_t below = 0;
    size_t last_title = 0;
    lo_line line;
    for (lo_text rest = block->text; lo_survey_line(block->alphabet, &rest, &line);) {
        size_t number = line.text.line;
        if ((line.kind != LO_LINE_PROSE && line.kind != LO_LINE_DRESSED) ||
            number == block->header) {
            continue;
        }
        bool row = lo_is_row(block, &line);
        lo_text words = row ? line.lead : line.text;
        lo_text tail = line.tail;
        if (!board->has_par) {
            board->has_par = cut_par(block->alphabet, &words, &board->par) ||
                             (row && cut_par(block->alphabet, &tail, &board->par));
        }
        words = without_frame(words);
        if (row && block->rows == 1 && !lo_is_filled(without_frame(tail))) {
            block->passed &= ~(unsigned)LO_PASSED_BESIDE;
        }
        if (!lo_is_filled(words) ||
            (row && (block->passed & LO_PASSED_INDEX || number > board->line))) {
            continue;
        }
        bool passed = !row && !line.comment;
        *(number > board->line ? &below : &above) += passed;
        if (number <= board->line &&
            (line.unnamed || row ||
             (!numbered && (number > last_title + 1 || !name.at || (passed && !name_passed))))) {
            name = words;
            name_passed = passed;
            numbered = line.unnamed != NULL;
        }
        last_title = number;
    }
    block->passed &=
        ~((above == name_passed ? LO_PASSED_ABOVE : 0U) | (below ? 0U : LO_PASSED_BELOW));
    return name.at ? copy_name(name, board, error) : LIGHTSOUT_OK;
}
