#include "format/wiring/keywords.h"

#include "format/text/words.h"

static const char *const KEYWORDS[] = {"states", "labels", "lights", "start", "lit", "target"};

static const char BETWEEN_WORDS[] = " \t-_()";
/* One of these makes a name a button's. */
static const char BUTTON_WORDS[] = "button lever switch key 버튼 레버 스위치";
/* One of these makes it a setting's. */
static const char SETTING_WORDS[] =
    "start starts starting initial initially current currently lit unlit target targets goal "
    "solved state states labels presses ways modulo modulus 시작 초기 현재 처음 목표 상태 켜진 "
    "켜짐";
/* These do so where the name has no other word. */
static const char PLAIN_WORDS[] =
    "lights lamps dials on off now number of the size par rule mod max limit cost costs begin end "
    "final want board grid position positions values colors colours wrap pattern names name title "
    "level puzzle author date note notes solution answer moves locked edit 전등 불 정답 해답 풀이";

lo_keyword lo_find_keyword(lo_text name) {
    lo_keyword keyword = 0;
    while (keyword < LO_NO_KEYWORD && !lo_is_word(name, KEYWORDS[keyword])) {
        keyword++;
    }
    return keyword;
}

static bool is_misspelt(lo_text word, unsigned present) {
    const unsigned starts = 1U << LO_KEY_START | 1U << LO_KEY_LIT;
    present |= present & starts ? starts : 0;
    for (unsigned keyword = 0; keyword < LO_NO_KEYWORD; keyword++) {
        if (!(present >> keyword & 1) && lo_is_nearly(word, KEYWORDS[keyword])) {
            return true;
        }
    }
    return false;
}

bool lo_may_be_setting(lo_text name, unsigned present) {
    bool setting = false;
    bool plain = true;
    if (lo_has_any(name, "0123456789")) {
        return false;
    }
    for (lo_text word; lo_next_word(&name, BETWEEN_WORDS, &word);) {
        if (lo_is_one_of(word, BUTTON_WORDS)) {
            return false;
        }
        setting = setting || lo_is_one_of(word, SETTING_WORDS);
        plain = plain && (lo_is_one_of(word, PLAIN_WORDS) || is_misspelt(word, present));
    }
    return setting || plain;
}
