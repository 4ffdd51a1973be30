/* The levels under the chosen key, in order. */
#include "base/memory.h"
#include "format/board/board.h"
#include "format/pack/pack.h"
#include "format/pack/sheet.h"

#include <string.h>

typedef struct {
    lo_pack *pack;
    const lo_pack_request *request;
    lo_key_memory memory;
    size_t boards; /* the levels that are not missing */
    lightsout_error *error;
} level_walk;

/* What the values of one group have given. */
typedef struct {
    size_t first;      /* its first level */
    lo_node first_key; /* of the first value that gave any */
    size_t givers;
    size_t most;  /* that one value gave */
    bool rivals;  /* two values of different keys gave one each */
    lo_node name; /* a string with no key */
    bool scalars; /* it has such strings, numbers or code */
} group_yield;

static lightsout_status add_level(level_walk *walk, lo_level_kind kind, lo_node node,
                                  const lo_pack_place *place, const lo_facts *facts) {
    lo_pack *pack = walk->pack;
    lo_pack_level *levels = lo_grow(pack->levels, &pack->capacity, pack->count + 1, sizeof *levels);
    if (!levels) {
        return lo_out_of_memory(walk->error);
    }
    pack->levels = levels;
    levels[pack->count++] = (lo_pack_level){kind,
                                            node,
                                            place->key,
                                            place->outer_key,
                                            lo_fact_value(facts, LO_FACT_NAME),
                                            lo_fact_value(facts, LO_FACT_PAR),
                                            *facts};
    walk->boards += kind != LO_LEVEL_MISSING;
    return LIGHTSOUT_OK;
}

static bool is_wanted(const level_walk *walk, const lo_pack_place *place) {
    const lo_pack *pack = walk->pack;
    return place->selected && !place->excluded &&
           (pack->holder ? place->holder == pack->holder
                         : !place->key == !pack->key &&
                               lo_same_stem(lo_node_text(place->key), lo_node_text(pack->key)));
}

/* A list of flat lists is one board, or several flat ones. */
static lightsout_status holds_flat_boards(const level_walk *walk, lo_node node,
                                          const lo_sheet *sheet, const lo_pack_place *place,
                                          const lo_facts *facts, bool *flat) {
    const lo_pack_request *request = walk->request;
    lo_stated_size size = request->rows ? (lo_stated_size){request->rows, request->cols, false}
                                        : lo_size_of_facts(facts, sheet->cells);
    bool squares = 2 * sheet->square_rows >= sheet->rows;
    bool plural = !place->in_list &&
                  (place->words == LO_WORD_PART ? place->outer_words : place->words) & LO_WORD_PACK;
    if (!sheet->listed || (size.rows && size.cols)) {
        *flat = sheet->listed && size.rows > 1 &&
                (size.rows * size.cols == sheet->cols ||
                 (sheet->ragged_row && size.rows * size.cols == sheet->ragged_cells));
        return LIGHTSOUT_OK;
    }
    bool named_board = place->words & LO_WORD_BOARD && !plural;
    *flat = squares && !named_board &&
            (plural || (sheet->ragged_row && sheet->square_rows == sheet->rows && !place->in_list));
    bool is_one = named_board || sheet->ragged_row || size.rows || size.cols ||
                  (place->in_list ? 2 * sheet->rows > sheet->cols
                                  : sheet->rows == sheet->cols && !(squares && request->each)) ||
                  !(squares || plural);
    if (*flat || is_one) {
        return LIGHTSOUT_OK;
    }
    size_t side = lo_square_side(sheet->cols);
    lo_describe(walk->error, lo_node_line(node), 0,
                "this could be one board of %zux%zu, or %zu flat boards of %zu cells", sheet->rows,
                sheet->cols, sheet->rows, sheet->cols);
    lo_suggest_size(walk->error, sheet->rows, sheet->cols);
    if (side) {
        lo_suggest_size(walk->error, side, side);
    }
    return LIGHTSOUT_ERROR_INPUT;
}

static lightsout_status add_boards(level_walk *walk, lo_node node, const lo_sheet *sheet,
                                   const lo_pack_place *place, const lo_facts *facts) {
    bool flat = false;
    walk->pack->classes |= sheet->classes;
    LO_TRY(holds_flat_boards(walk, node, sheet, place, facts, &flat));
    if (!flat) {
        return add_level(walk, LO_LEVEL_BOARD, node, place, facts);
    }
    lo_node list = lo_unwrap(node);
    for (lo_node key = NULL, item = NULL; lo_next_member(list, &key, &item);) {
        LO_TRY(add_level(walk, LO_LEVEL_BOARD, lo_unwrap(item), place, facts));
    }
    return LIGHTSOUT_OK;
}

static void count_yield(group_yield *yield, lo_node key, lo_node value, size_t given) {
    if (given == 0) {
        bool is_string = lo_node_is(value, LIGHTSOUT_TOKEN_STRING);
        yield->name = !key && is_string && !yield->name ? value : yield->name;
        lo_node inner = lo_node_is_group(value) ? lo_node_first(value) : value;
        bool is_code = !inner || lo_node_length(value) == 1 || lo_node_is_mark(inner, LO_CODE);
        yield->scalars =
            yield->scalars ||
            (!key && (is_string || is_code || lo_node_is(value, LIGHTSOUT_TOKEN_NUMBER)));
        return;
    }
    yield->first_key = yield->givers++ ? yield->first_key : key;
    yield->most = lo_max(yield->most, given);
    yield->rivals =
        yield->rivals || !lo_same_stem(lo_node_text(key), lo_node_text(yield->first_key));
}

/* Each value that gave no level has left a missing one, whose `outer_key` is its group. It stays
 * where its like did give one: in a list of levels, or under a key such as "level7". */
static void settle_missing(lo_pack *pack, lo_node group, const group_yield *yield, bool is_tuple) {
    bool keyless_count = lo_node_is(group, LIGHTSOUT_TOKEN_LIST) && !is_tuple;
    size_t kept = yield->first;
    for (size_t i = yield->first; i < pack->count; i++) {
        lo_pack_level level = pack->levels[i];
        bool stays = level.kind != LO_LEVEL_MISSING || level.outer_key != group;
        if (!stays && yield->most == 1) {
            stays = level.key
                        ? yield->first_key &&
                              (group == pack->holder ? lo_node_is_group(level.node)
                                                     : lo_same_stem(lo_node_text(level.key),
                                                                    lo_node_text(yield->first_key)))
                        : keyless_count;
        }
        pack->unnamed = pack->unnamed ||
                        (!stays && !level.key && lo_node_is_group(level.node) && yield->most > 1);
        if (is_tuple && yield->name && !level.name) {
            level.name = yield->name;
        }
        pack->levels[kept] = level;
        kept += stays;
    }
    pack->count = kept;
}

static bool is_board(lo_node node) {
    lo_sheet sheet = {0};
    return lo_measure_sheet(node, &sheet) && lo_looks_like_board(&sheet);
}

static bool is_fact(const lo_facts *facts, lo_node key) {
    bool found = false;
    for (size_t fact = 0; fact < LO_FACT_COUNT; fact++) {
        found = found || facts->keys[fact] == key;
    }
    return found;
}

/* As `b[1][2] = 1` does, after the board `b`. */
static bool sets_a_cell(const group_yield *yield, lo_node key, lo_node value) {
    return key && yield->first_key && !lo_node_is_group(value) && !lo_node_text(value) &&
           !lo_node_is_mark(value, LO_CODE) &&
           strcmp(lo_node_text(key), lo_node_text(yield->first_key)) == 0;
}

static lightsout_status altered(const level_walk *walk, lo_node value) {
    return LO_FAIL_AT(walk->error, lo_node_line(value), 0,
                      "code changes this board, and is not run; give the board as it prints");
}

static lightsout_status two_in_a_level(const level_walk *walk, lo_node group, lo_node key) {
    lo_describe(walk->error, lo_node_line(group), 0,
                "an item holds two boards, which may be two levels, or a level and its target or "
                "solution");
    return lo_remedy(LIGHTSOUT_ERROR_INPUT, walk->error, "key", lo_node_text(key));
}

// NOLINTBEGIN(misc-no-recursion): lo_choose_key has checked the depth

static lightsout_status collect(level_walk *walk, lo_node node, const lo_pack_place *place,
                                const lo_facts *facts);

static lightsout_status collect_members(level_walk *walk, lo_node group, const lo_pack_place *place,
                                        const lo_facts *facts, group_yield *yield) {
    for (lo_node key = NULL, value = NULL; lo_next_member(group, &key, &value);) {
        lo_pack_place inner = lo_enter(&walk->memory, walk->request, *place, group, key);
        size_t before = walk->boards;
        LO_TRY(collect(walk, value, &inner, facts));
        size_t given = walk->boards - before;
        count_yield(yield, key, value, given);
        if (given > 0 ? lo_node_is_mark(lo_node_next(group, value), LO_ALTERED)
                      : sets_a_cell(yield, key, value)) {
            return altered(walk, given > 0 ? value : key);
        }
        bool titled = group == walk->pack->holder && is_board(value);
        if (given > 0 || (is_fact(facts, key ? key : value) && !titled)) {
            continue;
        }
        lo_add_key(&walk->pack->passed, lo_node_is_mark(value, LO_CODE) ? NULL : key);
        bool could_be_level =
            key ? !lo_node_is(value, LIGHTSOUT_TOKEN_NUMBER) && inner.selected && !inner.excluded
                : lo_node_is(group, LIGHTSOUT_TOKEN_LIST) && inner.selected &&
                      !lo_node_is(value, LIGHTSOUT_TOKEN_NUMBER);
        if (could_be_level || titled) {
            lo_pack_place missing = {.key = key, .outer_key = group};
            LO_TRY(add_level(walk, LO_LEVEL_MISSING, value, &missing, &(lo_facts){{0}}));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status collect_group(level_walk *walk, lo_node group, const lo_pack_place *place,
                                      lo_facts facts) {
    lo_pack *pack = walk->pack;
    lo_key_names passed = pack->passed;
    group_yield yield = {.first = pack->count};
    if (lo_node_is(group, LIGHTSOUT_TOKEN_OBJECT)) {
        lo_facts outer = facts;
        lo_gather_facts(&walk->memory, group, walk->request->par_key, &facts);
        for (lo_fact fact = LO_FACT_SIZE; fact < LO_FACT_COUNT; fact++) {
            lo_node key = facts.keys[fact];
            if (key && key != outer.keys[fact] &&
                lo_is_level_title(&walk->memory, place, group, key)) {
                facts.keys[fact] = outer.keys[fact];
            }
        }
    }
    /* Among boards under titles, "Target" may be one more title. */
    for (lo_fact fact = LO_FACT_TARGET; group == pack->holder && fact <= LO_FACT_LOCKED; fact++) {
        bool doubtful = facts.keys[fact] && is_board(lo_fact_value(&facts, fact));
        facts.keys[LO_FACT_RULE] = doubtful ? facts.keys[fact] : facts.keys[LO_FACT_RULE];
        facts.keys[fact] = doubtful ? NULL : facts.keys[fact];
    }
    LO_TRY(collect_members(walk, group, place, &facts, &yield));
    if (yield.givers == 0) {
        pack->passed = passed;
        pack->count = yield.first;
        return LIGHTSOUT_OK;
    }
    bool is_item = place->in_list && yield.most == 1;
    bool paired = yield.first_key
                      ? yield.rivals
                      : (yield.givers == 2 ||
                         (yield.givers > 2 && lo_node_is(group, LIGHTSOUT_TOKEN_OBJECT))) &&
                            pack->levels[pack->count - 1].key == place->key;
    if (is_item && paired && !walk->request->key) {
        return two_in_a_level(walk, group, yield.first_key ? yield.first_key : place->key);
    }
    bool is_tuple =
        yield.givers == 1 && yield.scalars && (place->in_list || !(place->words & LO_WORD_PACK));
    pack->unnamed = pack->unnamed || (yield.scalars && lo_node_is(group, LIGHTSOUT_TOKEN_LIST));
    yield.name = place->in_list ? yield.name : NULL;
    settle_missing(pack, group, &yield, is_tuple);
    return LIGHTSOUT_OK;
}

static lightsout_status collect(level_walk *walk, lo_node node, const lo_pack_place *place,
                                const lo_facts *facts) {
    lo_sheet sheet = {0};
    if (!lo_node_is_group(node) && !lo_node_text(node)) {
        return LIGHTSOUT_OK;
    }
    if (place->selected && lo_is_own_level(walk->pack, node, place)) {
        return add_level(walk, LO_LEVEL_OWN_JSON, node, place, facts);
    }
    if (lo_measure_sheet(node, &sheet) && lo_looks_like_board(&sheet)) {
        walk->pack->unnamed = walk->pack->unnamed || (!place->key && !is_wanted(walk, place));
        return is_wanted(walk, place) ? add_boards(walk, node, &sheet, place, facts) : LIGHTSOUT_OK;
    }
    return lo_node_is_group(node) ? collect_group(walk, node, place, *facts) : LIGHTSOUT_OK;
}

// NOLINTEND(misc-no-recursion)

lightsout_status lo_collect_levels(lo_pack *pack, const lo_pack_request *request,
                                   lightsout_error *error) {
    level_walk walk = {pack, request, .error = error};
    lo_pack_place top = {.selected = !request->key};
    return collect(&walk, lo_tree_root(&pack->tree), &top, &(lo_facts){{0}});
}
