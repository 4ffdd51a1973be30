#include "format/board/board_text.h"

#include "base/memory.h"
#include "format/board/layout/blanks.h"
#include "format/board/layout/names.h"
#include "format/board/layout/strays.h"
#include "format/board/layout/table.h"
#include "format/board/plain.h"
#include "format/board/symbols.h"
#include "format/text/markup.h"

#include <stdio.h>
#include <string.h>

lightsout_status lo_strip_board_markup(lo_text *text, const lo_board_rules *rules, char **storage,
                                       bool *dropped, lightsout_error *error) {
    char spared[128] = "";
    size_t count = 0;
    if (rules->on == LO_OWN_LIT && rules->on_character < 0x80) {
        spared[count++] = (char)rules->on_character;
    }
    for (unsigned state = 0; rules->labels && state < rules->states; state++) {
        char start = rules->labels[state][0];
        if ((unsigned char)start < 0x80 && !strchr(spared, start)) {
            spared[count++] = start;
        }
    }
    return lo_strip_markup(text, spared, storage, dropped, error);
}

/* Whether the text can have no other reading than the plain one: it has no word, bracket or line
 * of dashes, and either only runs of cells, or two symbols that leave no room for a blank cell. */
static bool is_plain(lo_text text, const lo_board_rules *rules) {
    unsigned symbols = 0;
    bool gaps = false;
    for (const char *at = text.at; at < text.end; at++) {
        unsigned kind = lo_class(*at);
        symbols |= kind;
        if (kind >= LO_SEPARATOR || !kind) {
            if (*at != '\n' && *at != '\r' && *at != ' ' && *at != ',') {
                return false;
            }
            gaps = gaps || *at == ' ' || *at == ',';
        }
    }
    symbols &= LO_DIGITS | LO_MARKS;
    return !rules->labels && !(symbols & (LO_OWN_LIT | LO_OWN_OFF)) &&
           (!gaps || ((symbols & (symbols - 1)) && !(symbols & LO_BIG_DIGIT)));
}

/* A flat list takes the expected size. */
static void shape_list(const lo_board_rules *rules, lo_board *board, const lightsout_error *error) {
    if ((board->rows == 1 || board->cols == 1) && rules->rows > 1 && rules->cols > 1 &&
        board->values.length == rules->rows * rules->cols) {
        board->rows = rules->rows;
        board->cols = rules->cols;
        lo_note(rules->notes, error, N_("took a list of %zu cells as %zu rows"),
                board->values.length, board->rows);
    }
}

static void note_passed(unsigned passed, lo_notes *notes, const lightsout_error *error) {
    static const char *const THINGS[] = {N_("markup"),
                                         N_("the text above"),
                                         N_("a header row"),
                                         N_("an index column"),
                                         N_("words beside the cells"),
                                         N_("ruled lines"),
                                         N_("text between the rows"),
                                         N_("the text below")};
    char list[LO_NOTE_CAPACITY] = "";
    const char *last = NULL;
    for (size_t i = 0; i < sizeof THINGS / sizeof *THINGS; i++) {
        if (passed >> i & 1) {
            size_t used = strlen(list);
            snprintf(list + used, sizeof list - used, "%s%s", used ? ", " : "", last ? last : "");
            last = lo_translate(error, THINGS[i]);
        }
    }
    if (*list) {
        lo_note(notes, error, N_("passed over %s and %s"), list, last);
    } else if (last) {
        lo_note(notes, error, N_("passed over %s"), last);
    }
}

static void note_reading(const lo_block *block, const lo_transcript *transcript,
                         const lo_board *board, const lightsout_error *error) {
    lo_notes *notes = block->rules->notes;
    bool guessed = transcript->guessed && !block->rules->on;
    if (!notes || !(block->passed || guessed || block->counting || transcript->blank_fields ||
                    transcript->split)) {
        return;
    }
    if (board->line == board->last_line) {
        lo_note(notes, error, N_("read a %zux%zu board from line %zu"), board->rows, board->cols,
                board->line);
    } else {
        lo_note(notes, error, N_("read a %zux%zu board from lines %zu to %zu"), board->rows,
                board->cols, board->line, board->last_line);
    }
    note_passed(block->passed, notes, error);
    lo_text lit = transcript->pictures[1];
    lo_text off = transcript->pictures[0];
    if (guessed && lit.at) {
        lo_note(notes, error, N_("took %.*s as lit"), (int)lo_length(lit), lit.at);
    } else if (guessed) {
        lo_note(notes, error, N_("took %.*s as off"), (int)lo_length(off), off.at);
    }
    if (transcript->blank_fields) {
        lo_note(notes, error, N_("took empty cells as off"));
    }
    if (block->counting) {
        lo_note(notes, error,
                N_("took numbers that count up as cells, not as a header or an index"));
    }
}

static lightsout_status transcribe(lo_block *block, bool in_pack, lo_transcript *transcript,
                                   lightsout_error *error) {
    LO_TRY(lo_begin_transcript(block, transcript, error));
    if (block->rows > 0) {
        LO_TRY(lo_transcribe_sheet(block, in_pack, transcript, error));
    }
    if (transcript->blank_fields) {
        return LIGHTSOUT_OK;
    }
    if (block->rows > 0) {
        LO_TRY(lo_find_headings(block, error));
        LO_TRY(lo_settle_edges(block, error));
    }
    if (block->rows > 0) {
        LO_TRY(lo_account_for_lines(block, error));
        LO_TRY(lo_check_margins(block, error));
        LO_TRY(lo_check_indents(block, error));
    } else if (lo_classes_in(block->text) & LO_FOREIGN) {
        return lo_no_board(block->text, block->alphabet, error);
    }
    lo_transcribe_rows(block, transcript);
    return LIGHTSOUT_OK;
}

static lightsout_status read_block(lo_block *block, bool in_pack, lo_transcript *transcript,
                                   lo_board *board, lightsout_error *error) {
    lo_text plain;
    LO_TRY(transcribe(block, in_pack, transcript, error));
    LO_TRY(lo_end_transcript(block, transcript, &plain, error));
    LO_TRY(lo_read_plain_board(plain, block->rules, board, error));
    if (in_pack) {
        LO_TRY(lo_take_name(block, board, error));
    }
    note_reading(block, transcript, board, error);
    shape_list(block->rules, board, error);
    return LIGHTSOUT_OK;
}

static lightsout_status read_dressed(lo_text text, const lo_alphabet *alphabet,
                                     const lo_board_rules *rules, unsigned passed, bool in_pack,
                                     lo_board *board, lightsout_error *error) {
    lo_block block = lo_find_block(text, alphabet, rules);
    block.passed = passed;
    lo_transcript transcript = {0};
    lightsout_status status = read_block(&block, in_pack, &transcript, board, error);
    lo_free(transcript.start);
    return status;
}

/* Most text is plain, and is read without a copy. False where it may be more than that. */
static bool read_if_plain(lo_text text, const lo_board_rules *rules, lo_board *board,
                          lightsout_status *status, lightsout_error *error) {
    *board = (lo_board){0};
    if (!is_plain(text, rules)) {
        return false;
    }
    *status = lo_read_plain_board(text, rules, board, NULL);
    if (*status == LIGHTSOUT_OK) {
        shape_list(rules, board, error);
        return true;
    }
    lo_board_release(board);
    *board = (lo_board){0};
    return *status == LIGHTSOUT_ERROR_MEMORY && lo_out_of_memory(error);
}

lightsout_status lo_read_level(lo_text text, const lo_alphabet *alphabet,
                               const lo_board_rules *rules, lo_board *board,
                               lightsout_error *error) {
    lightsout_status status = LIGHTSOUT_OK;
    return read_if_plain(text, rules, board, &status, error)
               ? status
               : read_dressed(text, alphabet, rules, 0, true, board, error);
}

lightsout_status lo_read_board_text(lo_text text, const lo_board_rules *rules, lo_board *board,
                                    lightsout_error *error) {
    lightsout_status status = LIGHTSOUT_OK;
    if (read_if_plain(text, rules, board, &status, error)) {
        return status;
    }
    char *storage = NULL;
    bool dropped = false;
    LO_TRY(lo_strip_board_markup(&text, rules, &storage, &dropped, error));
    lo_alphabet alphabet = lo_survey_alphabet(text, rules);
    status =
        read_dressed(text, &alphabet, rules, dropped ? LO_PASSED_MARKUP : 0, false, board, error);
    lo_free(storage);
    return status;
}
