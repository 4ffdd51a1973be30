#include "format/json/cells.h"

#include "model/puzzle.h"

static bool has_sides(lo_node list, const size_t *sides, size_t depth) {
    bool even = lo_node_length(list) == *sides;
    for (lo_node item = lo_node_first(list); even && depth > 1 && item;
         item = lo_node_next(list, item)) {
        even = has_sides(item, sides + 1, depth - 1);
    }
    return even;
}

lightsout_status lo_open_cells(const lo_document *document, const char *key, lo_cell_list *cells) {
    *cells = (lo_cell_list){0};
    lo_node item = lo_json_member(document, key);
    for (; cells->depth < LO_CELL_AXES && lo_node_length(item) > 0; item = lo_node_first(item)) {
        cells->count = (cells->depth ? cells->count : 1) * lo_node_length(item);
        cells->lists[cells->depth] = item;
        cells->sides[cells->depth++] = lo_node_length(item);
    }
    if (cells->depth > 1 && !has_sides(cells->lists[0], cells->sides, cells->depth)) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "the rows of \"%s\" must be lists of equal length", key);
    }
    cells->item = cells->depth ? item : NULL;
    return LIGHTSOUT_OK;
}

lightsout_status lo_fit_cells(const lo_document *document, const char *key,
                              const lightsout_puzzle *puzzle, size_t count, lo_cell_list *cells) {
    LO_TRY(lo_open_cells(document, key, cells));
    lo_node list = lo_json_member(document, key);
    if (list && (cells->count != count || !lo_node_is(list, LIGHTSOUT_TOKEN_LIST))) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "\"%s\" must be a list of %zu values", key, count);
    }
    if (cells->depth > 1 && puzzle->rows && count == puzzle->lights &&
        (cells->sides[cells->depth - 1] != puzzle->cols ||
         (cells->depth == LO_CELL_AXES && cells->sides[0] != puzzle->depth))) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "\"%s\" does not have the puzzle's shape, %zu rows of %zu", key,
                          puzzle->rows / puzzle->depth, puzzle->cols);
    }
    return LIGHTSOUT_OK;
}

void lo_next_cell(lo_cell_list *cells) {
    size_t level = cells->depth - 1;
    lo_node next = lo_node_next(cells->lists[level], cells->item);
    for (; !next && level > 0; level--) {
        next = lo_node_next(cells->lists[level - 1], cells->lists[level]);
    }
    for (; next && level + 1 < cells->depth; next = lo_node_first(next)) {
        cells->lists[++level] = next;
    }
    cells->item = next;
}
