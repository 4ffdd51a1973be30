/* What only the whole list of levels can tell. */
#include "format/pack/pack.h"
#include "format/pack/sheet.h"

#include <string.h>

static lo_node *name_of(lo_pack_level *level) {
    return &level->name;
}

static lo_node *par_of(lo_pack_level *level) {
    return &level->par;
}

/* A name or par that several levels share is their pack's, unless it is a list with one for each.
 */
static void share_out(lo_pack *pack, lo_node *(*field)(lo_pack_level *), lo_fact fact) {
    for (size_t first = 0, end = 0; first < pack->count; first = end) {
        lo_node shared = *field(&pack->levels[first]);
        size_t sharers = 0;
        for (; end < pack->count &&
               (*field(&pack->levels[end]) == shared || pack->levels[end].kind == LO_LEVEL_MISSING);
             end++) {
            sharers++;
        }
        size_t items = 0;
        lo_node key = NULL;
        lo_node item = NULL;
        while (lo_next_member(shared, &key, &item)) {
            items++;
        }
        size_t boards = 0;
        for (size_t i = first; i < end; i++) {
            boards += pack->levels[i].kind != LO_LEVEL_MISSING;
        }
        if (!shared || (boards == 1 && items == 0)) {
            continue;
        }
        lo_add_key(&pack->passed, items == sharers ? NULL : pack->levels[first].facts.keys[fact]);
        for (size_t i = first; i < end; i++) {
            bool dealt = items == sharers && lo_next_member(shared, &key, &item);
            *field(&pack->levels[i]) = dealt ? item : NULL;
        }
    }
}

static bool tells_apart(lo_node key, lo_node other) {
    return key && other && key != other && strcmp(lo_node_text(key), lo_node_text(other)) != 0;
}

/* A level with no name takes the key that tells it from the levels beside it. */
static void name_by_keys(lo_pack *pack) {
    for (size_t i = 0; pack->count > 1 && i < pack->count; i++) {
        lo_pack_level *level = &pack->levels[i];
        const lo_pack_level *before = i > 0 ? level - 1 : level + 1;
        const lo_pack_level *after = i + 1 < pack->count ? level + 1 : level - 1;
        bool outer = level->kind != LO_LEVEL_MISSING && before->kind != LO_LEVEL_MISSING &&
                     after->kind != LO_LEVEL_MISSING;
        bool numbered =
            pack->holder || (lo_same_stem(lo_node_text(level->key), lo_node_text(before->key)));
        if (!level->name && numbered && tells_apart(level->key, before->key) &&
            tells_apart(level->key, after->key)) {
            level->name = level->key;
        } else if (!level->name && outer && tells_apart(level->outer_key, before->outer_key) &&
                   tells_apart(level->outer_key, after->outer_key)) {
            level->name = level->outer_key;
        }
    }
}

static bool may_be_coordinates(const lo_pack *pack) {
    bool pairs = true;
    bool all_two_rows = true;
    for (size_t i = 0; pairs && i < pack->count; i++) {
        lo_sheet sheet = {0};
        const lo_pack_level *level = &pack->levels[i];
        bool measured = level->kind == LO_LEVEL_BOARD && lo_measure_sheet(level->node, &sheet);
        pairs = !measured ||
                (sheet.listed && sheet.cols == 2 && !lo_node_text(lo_node_first(level->node)));
        all_two_rows = all_two_rows && measured && sheet.rows == 2 && sheet.largest < 2;
    }
    return pairs && !all_two_rows;
}

lightsout_status lo_find_levels(lo_pack *pack, const lo_pack_request *request,
                                lightsout_error *error) {
    LO_TRY(lo_choose_key(pack, request, error));
    LO_TRY(lo_collect_levels(pack, request, error));
    share_out(pack, name_of, LO_FACT_NAME);
    share_out(pack, par_of, LO_FACT_PAR);
    name_by_keys(pack);
    pack->pairs = may_be_coordinates(pack);
    bool has_par = false;
    for (size_t i = 0; i < pack->count; i++) {
        const lo_facts *facts = &pack->levels[i].facts;
        has_par = has_par || pack->levels[i].par;
        if (pack->levels[i].par && facts->keys[LO_FACT_RIVAL_PAR]) {
            const char *one = lo_node_text(facts->keys[LO_FACT_PAR]);
            const char *other = lo_node_text(facts->keys[LO_FACT_RIVAL_PAR]);
            lo_describe(error, 0, 0, "the par could be \"%s\" or \"%s\"", one, other);
            lo_suggest(error, "par-key", one);
            return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "par-key", other);
        }
    }
    if (request->par_key && !has_par) {
        lo_describe(error, 0, 0, "no level has the `par-key` \"%s\"", request->par_key);
        return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "par-key", NULL);
    }
    return LIGHTSOUT_OK;
}
