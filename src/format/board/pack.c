#include "format/board/pack.h"

#include "format/board/board_text.h"
#include "format/board/layout/names.h"
#include "format/board/layout/strays.h"
#include "format/board/rows.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"

#include <string.h>

/* What a line is to the pack. */
typedef enum { GAP, RULE, COMMENT, TITLE, ROW, WHOLE_BOARD } line_role;

/* A walk through the lines of one board. */
typedef struct {
    const lo_alphabet *alphabet;
    const lo_board_rules *rules;
    lo_text rest;
    lo_text line;
    size_t rows;
    size_t gap;   /* lines since the last row that part rows */
    size_t width; /* of the last row, as are the next three */
    unsigned symbols;
    bool fields;
    bool spelled;
    bool led; /* the last line has words before its cells */
} pack_walk;

static bool is_flat_board(const pack_walk *walk, size_t cells) {
    return walk->rules->rows > 1 && walk->rules->cols > 1 &&
           cells == walk->rules->rows * walk->rules->cols;
}

/* `10/` is a board of one row. */
static bool stands_alone(const pack_walk *walk, const lo_line *line) {
    const lo_stretch *body = &line->body;
    lo_text whole = line->text;
    lo_text text = whole;
    lo_next_line(&whole, &text);
    bool square = body->runs && body->tokens > 1 && body->first.cells == body->tokens;
    return lo_is_whole_board(text) ||
           (body->cells && text.end[-1] == '/' && lo_class(*text.at) < LO_SEPARATOR) || square ||
           is_flat_board(walk, body->cells);
}

/* Cells among words are a row where the line before or after is as wide. */
static bool agrees_with_neighbour(const pack_walk *walk, const lo_line *line) {
    const lo_stretch *body = &line->body;
    if (line->comment || body->invalid > body->first.invalid || (line->stroke && line->unnamed)) {
        return false;
    }
    if (walk->rows && (!walk->gap || body->cells > 2) && body->width == walk->width &&
        lo_symbols_fit(body->symbols | walk->symbols, walk->rules->on)) {
        return true;
    }
    lo_text rest = walk->rest;
    lo_line next;
    return lo_survey_line(walk->alphabet, &rest, &next) && next.kind == LO_LINE_DRESSED &&
           next.body.width == body->width;
}

static bool starts_rows(const pack_walk *walk, const lo_line *line) {
    lo_text rest = walk->rest;
    lo_line next;
    return !is_flat_board(walk, line->body.cells) && lo_survey_line(walk->alphabet, &rest, &next) &&
           lo_leads_rows(line, &next);
}

/* A line that may be a damaged row stays with the rows, so that the board is refused whole. */
static line_role role_of_words(const pack_walk *walk, const lo_line *line) {
    if (line->kind == LO_LINE_DRESSED &&
        (lo_is_named_board(line) || (!line->comment && is_flat_board(walk, line->body.cells)))) {
        return starts_rows(walk, line) ? ROW : WHOLE_BOARD;
    }
    if (line->broken || (line->kind == LO_LINE_DRESSED && agrees_with_neighbour(walk, line))) {
        return ROW;
    }
    lo_block block = {.alphabet = walk->alphabet,
                      .rules = walk->rules,
                      .width = walk->width,
                      .symbols = walk->symbols,
                      .fields = walk->fields,
                      .spelled = walk->spelled,
                      .rows = walk->rows};
    if (walk->width && !walk->gap
            ? lo_could_be_row(&block, line, true)
            : !line->comment && !lo_is_title(line->text) && line->words == 1 &&
                  *line->text.at != '#' && !lo_is_ascii_letter(*line->text.at)) {
        return ROW;
    }
    return line->comment ? COMMENT : TITLE;
}

static line_role survey_role(pack_walk *walk) {
    lo_line line;
    lo_survey_line(walk->alphabet, &walk->rest, &line);
    if (line.kind == LO_LINE_RULE) {
        return RULE;
    }
    if (line.kind < LO_LINE_PROSE ||
        (walk->rows && !walk->gap && lo_is_long_stroke(&line, walk->width))) {
        return GAP;
    }
    walk->led = line.kind == LO_LINE_DRESSED && lo_has_word(line.lead, 0);
    line_role role = line.kind != LO_LINE_BARE   ? role_of_words(walk, &line)
                     : stands_alone(walk, &line) ? WHOLE_BOARD
                                                 : ROW;
    if (role >= ROW && line.body.cells && (line.kind == LO_LINE_BARE || !walk->rows)) {
        walk->width = line.body.width;
        walk->symbols = line.body.symbols;
        walk->fields = line.body.tokens > 1;
        walk->spelled = line.body.first.spelled;
    }
    return role;
}

/* Most lines are empty, or a run of cells with no stroke, and need no survey. */
static bool take_line(pack_walk *walk, line_role *role) {
    lo_text rest = walk->rest;
    walk->led = false;
    if (!lo_next_line(&rest, &walk->line)) {
        return false;
    }
    unsigned classes = lo_classes_in(walk->line);
    bool run = !(classes & ~(unsigned)LO_DIGITS) || classes == (LO_HASH | LO_DOT) ||
               classes == (LO_HASH | LO_CIRCLE);
    if (!run) {
        *role = survey_role(walk);
        return true;
    }
    walk->rest = rest;
    *role = !classes ? GAP : is_flat_board(walk, lo_length(walk->line)) ? WHOLE_BOARD : ROW;
    if (classes) {
        walk->width = lo_length(walk->line);
        walk->symbols = classes;
        walk->fields = walk->spelled = false;
    }
    return true;
}

/* Whether a block of exactly `rows` lines comes next, each with room for `cols` cells. */
static bool block_follows(lo_text rest, uint64_t rows, uint64_t cols) {
    uint64_t count = 0;
    lo_text line;
    for (size_t last = 0; lo_next_filled_line(&rest, &line) && (!last || line.line == last + 1);
         count++) {
        if (count == rows || lo_length(line) < cols) {
            return false;
        }
        last = line.line;
    }
    return count == rows;
}

/* A size belongs to the board below it, even over a blank line: a small one if it cannot be a row,
 * and a larger one, such as `10`, if the board agrees. */
static bool is_surely_size(lo_text line, lo_text rest, unsigned states) {
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (!lo_is_size(line, &rows, &cols)) {
        return false;
    }
    if (rows < LO_MAX_DIGIT_STATES && cols < LO_MAX_DIGIT_STATES) {
        return lo_length(line) <= 3 && (rows >= states || cols >= states);
    }
    return *line.at != '0' && rows > 1 && block_follows(rest, rows, cols);
}

/* Takes a board's rows and the titles above them, and gives how many rows there are. */
static size_t take_rows(const lo_text_pack *pack, lo_text *text, const lo_board_rules *rules,
                        bool *any) {
    pack_walk walk = {.alphabet = &pack->alphabet, .rules = rules, .rest = *text};
    size_t rules_drawn = 0;
    size_t titles = 0; /* since the last row */
    bool led = false;  /* that row has a label */
    for (line_role role; take_line(&walk, &role);) {
        bool layer_next = rules->layers > 1 && walk.rows < rules->rows;
        rules_drawn = role == RULE ? rules_drawn + 1 : 0;
        walk.gap += role == GAP || rules_drawn > 1;
        /* After rows with no label, a label is the next name, as in a spreadsheet's first column.
         */
        titles += role == TITLE || role == COMMENT || (walk.led && !led);
        if (walk.rows && !layer_next && (titles || walk.gap > pack->row_spacing)) {
            break;
        }
        *any = *any || role >= TITLE;
        if (role >= ROW && (walk.rows || !is_surely_size(walk.line, walk.rest, rules->states))) {
            walk.rows++;
            walk.gap = titles = 0;
            led = walk.led;
        }
        *text = role >= ROW || !walk.rows || (role == RULE && !walk.gap) ? walk.rest : *text;
        if (role == WHOLE_BOARD && walk.rows == 1) {
            break;
        }
    }
    return walk.rows;
}

/* Text after the last board of all belongs to it, as does a par right under any board. */
static void take_afterword(const lo_text_pack *pack, lo_text *text, const lo_board_rules *rules) {
    pack_walk walk = {.alphabet = &pack->alphabet, .rules = rules, .rest = *text};
    bool touches = true;
    for (line_role role; take_line(&walk, &role);) {
        if (role >= ROW) {
            return;
        }
        touches = touches && role >= COMMENT && lo_is_par_line(&pack->alphabet, walk.line);
        *text = touches ? walk.rest : *text;
    }
    *text = walk.rest;
}

bool lo_next_level_text(const lo_text_pack *pack, lo_text *rest, const lo_board_rules *rules,
                        lo_text *level) {
    bool any = false;
    *level = *rest;
    if (take_rows(pack, rest, rules, &any)) {
        take_afterword(pack, rest, rules);
    }
    level->end = rest->at;
    return any;
}

/* With no two rows adjacent, a pack is either boards of one row or double-spaced. It counts as
 * double-spaced where taller boards are expected, or wider gaps or titles part the rows into
 * groups. */
static size_t find_row_spacing(lo_text_pack pack, lo_text text, const lo_board_rules *rules) {
    size_t narrowest = SIZE_MAX;
    pack_walk walk = {.alphabet = &pack.alphabet, .rules = rules, .rest = text};
    for (line_role role; take_line(&walk, &role);) {
        if (role == WHOLE_BOARD || (role == ROW && walk.rows && !walk.gap)) {
            return 0;
        }
        narrowest = role == ROW && walk.rows && walk.gap < narrowest ? walk.gap : narrowest;
        walk.gap = role == ROW ? 0 : walk.gap + (role == GAP);
        walk.rows = role == ROW ? 1 : role <= RULE ? walk.rows : 0;
    }
    if (rules->rows > 0 || narrowest == SIZE_MAX) {
        return rules->rows > 1 && narrowest != SIZE_MAX ? narrowest : 0;
    }
    pack.row_spacing = narrowest;
    size_t groups = 0;
    bool any = false;
    for (size_t rows; (rows = take_rows(&pack, &text, rules, &any)); groups++) {
        if (rows < 2) {
            return 0;
        }
    }
    return groups > 1 ? narrowest : 0;
}

lightsout_status lo_open_pack(lo_text_pack *pack, lo_text *text, char **storage,
                              const lo_board_rules *rules, lightsout_error *error) {
    bool dropped = false;
    LO_TRY(lo_strip_board_markup(text, rules, storage, &dropped, error));
    if (dropped) {
        lo_note(rules->notes, error, N_("passed over %s"), lo_translate(error, N_("markup")));
    }
    *pack = (lo_text_pack){.open = true, .alphabet = lo_survey_alphabet(*text, rules)};
    pack->row_spacing = find_row_spacing(*pack, *text, rules);
    return LIGHTSOUT_OK;
}

static lightsout_status pool_marks(lo_text_pack *pack, lo_text whole, lo_board_rules rules,
                                   lightsout_error *error) {
    rules.notes = NULL;
    for (lo_text level; lo_next_level_text(pack, &whole, &rules, &level);) {
        lo_board board;
        lightsout_status status = lo_read_level(level, &pack->alphabet, &rules, &board, NULL);
        pack->marks |= board.marks;
        lo_board_release(&board);
        if (status == LIGHTSOUT_ERROR_MEMORY) {
            return lo_out_of_memory(error);
        }
    }
    pack->pooled = true;
    return LIGHTSOUT_OK;
}

/* Symbols are decided once for the pack. One of digits needs no pooling, and is read in one pass.
 */
lightsout_status lo_read_pack_level(lo_text_pack *pack, lo_text whole, lo_text level,
                                    const lo_board_rules *rules, lo_board *board,
                                    lightsout_error *error) {
    lo_board_rules pooled = *rules;
    pooled.pooled = pack->marks;
    size_t noted = rules->notes ? strlen(rules->notes->text) : 0;
    lightsout_status status = lo_read_level(level, &pack->alphabet, &pooled, board, error);
    if (pack->pooled || !board->marks || status == LIGHTSOUT_ERROR_MEMORY) {
        return status;
    }
    lo_board_release(board);
    *board = (lo_board){0};
    if (rules->notes) {
        rules->notes->text[noted] = '\0';
    }
    LO_TRY(pool_marks(pack, whole, *rules, error));
    pooled.pooled = pack->marks;
    return lo_read_level(level, &pack->alphabet, &pooled, board, error);
}
