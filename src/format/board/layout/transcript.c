#include "format/board/layout/transcript.h"

#include "base/memory.h"
#include "format/board/rows.h"
#include "format/board/symbols.h"
#include "format/text/markup.h"

#include <stdio.h>
#include <string.h>

/* A label of one byte can become three digits and a space. */
enum { MOST_GROWTH = 4, LONGEST_PICTURE = 32 };

lightsout_status lo_begin_transcript(const lo_block *block, lo_transcript *transcript,
                                     lightsout_error *error) {
    char *room = lo_alloc(lo_length(block->text) + 2, block->rules->labels ? MOST_GROWTH : 2);
    *transcript = (lo_transcript){.start = room, .end = room, .line = block->text.line};
    return room ? LIGHTSOUT_OK : lo_out_of_memory(error);
}

void lo_go_to_line(lo_transcript *transcript, size_t line, bool joined) {
    for (bool first = true; transcript->line < line; transcript->line++, first = false) {
        if (joined && !first) {
            *transcript->end++ = (char)LO_SKIPPED_BYTE;
        }
        *transcript->end++ = '\n';
    }
}

static void record_picture(lo_transcript *transcript, lo_text written, const lo_cell *cell) {
    bool lit = cell->symbol == LO_OWN_LIT;
    lo_text *known = &transcript->pictures[lit];
    if (!known->at) {
        *known = written;
        transcript->guessed = transcript->guessed || cell->form == LO_AS_PICTURE;
    } else if (cell->form != LO_AS_WORD && !transcript->clash.at && lo_length(written) > 1 &&
               (lo_length(written) != lo_length(*known) ||
                memcmp(written.at, known->at, lo_length(written)) != 0)) {
        transcript->clash = written;
        transcript->clash_lit = lit;
    }
}

void lo_transcribe_token(lo_transcript *transcript, const lo_alphabet *alphabet,
                         const lo_token *token) {
    lo_text rest = token->text;
    lo_cell cell;
    for (bool first = true; rest.at < rest.end; first = false) {
        lo_text written = rest;
        if (token->is_number ? !lo_is_digit(*rest.at)
                             : !lo_take_cell(alphabet, &rest, first, &cell)) {
            return;
        }
        if (token->is_number || cell.form == LO_AS_ITSELF) {
            rest.at = written.at + 1;
            bool blank = *written.at == (char)LO_BLANK_BYTE;
            transcript->blank = blank && !transcript->blank.at ? written : transcript->blank;
            transcript->symbols |= blank ? 0 : lo_class(*written.at);
            *transcript->end++ = *written.at;
            continue;
        }
        transcript->symbols |= cell.symbol;
        if (cell.form == LO_AS_LABEL) {
            bool apart = !first && alphabet->states > LO_MAX_DIGIT_STATES;
            transcript->end +=
                snprintf(transcript->end, MOST_GROWTH + 1, apart ? " %u" : "%u", cell.value);
        } else {
            written.end = rest.at;
            record_picture(transcript, written, &cell);
            *transcript->end++ = (char)(cell.symbol == LO_OWN_LIT ? LO_LIT_BYTE : LO_OFF_BYTE);
        }
    }
}

/* The character that parts the rows of a board on one line, a space for any gap; or else 0. */
static char find_row_end(const lo_block *block, const lo_line *line) {
    const lo_stretch *body = &line->body;
    if (block->rows > 1 || body->listed || line->decimal_commas || body->tokens < 2 ||
        lo_classes_in(body->text) & LO_STRUCTURE) {
        return 0;
    }
    if (body->runs) {
        return body->first.cells > 1 ? ' ' : 0;
    }
    for (const char *end = ";|,"; *end; end++) {
        const char *found =
            memchr(body->first.text.end, *end, (size_t)(body->text.end - body->first.text.end));
        if (found && *end != body->delimiter && (*end != ',' || !body->delimiter)) {
            return *end;
        }
    }
    return 0;
}

/* Keeps a row's cells in their columns, and in a table, in their fields. */
static void indent(lo_transcript *transcript, const lo_line *line, const char *body) {
    bool tabular = line->body.delimiter && line->body.first.delimiter;
    for (const char *at = line->text.at; at < body; at++) {
        if (((unsigned char)*at & 0xC0) != 0x80) {
            *transcript->end++ = (char)(tabular && lo_is_delimiter(*at) ? *at : ' ');
        }
    }
}

static void transcribe_row(const lo_block *block, const lo_line *line, lo_transcript *transcript) {
    lo_text rest = line->body.text;
    bool counted = line->body.cells && line->text.line >= block->first.text.line;
    rest.at = block->indexed && counted ? line->body.first.text.end : rest.at;
    indent(transcript, line, rest.at);
    char row_end = (char)(counted ? find_row_end(block, line) : 0);
    lo_token token;
    for (bool more = true, first = true; more; first = false) {
        const char *gap = rest.at;
        more = lo_next_token(block->alphabet, line->decimal_commas, &rest, &token);
        size_t length = (size_t)((more ? token.text.at : rest.end) - gap);
        bool ends = row_end && more && !first && (row_end == ' ' || memchr(gap, row_end, length));
        memcpy(transcript->end, ends ? "/" : gap, ends ? 1 : length);
        transcript->end += ends ? 1 : length;
        transcript->split = transcript->split || ends;
        if (more) {
            lo_transcribe_token(transcript, block->alphabet, &token);
        }
    }
}

void lo_transcribe_rows(const lo_block *block, lo_transcript *transcript) {
    bool joined = false;
    size_t rules = 0;
    lo_line line;
    for (lo_text rest = block->text; lo_survey_line(block->alphabet, &rest, &line);) {
        if (lo_is_row(block, &line)) {
            lo_go_to_line(transcript, line.text.line, joined && rules < 2);
            transcribe_row(block, &line, transcript);
            joined = true;
            rules = 0;
        } else {
            rules += line.kind == LO_LINE_RULE;
            joined = joined && (line.kind == LO_LINE_RULE || line.comment);
        }
    }
    *transcript->end++ = '\n';
}

static lightsout_status refuse_clash(const lo_block *block, const lo_transcript *transcript,
                                     lightsout_error *error) {
    lo_text both[] = {transcript->pictures[transcript->clash_lit], transcript->clash};
    char shown[2][LONGEST_PICTURE];
    for (size_t i = 0; i < 2; i++) {
        snprintf(shown[i], sizeof shown[i], "%.*s", (int)lo_length(both[i]), both[i].at);
    }
    if (block->rules->on || transcript->pictures[!transcript->clash_lit].at) {
        lo_describe(error, both[1].line, lo_column(both[1]),
                    "'%s' is a third symbol; use digits, or one pair of symbols", shown[1]);
        return LIGHTSOUT_ERROR_INPUT;
    }
    lo_describe(error, both[0].line, 0, "either '%s' or '%s' could be the lit symbol", shown[0],
                shown[1]);
    lo_suggest(error, "on", shown[0]);
    return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "on", shown[1]);
}

lightsout_status lo_end_transcript(const lo_block *block, lo_transcript *transcript, lo_text *plain,
                                   lightsout_error *error) {
    *plain = (lo_text){transcript->start, transcript->end, transcript->start, block->text.line};
    if (transcript->clash.at) {
        return refuse_clash(block, transcript, error);
    }
    if (!transcript->blank.at) {
        return LIGHTSOUT_OK;
    }
    /* A blank is off only where nothing else says off. */
    if (transcript->symbols & (LO_ZERO | LO_DARK) & ~block->rules->on) {
        return LO_FAIL_AT(error, transcript->blank.line, 0,
                          "a cell on this line is empty; write 0, or _ for a hole");
    }
    bool digits = transcript->symbols & LO_DIGITS && block->rules->on != LO_ZERO;
    for (char *at = transcript->start; digits && at < transcript->end; at++) {
        *at = (char)(*at == (char)LO_BLANK_BYTE ? '0' : *at);
    }
    return LIGHTSOUT_OK;
}
