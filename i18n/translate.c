#include "i18n/translate.h"

#include "i18n/catalogue.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 13 };

enum { UNDECIDED, ENGLISH, KOREAN };
enum { EMPTY, FILLING, FILLED };

static atomic_int language;
static atomic_int table;
static const char *system_locale;
/* A hash table of the English texts, filled on first use so that English runs never pay for it. */
static const char *slots[SLOTS];

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static bool names_language(const char *locale, const char *code) {
    return strncmp(locale, code, 2) == 0 && strchr("_-.@:", locale[2]);
}

/* The same order as gettext, except that the locale need not be installed. */
static bool locale_is_korean(void) {
    const char *locale = variable("LC_ALL");
    locale = locale ? locale : variable("LC_MESSAGES");
    locale = locale ? locale : variable("LANG");
    locale = locale ? locale : system_locale;
    if (locale && (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)) {
        return false;
    }
    for (const char *wish = variable("LANGUAGE"); wish; wish = strchr(wish, ':')) {
        wish += *wish == ':';
        if (names_language(wish, "ko") || names_language(wish, "en")) {
            return *wish == 'k';
        }
    }
    return locale && names_language(locale, "ko");
}

void i18n_set_system_locale(const char *locale) {
    system_locale = locale;
}

bool i18n_set_language(const char *code) {
    bool korean = strcmp(code, "ko") == 0;
    if (!korean && strcmp(code, "en") != 0) {
        return false;
    }
    language = korean ? KOREAN : ENGLISH;
    return true;
}

static const char **slot_of(const char *english) {
    uint32_t hash = 2166136261U;
    for (const char *letter = english; *letter; letter++) {
        hash = (hash ^ (unsigned char)*letter) * 16777619U;
    }
    while (slots[hash % SLOTS] && strcmp(slots[hash % SLOTS], english) != 0) {
        hash++;
    }
    return &slots[hash % SLOTS];
}

static const char *after(const char *text) {
    return text + strlen(text) + 1;
}

static void index_catalogue(void) {
    const char *end = i18n_korean + i18n_korean_size;
    size_t room = SLOTS / 2;
    for (const char *english = i18n_korean + 1; english < end && room > 0;
         english = after(after(english))) {
        if (*english && *after(english)) {
            *slot_of(english) = english;
            room--;
        }
    }
}

static const char *look_up(const char *english) {
    while (table != FILLED) {
        if (atomic_compare_exchange_weak(&table, &(int){EMPTY}, FILLING)) {
            index_catalogue();
            table = FILLED;
        }
    }
    const char *entry = *slot_of(english);
    return entry ? after(entry) : NULL;
}

static const char *korean_for(const char *english) {
    if (language == UNDECIDED) {
        language = locale_is_korean() ? KOREAN : ENGLISH;
    }
    return language == KOREAN ? look_up(english) : NULL;
}

const char *i18n_translate(const char *english) {
    const char *korean = korean_for(english);
    return korean ? korean : english;
}

const char *i18n_plural(const char *one, const char *many, unsigned long long count) {
    const char *korean = korean_for(one);
    if (korean) {
        return korean;
    }
    return count == 1 ? one : many;
}

const char *i18n_library_translator(void *user, const char *english) {
    (void)user;
    return i18n_translate(english);
}

const char *i18n_korean_translator(void *user, const char *english) {
    (void)user;
    const char *korean = look_up(english);
    return korean ? korean : english;
}
