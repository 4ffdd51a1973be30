#include "format/wiring/doubts.h"

#include "format/text/words.h"

enum { SYLLABLE_BYTES = 3, LETTERS = 26 };

static const char REMARKS[] =
    "itself self it its them not but except or only also then twice thrice times backward "
    "backwards forward forwards clockwise anticlockwise counterclockwise cw ccw reversed "
    "neighbour neighbours neighbor neighbors adjacent others both 자신 자기 거꾸로 반대로 제외 "
    "빼고 나머지 양옆";

/* Korean joins "and" to the word before it, as in "A와 B". */
static bool ends_with_and(lo_text list, lo_text word) {
    lo_text after = lo_trim(lo_from(list, word.end));
    return lo_length(word) > SYLLABLE_BYTES && after.at < after.end && *after.at != ',' &&
           lo_is_one_of(lo_from(word, word.end - SYLLABLE_BYTES), "과 와 랑");
}

/* As "L2-L4" is. */
static bool is_range(lo_text name) {
    lo_text first;
    lo_text last;
    return lo_next_word(&name, "-~", &first) && lo_next_word(&name, "-~", &last) &&
           *first.at == *last.at && lo_is_digit(first.end[-1]) && lo_is_digit(last.end[-1]);
}

/* As "ABC" does, where A, B and C are buttons. */
static bool spells_buttons(const lo_outline *outline, lo_text name) {
    size_t spelt = 0;
    for (size_t button = 0; outline->button_count <= LETTERS && button < outline->button_count;
         button++) {
        lo_text letter = outline->buttons[button].name;
        for (const char *at = name.at; lo_length(letter) == 1 && at < name.end; at++) {
            spelt += *at == *letter.at;
        }
    }
    return spelt > 1 && spelt == lo_length(name);
}

bool lo_is_doubtful_name(const lo_outline *outline, lo_text list, lo_text name) {
    if (name.end < list.end && *name.end == '"') {
        return false;
    }
    lo_text words = name;
    for (lo_text word; lo_next_word(&words, " \t", &word);) {
        if (lo_is_one_of(word, REMARKS) || ends_with_and(list, word)) {
            return true;
        }
    }
    return is_range(name) || spells_buttons(outline, name);
}
