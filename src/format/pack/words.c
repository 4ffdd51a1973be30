#include "format/pack/words.h"

#include "format/syntax/lexer.h"
#include "format/syntax/xml.h"

#include <string.h>

/* In the order of the kinds. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma): long lists take several lines
static const char *const WORDS[] = {
    " board grid cells lights lamps bulbs tiles start starting initial init state matrix map "
    "layout "
    "field rows setup ",
    " level lvl puzzle stage room game data ",
    " levels puzzles stages rooms games boards grids maps layouts patterns pack packs worlds "
    "chapters ",
    " easy medium normal hard expert beginner intermediate advanced tutorial bonus final ",
    LO_ITEM_TAGS,
    " solution solutions sol soln solved answer answers hint hints moves presses clicks taps steps "
    "toggles flips scramble score scores highscores color colors colour colours palette rgb rgba "
    "coords coordinates position positions points offsets directions dirs deltas dx dy stars times "
    "version date edges witness columns cols ",
    " target targets goal goals final end win winning desired ",
    " locked disabled frozen ",
    " rule rules mode variant walls holes blocked fixed mask kernel stencil neighbours neighbors "
    "neighbourhood neighborhood adjacency diagonal diagonals hex buttons costs topology cylinder ",
    " pattern ",
    " wrap wraps wrapped wrapping wraparound torus toroidal ",
    " states colors colours modulus mod ",
    " state color colour ",
    " num number count of n ",
    " size side n dim dims dimension dimensions shape ",
    " rows nrow nrows height h ",
    " cols columns ncol ncols width w ",
    " name names title titles label ",
    " id ",
    " par pars ",
    " best optimal optimum opt min minimum minimal fewest shortest least perfect ideal ",
    " moves move presses clicks taps steps turns flips toggles ",
    " max maximum limit time score star stars left used made allowed current scramble shuffle ",
    " settings config options params meta metadata info rules ",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

/* A word ends before a capital that follows a small letter, or that starts the next word. */
static lo_text take_word(const char **key) {
    const char *at = *key;
    while (*at && !lo_is_letter(*at)) {
        at++;
    }
    lo_text word = lo_text_of(at, 0);
    for (bool ended = false; lo_is_letter(*at) && !ended; at++) {
        ended =
            lo_lower(at[1]) != at[1] && (lo_lower(*at) == *at || (at[2] >= 'a' && at[2] <= 'z'));
    }
    *key = word.end = at;
    return word;
}

/* A phrase with words of its own, such as "The End", is a title and says nothing. */
static unsigned kinds_of(const char *key) {
    bool is_phrase = strchr(key, ' ') != NULL;
    unsigned kinds = 0;
    for (lo_text word = take_word(&key); word.at < word.end; word = take_word(&key)) {
        unsigned own = 0;
        for (size_t kind = 0; kind < sizeof WORDS / sizeof *WORDS; kind++) {
            own |= (unsigned)lo_is_listed(word, WORDS[kind]) << kind;
        }
        kinds |= own ? own : LO_WORD_UNKNOWN;
    }
    /* "final_level" is the last level, where "final_state" is a target. */
    if (kinds & LO_WORD_GRADE && kinds & (LO_WORD_LEVEL | LO_WORD_PACK)) {
        kinds &= ~(unsigned)LO_WORD_TARGET;
    }
    return is_phrase && kinds & LO_WORD_UNKNOWN ? LO_WORD_UNKNOWN : kinds;
}

unsigned lo_key_words(lo_key_memory *memory, lo_node key) {
    const char *text = lo_node_text(key);
    if (!text || !memory) {
        return text ? kinds_of(text) : 0;
    }
    size_t slot = 0;
    for (const char *at = text; *at; at++) {
        slot = (slot * 31 + (unsigned char)*at) % (LO_REMEMBERED_KEYS - 3);
    }
    if (!memory->keys[slot] || strcmp(memory->keys[slot], text) != 0) {
        memory->keys[slot] = text;
        memory->kinds[slot] = kinds_of(text);
    }
    return memory->kinds[slot];
}

static const char *next_letter(const char *text) {
    while (*text && !lo_is_letter(*text)) {
        text++;
    }
    return text;
}

bool lo_same_stem(const char *left, const char *right) {
    if (left == right) {
        return true;
    }
    left = next_letter(left ? left : "");
    right = next_letter(right ? right : "");
    while (*left && lo_lower(*left) == lo_lower(*right)) {
        left = next_letter(left + 1);
        right = next_letter(right + 1);
    }
    return !*left && !*right;
}

bool lo_key_matches(lo_node key, const char *wanted) {
    const char *text = lo_node_text(key);
    return text && wanted &&
           (strcmp(text, wanted) == 0 ||
            (!strpbrk(wanted, "0123456789") && lo_same_stem(text, wanted)));
}
