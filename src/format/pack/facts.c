#include "format/pack/facts.h"

#include "format/pack/sheet.h"
#include "format/text/text.h"

#include <string.h>

enum { FEWEST_PIXELS = 24 };

typedef struct {
    lo_fact fact;  /* LO_FACT_COUNT for none */
    unsigned rank; /* among an object's keys for one fact, the highest wins */
} key_meaning;

static const key_meaning NOTHING = {LO_FACT_COUNT, 0};

/* Whether the value says that a rule is not in use: false, 0, null or empty. */
static bool is_void(lo_node value) {
    bool truth = false;
    uint64_t number = 0;
    const char *text = lo_node_text(value);
    return (lo_loose_truth(value, &truth) && !truth) || lo_node_is(value, LIGHTSOUT_TOKEN_NULL) ||
           (lo_loose_number(value, &number) && number == 0) || (text && !*text) ||
           (lo_node_is_group(value) && !lo_node_first(value));
}

static key_meaning par_meaning(unsigned words, bool is_list) {
    const unsigned unfit = LO_WORD_NOT_PAR | LO_WORD_SIZE | LO_WORD_ROWS | LO_WORD_COLS;
    if (words & unfit) {
        return NOTHING;
    }
    if (words & LO_WORD_PAR) {
        return (key_meaning){LO_FACT_PAR, 3};
    }
    if (is_list && !(words & LO_WORD_BEST && words & LO_WORD_MOVES)) {
        return NOTHING;
    }
    if (words & LO_WORD_BEST && (words & LO_WORD_MOVES || !(words & LO_WORD_UNKNOWN))) {
        return (key_meaning){LO_FACT_PAR, 2};
    }
    return words & LO_WORD_MOVES && !(words & LO_WORD_UNKNOWN) ? (key_meaning){LO_FACT_PAR, 1}
                                                               : NOTHING;
}

static key_meaning measure_meaning(unsigned words, bool is_number) {
    const unsigned unfit = LO_WORD_UNKNOWN | LO_WORD_PACK | LO_WORD_NOT_PAR | LO_WORD_BEST |
                           LO_WORD_PART | LO_WORD_MOVES;
    if (words & unfit) {
        return NOTHING;
    }
    if (is_number && (words & LO_WORD_STATES || (words & LO_WORD_STATE && words & LO_WORD_COUNT))) {
        return (key_meaning){LO_FACT_STATES, 1};
    }
    if (is_number && words & (LO_WORD_ROWS | LO_WORD_COLS)) {
        return (key_meaning){words & LO_WORD_ROWS ? LO_FACT_ROWS : LO_FACT_COLS, 1};
    }
    bool counts = words & LO_WORD_COUNT && words != (LO_WORD_COUNT | LO_WORD_SIZE);
    return words & LO_WORD_SIZE && !counts ? (key_meaning){LO_FACT_SIZE, 1} : NOTHING;
}

static key_meaning rule_meaning(unsigned words, lo_node value) {
    if (words & LO_WORD_WRAP && !lo_node_is_group(value)) {
        return (key_meaning){LO_FACT_WRAP, 1};
    }
    if (is_void(value) || words & (LO_WORD_NOT_PAR | LO_WORD_PACK)) {
        return NOTHING;
    }
    bool truth = false;
    lo_fact fact = words & LO_WORD_TARGET                                     ? LO_FACT_TARGET
                   : words & LO_WORD_LOCKED && !lo_loose_truth(value, &truth) ? LO_FACT_LOCKED
                   : words & LO_WORD_PATTERN && !(words & LO_WORD_BOARD)      ? LO_FACT_PATTERN
                   : words & (LO_WORD_RULE | LO_WORD_STATES)                  ? LO_FACT_RULE
                                                                              : LO_FACT_COUNT;
    bool is_palette = fact == LO_FACT_RULE && !(words & LO_WORD_RULE) && words & LO_WORD_OTHER;
    return is_palette ? NOTHING : (key_meaning){fact, 1 + !(words & LO_WORD_UNKNOWN)};
}

static key_meaning meaning_of(unsigned words, lo_node value, bool par_chosen) {
    uint64_t number = 0;
    bool is_number = lo_loose_number(value, &number);
    bool is_list = lo_node_is(value, LIGHTSOUT_TOKEN_LIST);
    if (lo_node_is_mark(value, LO_CODE)) {
        const unsigned rules =
            LO_WORD_WRAP | LO_WORD_PATTERN | LO_WORD_STATES | LO_WORD_TARGET | LO_WORD_RULE;
        return words & rules && !(words & LO_WORD_OTHER) ? (key_meaning){LO_FACT_RULE, 1} : NOTHING;
    }
    if (words & LO_WORD_NAME && (lo_node_text(value) || is_list)) {
        return (key_meaning){LO_FACT_NAME, words & LO_WORD_UNKNOWN ? 1 : 3};
    }
    key_meaning meaning = is_number || is_list ? par_meaning(words, is_list) : NOTHING;
    if (meaning.fact == LO_FACT_PAR) {
        return par_chosen ? NOTHING : meaning;
    }
    meaning = measure_meaning(words, is_number);
    if (meaning.fact != LO_FACT_COUNT) {
        return meaning;
    }
    bool numbers_level = words && !(words & ~(unsigned)(LO_WORD_LEVEL | LO_WORD_COUNT)) &&
                         lo_node_is(value, LIGHTSOUT_TOKEN_NUMBER);
    if (numbers_level || (words & LO_WORD_ID && (is_number || lo_node_text(value)))) {
        return (key_meaning){LO_FACT_NAME, 1 + !is_number};
    }
    return rule_meaning(words, value);
}

static bool differ(lo_node key, lo_node other) {
    uint64_t left = 0;
    uint64_t right = 0;
    lo_loose_number(lo_node_value(key), &left);
    lo_loose_number(lo_node_value(other), &right);
    return left != right;
}

/* A fact that an object states twice, in two ways, is not taken. */
static void settle_tie(lo_fact fact, lo_node key, lo_facts *facts) {
    bool repeated = lo_same_stem(lo_node_text(key), lo_node_text(facts->keys[fact]));
    if (fact == LO_FACT_PAR && !repeated && differ(key, facts->keys[fact])) {
        facts->keys[LO_FACT_RIVAL_PAR] = key;
    } else if (fact >= LO_FACT_STATES) {
        facts->keys[LO_FACT_RULE] = key;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): `inner` ends it
static void gather(lo_key_memory *memory, lo_node object, const char *par_key, bool inner,
                   lo_facts *facts) {
    unsigned ranks[LO_FACT_COUNT + 1] = {0};
    for (lo_node key = lo_node_first(object); key; key = lo_node_next(object, key)) {
        if (!lo_node_is(key, LIGHTSOUT_TOKEN_KEY)) {
            continue;
        }
        unsigned words = lo_key_words(memory, key);
        lo_node value = lo_unwrap(lo_node_value(key));
        if (!inner && words & (LO_WORD_SETTINGS | LO_WORD_SIZE) &&
            lo_node_is(value, LIGHTSOUT_TOKEN_OBJECT)) {
            gather(memory, value, par_key, true, facts);
            continue;
        }
        key_meaning meaning = lo_key_matches(key, par_key) ? (key_meaning){LO_FACT_PAR, 1}
                                                           : meaning_of(words, value, par_key);
        if (meaning.fact == LO_FACT_COUNT || meaning.rank < ranks[meaning.fact]) {
            continue;
        }
        if (meaning.rank == ranks[meaning.fact]) {
            settle_tie(meaning.fact, key, facts);
            continue;
        }
        if (meaning.fact == LO_FACT_PAR) {
            facts->keys[LO_FACT_RIVAL_PAR] = NULL;
        }
        if (meaning.fact == LO_FACT_SIZE) {
            facts->keys[LO_FACT_ROWS] = ranks[LO_FACT_ROWS] ? facts->keys[LO_FACT_ROWS] : NULL;
            facts->keys[LO_FACT_COLS] = ranks[LO_FACT_COLS] ? facts->keys[LO_FACT_COLS] : NULL;
        }
        ranks[meaning.fact] = meaning.rank;
        facts->keys[meaning.fact] = key;
    }
}

void lo_gather_facts(lo_key_memory *memory, lo_node object, const char *par_key, lo_facts *facts) {
    gather(memory, object, par_key, false, facts);
}

lo_node lo_fact_value(const lo_facts *facts, lo_fact fact) {
    return lo_unwrap(lo_node_value(facts->keys[fact]));
}

static uint64_t side_in(lo_node value, size_t cells) {
    uint64_t side = 0;
    return lo_loose_number(value, &side) && (side < cells || side < FEWEST_PIXELS) && side != cells
               ? side
               : 0;
}

lo_stated_size lo_size_of_facts(const lo_facts *facts, size_t cells) {
    lo_node value = lo_fact_value(facts, LO_FACT_SIZE);
    const char *text = lo_node_text(value);
    lo_stated_size size = {side_in(value, cells), side_in(value, cells), false};
    uint64_t rows = 0;
    uint64_t cols = 0;
    /* "n" is as often a level's number, so it is a side only where it fits. */
    if (lo_key_matches(facts->keys[LO_FACT_SIZE], "n")) {
        size.rows = size.cols = lo_square_side(cells) == size.rows ? size.rows : 0;
    }
    if (lo_node_length(value) == 2) {
        size.rows = side_in(lo_node_first(value), cells);
        size.cols = side_in(lo_node_next(value, lo_node_first(value)), cells);
    } else if (text && strpbrk(text, "xX,") &&
               lo_is_size(lo_text_of(text, strlen(text)), &rows, &cols)) {
        size = (lo_stated_size){rows, cols, false};
    }
    size.unordered = size.rows != size.cols;
    rows = side_in(lo_fact_value(facts, LO_FACT_ROWS), cells + 1);
    cols = side_in(lo_fact_value(facts, LO_FACT_COLS), cells + 1);
    return rows || cols ? (lo_stated_size){rows, cols, false} : size;
}
