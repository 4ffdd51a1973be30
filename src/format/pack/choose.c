/* Which key holds the boards. */
#include "format/board/symbols.h"
#include "format/pack/pack.h"
#include "format/pack/sheet.h"
#include "format/syntax/source.h"

/* How surely a key holds boards, from the least. */
typedef enum {
    RULED_OUT, /* by its words */
    SHAPED,    /* numbers, but perhaps scores or coordinates */
    STENCIL,   /* "pattern" is the board only where nothing else is */
    SMALL_GRID,
    SOUND,
    CONFIDENCES
} confidence;

typedef struct {
    lo_key_names keys;
    bool keyless;   /* some board has no key */
    lo_node holder; /* of the first key */
    bool scattered; /* not all keys are of that object, or they are no titles of levels */
} key_tally;

typedef struct {
    lo_pack *pack;
    const lo_pack_request *request;
    lo_key_memory memory;
    key_tally tallies[CONFIDENCES];
    bool named; /* a sound key has a word for a board */
    lightsout_error *error;
} key_survey;

static confidence confidence_in(const key_survey *survey, const lo_pack_place *place,
                                const lo_sheet *sheet) {
    if (place->excluded) {
        return RULED_OUT;
    }
    if (place->words & LO_WORDS_OF_BOARDS || lo_key_matches(place->key, survey->request->key)) {
        return SOUND;
    }
    bool shaped = sheet->rows > 1 ? sheet->cols > 2 || sheet->rows == 2
                                  : sheet->cells > 4 && lo_square_side(sheet->cells);
    bool fits = sheet->kind_count < 3 || lo_symbols_fit(sheet->classes, 0);
    if (!shaped || !fits || sheet->largest > 9) {
        return SHAPED;
    }
    return place->words & LO_WORD_PATTERN             ? STENCIL
           : sheet->largest < survey->request->states ? SOUND
           : sheet->rows > 1                          ? SMALL_GRID
                                                      : SHAPED;
}

static void count_in(key_tally *tally, const lo_pack_place *place) {
    bool is_first = tally->keys.count == 0;
    bool titled = place->outer_words & LO_WORD_PACK || place->words & LO_WORD_GRADE ||
                  (!place->in_list && (place->words & (LO_WORD_UNKNOWN | LO_WORD_LEVEL) ||
                                       !(place->words & LO_WORDS_OF_BOARDS)));
    tally->holder = is_first ? place->holder : tally->holder;
    tally->scattered = tally->scattered || !titled || place->holder != tally->holder;
    tally->keyless = tally->keyless || !place->key;
    lo_add_key(&tally->keys, place->key);
}

// NOLINTNEXTLINE(misc-no-recursion): lo_check_nesting bounds it
static lightsout_status survey_value(key_survey *survey, lo_node node, lo_pack_place place) {
    lo_sheet sheet = {0};
    if (place.selected && lo_is_own_level(survey->pack, node, &place)) {
        survey->pack->has_own = true;
        return LIGHTSOUT_OK;
    }
    if (lo_measure_sheet(node, &sheet) && lo_looks_like_board(&sheet)) {
        confidence level = confidence_in(survey, &place, &sheet);
        if (place.selected) {
            count_in(&survey->tallies[level], &place);
            survey->named = survey->named || (level == SOUND && place.words & LO_WORDS_OF_BOARDS);
        }
        if (place.selected && (level == SOUND || level == SMALL_GRID)) {
            count_in(&survey->tallies[SMALL_GRID], &place);
        }
        return LIGHTSOUT_OK;
    }
    LO_TRY(lo_check_nesting(place.depth, lo_node_line(node), survey->error));
    for (lo_node key = NULL, value = NULL; lo_next_member(node, &key, &value);) {
        if (lo_node_is_group(value) || lo_node_text(value)) {
            LO_TRY(survey_value(survey, value,
                                lo_enter(&survey->memory, survey->request, place, node, key)));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status suggest_keys(const lo_key_names *keys, lightsout_error *error) {
    for (size_t i = 0; i < keys->count && i < LO_MOST_NAMED_KEYS; i++) {
        lo_suggest(error, "key", lo_node_text(keys->keys[i]));
    }
    return LIGHTSOUT_ERROR_INPUT;
}

static lightsout_status no_board(const key_survey *survey) {
    const lo_key_names *others = &survey->tallies[RULED_OUT].keys;
    char list[LO_KEY_LIST_SIZE];
    if (survey->request->key) {
        lo_describe(survey->error, 0, 0, "no board is under the `key` \"%s\"",
                    survey->request->key);
        return lo_remedy(LIGHTSOUT_ERROR_INPUT, survey->error, "key", NULL);
    }
    if (others->count == 0) {
        return LO_FAIL_AT(survey->error, 0, 0,
                          "no board was found; a board is a list of rows, a flat list of cells or "
                          "a string of them");
    }
    lo_describe(survey->error, 0, 0, "no board was found; by its name, %s holds something else",
                lo_list_keys(others, list));
    return suggest_keys(others, survey->error);
}

static lightsout_status several_keys(const key_tally *tally, lightsout_error *error) {
    char list[LO_KEY_LIST_SIZE];
    if (tally->keyless) {
        lo_describe(error, 0, 0, "the boards could be under %s, or in a list with no name",
                    lo_list_keys(&tally->keys, list));
    } else {
        lo_describe(error, 0, 0, "the boards could be under any of %s",
                    lo_list_keys(&tally->keys, list));
    }
    if (!tally->scattered && !tally->keyless) {
        lo_suggest(error, "each", "1");
    }
    return suggest_keys(&tally->keys, error);
}

lightsout_status lo_choose_key(lo_pack *pack, const lo_pack_request *request,
                               lightsout_error *error) {
    key_survey survey = {pack, request, .error = error};
    LO_TRY(survey_value(&survey, lo_tree_root(&pack->tree),
                        (lo_pack_place){.selected = !request->key}));
    /* Beside a key that names a board, only sound boards are rivals. */
    confidence best = survey.named ? SOUND : SMALL_GRID;
    while (best > RULED_OUT && !survey.tallies[best].keys.count && !survey.tallies[best].keyless) {
        best--;
    }
    const key_tally *tally = &survey.tallies[best];
    if (best == RULED_OUT) {
        return pack->has_own ? LIGHTSOUT_OK : no_board(&survey);
    }
    if (tally->keys.count + tally->keyless > 1) {
        if (!request->each || tally->scattered || tally->keyless) {
            return several_keys(tally, error);
        }
        pack->holder = tally->holder;
    }
    pack->key = tally->keys.count ? tally->keys.keys[0] : NULL;
    return LIGHTSOUT_OK;
}
