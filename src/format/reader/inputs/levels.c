#include "format/reader/inputs/levels.h"

#include "format/json/puzzle.h"
#include "format/pack/cells.h"
#include "format/pack/sheet.h"
#include "format/reader/options/apply.h"
#include "format/reader/options/place.h"
#include "format/text/words.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    lightsout_reader *reader;
    const lo_pack_level *level;
    lo_cell_rules rules;
    lo_notes notes;
    lo_key_names applied; /* the keys that gave rules */
    lo_key_names ignored; /* those that seem to, and were not understood */
    lightsout_error *error;
} level_job;

lightsout_status lo_read_own_json(lightsout_reader *reader, const lo_document *document,
                                  lightsout_puzzle **puzzle) {
    lo_dials given = lo_given_dials(&reader->options);
    LO_TRY(lo_check_own_format(document));
    LO_TRY(lo_json_puzzle(document, &given, puzzle));
    return lightsout_reader_apply(reader, *puzzle, document->error);
}

static void record(level_job *job, lo_fact fact, bool understood) {
    lo_add_key(understood ? &job->applied : &job->ignored, job->level->facts.keys[fact]);
}

static lo_node stated(const level_job *job, lo_fact fact) {
    return lo_fact_value(&job->level->facts, fact);
}

static lightsout_status read_states(level_job *job) {
    const lo_options *options = &job->reader->options;
    uint64_t states = 0;
    job->rules.states = lo_start_rules(options).states;
    if (!lo_loose_number(stated(job, LO_FACT_STATES), &states) || options->preset ||
        lo_dial_states(&options->dials)) {
        return LIGHTSOUT_OK;
    }
    if (states < 2 || states > LO_MAX_STATES) {
        return LO_FAIL_AT(job->error, 0, 0, "\"%s\" must be a whole number from %llu to %llu",
                          lo_node_text(job->level->facts.keys[LO_FACT_STATES]), 2ULL,
                          (unsigned long long)LO_MAX_STATES);
    }
    job->rules.states = (unsigned)states;
    record(job, LO_FACT_STATES, true);
    return LIGHTSOUT_OK;
}

/* Places a fact that is a board of the puzzle's shape. A target that is a board must be one. */
static lightsout_status read_layer(level_job *job, lo_fact fact, lightsout_puzzle *puzzle) {
    lo_cell_rules rules = job->rules;
    lo_sheet sheet = {0};
    lo_board board;
    rules.is_target = fact == LO_FACT_TARGET;
    rules.states = rules.is_target ? rules.states : 2;
    rules.size = (lo_stated_size){puzzle->rows, puzzle->cols, false};
    lightsout_status status = lo_board_of_node(stated(job, fact), &rules, &board, job->error);
    bool is_board = lo_measure_sheet(stated(job, fact), &sheet) && lo_looks_like_board(&sheet);
    record(job, fact, status == LIGHTSOUT_OK);
    if (status == LIGHTSOUT_OK) {
        status =
            lo_place_board(rules.is_target ? LO_TARGET : LO_LOCKED, &board, puzzle, job->error);
    } else if (status == LIGHTSOUT_ERROR_INPUT && rules.is_target && is_board) {
        lo_describe(job->error, lightsout_error_line(job->error), 0, "in \"%s\": %s",
                    lo_node_text(job->level->facts.keys[fact]),
                    lightsout_error_message(job->error));
    } else if (status == LIGHTSOUT_ERROR_INPUT) {
        status = LIGHTSOUT_OK;
    }
    lo_board_release(&board);
    return status;
}

static lightsout_status read_target(level_job *job, lightsout_puzzle *puzzle) {
    const char *word = lo_node_text(stated(job, LO_FACT_TARGET));
    lo_text text = lo_text_from(word ? word : "");
    bool on = lo_is_word(text, "on");
    puzzle->same = lo_is_word(text, "same");
    if (!on && !puzzle->same && !lo_is_word(text, "off")) {
        return read_layer(job, LO_FACT_TARGET, puzzle);
    }
    record(job, LO_FACT_TARGET, true);
    return lightsout_puzzle_fill(puzzle, LIGHTSOUT_TARGET, on, job->error);
}

/* Games call the plus a cross as often as the diagonals, so that word is not taken. */
static lightsout_status read_pattern(level_job *job, lightsout_puzzle *puzzle) {
    const char *name = lo_node_text(stated(job, LO_FACT_PATTERN));
    lightsout_status status = name && strcmp(name, "cross") != 0
                                  ? lightsout_puzzle_set_pattern(puzzle, name, NULL)
                                  : LIGHTSOUT_ERROR_INPUT;
    record(job, LO_FACT_PATTERN, status == LIGHTSOUT_OK);
    return status == LIGHTSOUT_ERROR_MEMORY ? lo_out_of_memory(job->error) : LIGHTSOUT_OK;
}

static lightsout_status read_wrap(level_job *job, lightsout_puzzle *puzzle) {
    bool wrap = false;
    uint64_t number = 0;
    lo_node value = stated(job, LO_FACT_WRAP);
    bool known = lo_loose_truth(value, &wrap) || (lo_loose_number(value, &number) && number < 2);
    wrap = wrap || number == 1;
    /* "wrapX" and the like join only some edges. */
    bool plain = !(lo_key_words(NULL, job->level->facts.keys[LO_FACT_WRAP]) & LO_WORD_UNKNOWN) ||
                 lo_key_matches(job->level->facts.keys[LO_FACT_WRAP], "wraparound");
    record(job, LO_FACT_WRAP, known && (plain || !wrap));
    return lightsout_puzzle_set_wrap(puzzle, known && plain && wrap, job->error);
}

/* An option takes the place of the file's rule. */
static lightsout_status read_rules(level_job *job, lightsout_puzzle *puzzle) {
    const lo_options *options = &job->reader->options;
    lo_node own = job->level->key;
    if (stated(job, LO_FACT_PATTERN) && job->level->facts.keys[LO_FACT_PATTERN] != own &&
        !lo_option_text(options, LO_PATTERN)) {
        LO_TRY(read_pattern(job, puzzle));
    }
    if (stated(job, LO_FACT_WRAP) && !options->wrap_given) {
        LO_TRY(read_wrap(job, puzzle));
    }
    if (stated(job, LO_FACT_TARGET) && job->level->facts.keys[LO_FACT_TARGET] != own &&
        !lo_option_text(options, LO_TARGET)) {
        LO_TRY(read_target(job, puzzle));
    }
    if (stated(job, LO_FACT_LOCKED) && !options->texts[LO_LOCKED]) {
        LO_TRY(read_layer(job, LO_FACT_LOCKED, puzzle));
    }
    record(job, LO_FACT_RULE, false);
    return LIGHTSOUT_OK;
}

static lightsout_status make_puzzle(level_job *job, lo_board *board, lightsout_puzzle **puzzle) {
    lightsout_reader *reader = job->reader;
    if (reader->options.preset && reader->options.preset->wire) {
        for (lo_fact fact = LO_FACT_WRAP; fact <= LO_FACT_RULE; fact++) {
            record(job, fact, false);
        }
        return lo_make_puzzle(reader, board, puzzle, job->error);
    }
    reader->marks |= board->marks;
    LO_TRY(
        lightsout_puzzle_new_grid(board->rows, board->cols, job->rules.states, puzzle, job->error));
    LO_TRY(lo_place_board(LO_BOARD, board, *puzzle, job->error));
    LO_TRY(read_rules(job, *puzzle));
    return lightsout_reader_apply(reader, *puzzle, job->error);
}

static lightsout_status read_name_and_par(level_job *job, lightsout_puzzle *puzzle) {
    uint64_t number = 0;
    if (lo_loose_number(job->level->par, &number)) {
        lightsout_puzzle_set_par(puzzle, (int64_t)number);
        lo_note(&job->notes, job->error, N_("took \"%s\" as the par"),
                lo_node_text(job->level->facts.keys[LO_FACT_PAR]));
    }
    char digits[24];
    const char *name = lo_node_text(job->level->name);
    if (!name && lo_loose_number(job->level->name, &number)) {
        snprintf(digits, sizeof digits, "%llu", (unsigned long long)number);
        name = digits;
    }
    return lightsout_puzzle_set_name(puzzle, name && *name ? name : NULL, job->error);
}

/* A pack's levels mostly have one note, which is given once. But each level whose rules may differ
 * from those that it is solved under says so. */
static void tell(level_job *job) {
    lightsout_reader *reader = job->reader;
    lo_pack *pack = &reader->pack;
    char list[LO_KEY_LIST_SIZE];
    if (job->applied.count) {
        lo_note(&job->notes, job->error, N_("took rules from %s"),
                lo_list_keys(&job->applied, list));
    }
    if (pack->passed.count) {
        lo_note(&job->notes, job->error, N_("passed over %s"), lo_list_keys(&pack->passed, list));
    }
    if (pack->unnamed) {
        lo_note(&job->notes, job->error, N_("passed over values that have no name"));
    }
    bool is_new = !reader->told_any || strcmp(job->notes.text, reader->told.text) != 0;
    if (is_new && job->level->key && !pack->holder) {
        lo_note(&reader->notes, job->error, N_("read the cells under \"%s\""),
                lo_node_text(job->level->key));
    } else if (is_new) {
        lo_note(&reader->notes, job->error, N_("read each list of cells as a board"));
    }
    if (job->ignored.count) {
        lo_note(&reader->notes, job->error, N_("did not apply %s, which may change the rules"),
                lo_list_keys(&job->ignored, list));
    }
    if (is_new && *job->notes.text) {
        lo_note(&reader->notes, job->error, "%s", job->notes.text);
    }
    reader->told = job->notes;
    reader->told_any = true;
}

static lightsout_status read_board(level_job *job, lightsout_puzzle **puzzle) {
    const lo_options *options = &job->reader->options;
    const lo_pack *pack = &job->reader->pack;
    if (options->texts[LO_BOARD]) {
        lo_describe(job->error, 0, 0, "there are two boards; give either a file or `board`");
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, job->error, "board", NULL);
    }
    job->rules = (lo_cell_rules){.on = options->on,
                                 .pooled = pack->classes,
                                 .pairs = pack->pairs,
                                 .in_pack = pack->count > 1,
                                 .notes = &job->notes};
    LO_TRY(read_states(job));
    lo_board_rules given = lo_start_rules(options);
    job->rules.size =
        lo_size_of_facts(&job->level->facts, lo_count_cells(job->level->node, job->rules.states));
    if (options->rows || (!job->rules.size.rows && !job->rules.size.cols)) {
        job->rules.size = (lo_stated_size){given.rows, given.cols, false};
    }
    lo_board board;
    lightsout_status status = lo_board_of_node(job->level->node, &job->rules, &board, job->error);
    status = status == LIGHTSOUT_OK ? make_puzzle(job, &board, puzzle) : status;
    lo_board_release(&board);
    LO_TRY(status);
    LO_TRY(read_name_and_par(job, *puzzle));
    tell(job);
    return LIGHTSOUT_OK;
}

lightsout_status lo_next_level(lightsout_reader *reader, lightsout_puzzle **puzzle,
                               lightsout_error *error) {
    lo_pack *pack = &reader->pack;
    if (pack->next >= pack->count) {
        return LIGHTSOUT_OK;
    }
    level_job job = {reader, &pack->levels[pack->next++], .error = error};
    if (job.level->kind == LO_LEVEL_MISSING) {
        return LO_FAIL_AT(error, lo_node_line(job.level->node), 0,
                          "this stands among the levels, but has no board as they have");
    }
    if (job.level->kind == LO_LEVEL_BOARD) {
        return read_board(&job, puzzle);
    }
    size_t offset = (size_t)(job.level->node - pack->tree.bytes);
    lo_document part = {
        lo_text_of("", 0), .error = error,
        .tree = {.bytes = pack->tree.bytes + offset, .size = pack->tree.size - offset}};
    LO_TRY(lo_read_own_json(reader, &part, puzzle));
    for (lo_fact fact = LO_FACT_STATES; fact <= LO_FACT_RULE; fact++) {
        record(&job, fact, false);
    }
    if (job.ignored.count || pack->passed.count) {
        tell(&job);
    }
    return LIGHTSOUT_OK;
}
