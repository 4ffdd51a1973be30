#include "format/text/words.h"

#include "base/memory.h"

#include <string.h>

enum { LONGEST_SHOWN = 60 };

int lo_shown_length(lo_text text) {
    size_t length = lo_min(lo_length(text), LONGEST_SHOWN);
    while (length > 0 && length < lo_length(text) && (text.at[length] & 0xC0) == 0x80) {
        length--;
    }
    return (int)length;
}

lo_text lo_text_from(const char *string) {
    return (lo_text){string, string + strlen(string), string, 0};
}

lo_text lo_trim(lo_text text) {
    while (text.at < text.end && lo_is_blank(*text.at)) {
        text.at++;
    }
    while (text.end > text.at && lo_is_blank(text.end[-1])) {
        text.end--;
    }
    return text;
}

lo_text lo_unquote(lo_text text) {
    if (lo_length(text) > 2 && (*text.at == '"' || *text.at == '\'') && text.end[-1] == *text.at &&
        !memchr(text.at + 1, *text.at, lo_length(text) - 2)) {
        text.at++;
        text.end--;
    }
    return text;
}

static bool is_among(char letter, const char *characters) {
    return letter && strchr(characters, letter);
}

bool lo_has_any(lo_text text, const char *characters) {
    while (text.at < text.end && !is_among(*text.at, characters)) {
        text.at++;
    }
    return text.at < text.end;
}

bool lo_next_word(lo_text *text, const char *separators, lo_text *word) {
    while (text->at < text->end && (is_among(*text->at, separators) || lo_is_blank(*text->at))) {
        lo_advance(text);
    }
    *word = *text;
    for (bool quoted = false; text->at < text->end && (quoted || !is_among(*text->at, separators));
         lo_advance(text)) {
        quoted = quoted != (*text->at == '"');
    }
    word->end = text->at;
    *word = lo_trim(*word);
    return word->at < word->end;
}

bool lo_spells(lo_text text, const char *word) {
    return strlen(word) == lo_length(text) && memcmp(text.at, word, lo_length(text)) == 0;
}

static void skip_common_start(lo_text *text, const char **word) {
    while (text->at < text->end && **word && lo_lower(*text->at) == lo_lower(**word)) {
        text->at++;
        ++*word;
    }
}

bool lo_is_word(lo_text text, const char *word) {
    skip_common_start(&text, &word);
    return text.at == text.end && !*word;
}

bool lo_is_one_of(lo_text text, const char *words) {
    while (*words) {
        size_t length = strcspn(words, " ");
        size_t same = 0;
        while (length == lo_length(text) && same < length &&
               lo_lower(text.at[same]) == words[same]) {
            same++;
        }
        if (same == length) {
            return true;
        }
        words += length + (words[length] == ' ');
    }
    return false;
}

bool lo_is_nearly(lo_text text, const char *word) {
    skip_common_start(&text, &word);
    if (text.at == text.end || !*word) {
        return lo_length(text) + strlen(word) <= 1;
    }
    lo_text rest = lo_from(text, text.at + 1);
    bool swapped = word[1] && lo_lower(lo_peek(rest)) == word[0] && lo_lower(*text.at) == word[1];
    return lo_is_word(rest, word + 1) || lo_is_word(rest, word) || lo_is_word(text, word + 1) ||
           (swapped && lo_is_word(lo_from(text, text.at + 2), word + 2));
}
