/* Graphs with one edge a line: bare lists and DIMACS. */
#include "format/board/titles.h"
#include "format/graph/edge_line.h"
#include "format/graph/graph.h"

/* With fewer lines or smaller numbers, pairs are as likely a board of a few states. */
enum { FEWEST_SURE_EDGES = 3, SMALLEST_SURE_VERTEX = 4 };

typedef struct {
    uint64_t from;
    uint64_t to;
} edge;

typedef struct {
    size_t lines;
    edge first;
    uint64_t lowest; /* after the first line */
    uint64_t highest;
    bool loops;
    size_t weighted; /* lines */
    size_t with_data;
    size_t fractions;
    size_t first_line;
    bool first_is_bare;
    size_t row_width; /* of the first line's second word */
    bool numbered;
    bool grouped;
    bool long_rows;     /* some second word is too long for a vertex */
    bool zero_led;      /* some word starts with 0, and is not just padded as the other is */
    size_t binary_rows; /* those of three or more 0 and 1 */
} edge_survey;

static bool parse_line(lo_text line, lo_edge_line *words, edge *parsed) {
    return lo_split_edge(line, words) && lo_is_number(words->from, &parsed->from) &&
           lo_is_number(words->to, &parsed->to);
}

static bool parse_edge(lo_text line, edge *parsed) {
    lo_edge_line words;
    return parse_line(line, &words, parsed) && words.extra == LO_BARE_EDGE;
}

/* Takes the next line that is no comment and, before the first edge, no title. */
static bool next_edge_line(lo_text *text, bool first, lo_text *line) {
    while (lo_next_edge_line(text, line)) {
        lo_edge_line words;
        lo_split_edge(*line, &words);
        if (!first || lo_is_digit(lo_peek(words.from)) || !lo_is_title(*line) ||
            lo_is_spoilt_row(*line, 2, LO_MAX_VERTICES)) {
            return true;
        }
    }
    return false;
}

static bool is_binary(lo_text digits) {
    while (lo_peek(digits) == '0' || lo_peek(digits) == '1') {
        digits.at++;
    }
    return digits.at == digits.end;
}

static bool is_zero_led(lo_text digits) {
    return lo_length(digits) > 1 && *digits.at == '0';
}

/* Follows whether the lines could be rows of cells: after their numbers, or in two groups. */
static void note_rows(edge_survey *survey, const lo_edge_line *words, edge next) {
    size_t width = lo_length(words->to);
    if (survey->lines == 0) {
        survey->row_width = width;
        survey->numbered = survey->grouped = width > 1;
    }
    bool fits = width == survey->row_width;
    survey->long_rows = survey->long_rows || width > 3;
    size_t first_width = lo_length(words->from);
    survey->zero_led = survey->zero_led || (first_width != width &&
                                            (is_zero_led(words->to) || is_zero_led(words->from)));
    survey->binary_rows +=
        (width > 2 && is_binary(words->to)) ||
        (first_width > 3 && is_binary(words->from) && next.to == survey->lines + 1);
    survey->numbered =
        survey->numbered && fits &&
        (survey->lines == 0 ? next.from < 2 : next.from == survey->first.from + survey->lines);
    survey->grouped = survey->grouped && fits && is_binary(words->from) && is_binary(words->to);
}

static uint64_t larger(uint64_t left, uint64_t right) {
    return left > right ? left : right;
}

static uint64_t smaller(uint64_t left, uint64_t right) {
    return left < right ? left : right;
}

static lightsout_status survey_edges(lo_text text, edge_survey *survey, lightsout_error *error) {
    *survey = (edge_survey){.lowest = UINT64_MAX};
    for (lo_text line; next_edge_line(&text, survey->lines == 0, &line); survey->lines++) {
        edge next;
        lo_edge_line words;
        bool valid = parse_line(line, &words, &next);
        /* Lines of two numbers and of three are neighbours by vertex, not edges. Only a line of
         * counts may lack the weight. */
        bool weighted = words.extra == LO_WEIGHTED_EDGE;
        if (!valid || (weighted ? survey->weighted + 1 < survey->lines : survey->weighted > 0)) {
            return LO_FAIL_AT(error, line.line, 0,
                              "an edge is two vertex numbers on a line, such as 1 2");
        }
        survey->weighted += weighted;
        survey->with_data += words.extra == LO_EDGE_WITH_DATA;
        survey->fractions += words.fraction;
        note_rows(survey, &words, next);
        if (survey->lines == 0) {
            survey->first_line = line.line;
            survey->first_is_bare = words.extra == LO_BARE_EDGE;
            survey->first = next;
            continue;
        }
        survey->lowest = smaller(survey->lowest, smaller(next.from, next.to));
        survey->highest = larger(survey->highest, larger(next.from, next.to));
        survey->loops = survey->loops || next.from == next.to;
    }
    return survey->lines ? LIGHTSOUT_OK : LO_FAIL_AT(error, 0, 0, "there are no edges");
}

/* Whether the first line is `N M`: M edges follow, and their vertices fit in N. */
static bool has_counts(const edge_survey *survey) {
    return survey->first_is_bare && survey->first.to == survey->lines - 1 &&
           survey->first.from > 0 && survey->highest <= survey->first.from - (survey->lowest == 0);
}

bool lo_is_edge_list(lo_text text, unsigned states, bool surely) {
    edge_survey survey;
    bool whole = survey_edges(text, &survey, NULL) == LIGHTSOUT_OK;
    if ((whole && survey.with_data == survey.lines) || lo_is_surely_named(text, states)) {
        return true;
    }
    /* One fraction may be a slip in a board. */
    if (whole && survey.fractions > 1 && survey.highest >= states && !survey.loops) {
        return true;
    }
    bool rows = survey.weighted || survey.grouped || survey.zero_led ||
                2 * survey.binary_rows > survey.lines || (survey.numbered && survey.long_rows);
    if (survey.highest < states || (surely && (!whole || rows))) {
        return false;
    }
    bool sized_board = survey.first.from == survey.lines - 1 && survey.first.to == 2;
    return !surely || (!survey.loops && !sized_board && survey.lines >= FEWEST_SURE_EDGES &&
                       survey.highest >= SMALLEST_SURE_VERTEX && states == 2);
}

lightsout_status lo_read_edge_list(lo_text text, lo_graph *graph, lightsout_error *error) {
    edge_survey survey;
    lightsout_status status = survey_edges(text, &survey, error);
    /* Named edges could all pass for titles above a last, numbered one. */
    if ((status != LIGHTSOUT_OK || survey.lines < FEWEST_SURE_EDGES) &&
        lo_has_named_vertices(text)) {
        return lo_read_named_edges(text, graph, error);
    }
    LO_TRY(status);
    bool counted = has_counts(&survey);
    if (survey.weighted && survey.first_is_bare && !counted) {
        return LO_FAIL_AT(error, 0, 0, "the first edge has no weight, and the others have");
    }
    graph->has_data = survey.weighted || survey.with_data;
    lo_text line;
    lo_text top = text;
    graph->has_heading =
        counted || (lo_next_edge_line(&top, &line) && line.line < survey.first_line);
    edge first = survey.first;
    uint64_t base = survey.lowest > 0 && (counted || (first.from > 0 && first.to > 0));
    uint64_t last = smaller(larger(survey.highest, larger(first.from, first.to)), UINT32_MAX);
    uint64_t vertices = counted ? first.from : last + 1 - base;
    LO_TRY(lo_check_vertices(vertices, 0, error));
    graph->vertices = (size_t)vertices;
    for (bool is_first = true; next_edge_line(&text, is_first, &line); is_first = false) {
        edge next;
        lo_edge_line words;
        if (parse_line(line, &words, &next) && !(is_first && counted)) {
            LO_TRY(lo_add_edge(graph, (size_t)(next.from - base), (size_t)(next.to - base), error));
        }
    }
    return LIGHTSOUT_OK;
}

static bool take_dimacs_header(lo_text *line) {
    return lo_take(line, "p") &&
           (lo_take(line, "edges") || lo_take(line, "edge") || lo_take(line, "col")) &&
           lo_is_digit(lo_peek(*line));
}

bool lo_is_dimacs_header(lo_text line) {
    return take_dimacs_header(&line);
}

static lightsout_status read_dimacs_edges(lo_text text, lo_graph *graph, lightsout_error *error) {
    for (lo_text line; lo_next_filled_line(&text, &line);) {
        edge next;
        if (lo_take(&line, "c")) {
            continue;
        }
        if (!lo_take(&line, "e") || !parse_edge(line, &next)) {
            return LO_FAIL_AT(error, line.line, 0, "a DIMACS edge looks like e 1 2");
        }
        if (next.from - 1 >= graph->vertices || next.to - 1 >= graph->vertices) {
            return LO_FAIL_AT(error, line.line, 0, "there is no such vertex; they go from 1 to %zu",
                              graph->vertices);
        }
        LO_TRY(lo_add_edge(graph, (size_t)next.from - 1, (size_t)next.to - 1, error));
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_dimacs(lo_text text, lo_graph *graph, lightsout_error *error) {
    lo_text line = {0};
    edge counts;
    while (lo_next_filled_line(&text, &line) && !lo_is_dimacs_header(line) &&
           (lo_lower(*line.at) == 'c' || lo_is_title(line))) {
    }
    if (!line.at || !take_dimacs_header(&line) || !parse_edge(line, &counts)) {
        return LO_FAIL_AT(error, line.line, 0,
                          "a DIMACS graph starts with the line: p edge VERTICES EDGES");
    }
    LO_TRY(lo_check_vertices(counts.from, line.line, error));
    graph->vertices = (size_t)counts.from;
    LO_TRY(read_dimacs_edges(text, graph, error));
    /* Published files that list each edge both ways count it either once or twice. */
    size_t edges = graph->arc_count / 2;
    if (counts.to != edges && counts.to != graph->arc_count &&
        (edges % 2 || counts.to != edges / 2)) {
        return LO_FAIL_AT(error, line.line, 0, "this line promises %llu edges, but %zu follow",
                          (unsigned long long)counts.to, edges);
    }
    return LIGHTSOUT_OK;
}
