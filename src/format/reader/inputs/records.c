#include "format/reader/inputs/records.h"

#include "format/board/titles.h"
#include "format/games/aoc.h"
#include "format/games/flip.h"
#include "format/graph/graph.h"
#include "format/reader/options/apply.h"
#include "format/wiring/wiring.h"

/* Whether one of the titles at the top of the text is such a line. */
static bool has_heading(lo_text text, bool (*is_such)(lo_text line)) {
    lo_text titles = lo_take_titles(&text);
    lo_text line;
    while (lo_next_filled_line(&titles, &line)) {
        if (is_such(line)) {
            return true;
        }
    }
    return false;
}

/* These options rule out the graph formats that could pass for board text. */
static bool expects_board(const lightsout_reader *reader) {
    lo_board_rules rules = lo_start_rules(&reader->options);
    return rules.rows || rules.on;
}

bool lo_holds_flip(const lightsout_reader *reader) {
    /* A name such as "Switch 3#4" looks like a seed. */
    return has_heading(reader->whole, lo_is_flip_line) && !lo_is_surely_wiring(reader->whole);
}

bool lo_holds_dimacs(const lightsout_reader *reader) {
    return has_heading(reader->whole, lo_is_dimacs_header);
}

bool lo_holds_aoc(const lightsout_reader *reader) {
    lo_text body = reader->whole;
    lo_text line;
    lo_take_titles(&body);
    return has_heading(reader->whole, lo_is_aoc_line) ||
           (lo_next_filled_line(&body, &line) && lo_is_aoc_line(line));
}

bool lo_holds_graph6(const lightsout_reader *reader) {
    return !expects_board(reader) && lo_find_nauty_form(reader->whole) == LO_GRAPH6;
}

bool lo_holds_sparse6(const lightsout_reader *reader) {
    return !expects_board(reader) && lo_find_nauty_form(reader->whole) == LO_SPARSE6;
}

bool lo_holds_digraph6(const lightsout_reader *reader) {
    return !expects_board(reader) && lo_find_nauty_form(reader->whole) == LO_DIGRAPH6;
}

bool lo_holds_edges(const lightsout_reader *reader) {
    return !expects_board(reader) &&
           lo_is_edge_list(reader->whole, lightsout_reader_states(reader), true);
}

/* Takes the next line that holds a puzzle, in the formats that have one a line. */
static bool next_record(lightsout_reader *reader, bool first, lo_text *line) {
    bool has_titles = reader->format == LO_FORMAT_FLIP || reader->format == LO_FORMAT_AOC;
    while (lo_next_filled_line(&reader->rest, line)) {
        bool title = first && has_titles && lo_is_title(*line) && !lo_is_digit(*line->at) &&
                     *line->at != '[';
        if (!(title || lo_is_comment(*line)) || lo_is_flip_line(*line)) {
            return true;
        }
    }
    return false;
}

static void note_graph(const lo_graph *graph, lo_notes *notes, const lightsout_error *error) {
    lo_note(notes, error, N_("read a graph of %zu vertices and %zu edges"), graph->vertices,
            (graph->arc_count - graph->vertices) / 2);
    if (graph->has_heading) {
        lo_note(notes, error, N_("passed over %s"), lo_translate(error, N_("a header row")));
    }
    if (graph->has_data) {
        lo_note(notes, error, N_("passed over the edges' weights or data"));
    }
}

typedef lightsout_status read_graph_fn(lo_text text, lo_graph *graph, lightsout_error *error);

static lightsout_status read_graph(lightsout_reader *reader, read_graph_fn *read, lo_text text,
                                   lightsout_puzzle **puzzle, lightsout_error *error) {
    lo_graph graph = {0};
    lightsout_status status = read(text, &graph, error);
    if (status == LIGHTSOUT_OK) {
        status = lo_graph_puzzle(&graph, puzzle, error);
    }
    if (status == LIGHTSOUT_OK && (graph.names || graph.has_data || graph.has_heading)) {
        note_graph(&graph, &reader->notes, error);
    }
    lo_graph_release(&graph);
    LO_TRY(status);
    return lightsout_puzzle_fill(*puzzle, LIGHTSOUT_START, lo_default_start(&reader->options),
                                 error);
}

/* Leaves `line->at` NULL at the end. */
static lightsout_status take_record(lightsout_reader *reader, lo_text *line,
                                    lightsout_error *error) {
    if (next_record(reader, reader->count == 0, line)) {
        return LIGHTSOUT_OK;
    }
    line->at = NULL;
    reader->ended = true;
    return reader->count > 0 ? LIGHTSOUT_OK : LO_FAIL_AT(error, 0, 0, "the input holds no puzzle");
}

static lightsout_status finish_record(lightsout_reader *reader, lightsout_puzzle *puzzle,
                                      lightsout_error *error) {
    lo_text line;
    if (!reader->options.each && next_record(reader, false, &line)) {
        return lo_several_puzzles(reader, line.line, error);
    }
    return lightsout_reader_apply(reader, puzzle, error);
}

lightsout_status lo_next_flip(lightsout_reader *reader, lightsout_puzzle **puzzle,
                              lightsout_error *error) {
    lo_text line;
    LO_TRY(take_record(reader, &line, error));
    if (!line.at) {
        return LIGHTSOUT_OK;
    }
    if (lo_is_flip_save(line)) {
        reader->ended = true;
        line.end = reader->whole.end;
        LO_TRY(lo_read_flip_save(line, puzzle, error));
        return lightsout_reader_apply(reader, *puzzle, error);
    }
    LO_TRY(lo_read_flip_id(line, puzzle, error));
    return finish_record(reader, *puzzle, error);
}

lightsout_status lo_next_aoc(lightsout_reader *reader, lightsout_puzzle **puzzle,
                             lightsout_error *error) {
    lo_text line;
    LO_TRY(take_record(reader, &line, error));
    if (!line.at) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(lo_read_aoc(line, puzzle, error));
    return finish_record(reader, *puzzle, error);
}

lightsout_status lo_next_nauty(lightsout_reader *reader, lightsout_puzzle **puzzle,
                               lightsout_error *error) {
    lo_text line;
    LO_TRY(take_record(reader, &line, error));
    if (!line.at) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(read_graph(reader, lo_read_nauty, line, puzzle, error));
    return finish_record(reader, *puzzle, error);
}

lightsout_status lo_next_dimacs(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                lightsout_error *error) {
    reader->ended = true;
    LO_TRY(read_graph(reader, lo_read_dimacs, reader->whole, puzzle, error));
    return lightsout_reader_apply(reader, *puzzle, error);
}

lightsout_status lo_next_edges(lightsout_reader *reader, lightsout_puzzle **puzzle,
                               lightsout_error *error) {
    reader->ended = true;
    LO_TRY(read_graph(reader, lo_read_edge_list, reader->whole, puzzle, error));
    return lightsout_reader_apply(reader, *puzzle, error);
}
