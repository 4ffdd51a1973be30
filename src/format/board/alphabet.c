#include "format/board/alphabet.h"

#include "format/board/symbols.h"
#include "format/text/decode.h"

#include <string.h>

enum { LONGEST_WORD = 24 };

/* Spreadsheets write their own language's true and false, and chat writes emoji by name. */
static const char LIT_WORDS[] = "true on yes lit wahr vrai verdadero 참 켜짐 켬";
static const char OFF_WORDS[] = "false off no unlit dark falsch faux falso 거짓 꺼짐 끔";
static const char LIT_NAMES[] = "yellow_square green_square orange_square red_square blue_square "
                                "yellow_circle green_circle red_circle bulb white_check_mark";
static const char OFF_NAMES[] = "black_large_square white_large_square black_circle white_circle";

/* A coloured or filled shape is lit beside a black, white or hollow one. */
static unsigned picture_class(uint32_t code) {
    static const uint32_t BRIGHT[][2] = {
        {0x2022, 0x2022},   {0x2588, 0x2588},   {0x2593, 0x2593},   {0x25A0, 0x25A0},
        {0x25A3, 0x25A3},   {0x25C6, 0x25C6},   {0x25C9, 0x25C9},   {0x25CF, 0x25CF},
        {0x2600, 0x2600},   {0x2605, 0x2605},   {0x2611, 0x2612},   {0x2705, 0x2705},
        {0x2713, 0x2714},   {0x2B24, 0x2B24},   {0x2B50, 0x2B50},   {0x1F315, 0x1F315},
        {0x1F31E, 0x1F31F}, {0x1F4A1, 0x1F4A1}, {0x1F525, 0x1F525}, {0x1F534, 0x1F537},
        {0x1F7E0, 0x1F7EB},
    };
    static const uint32_t DIM[][2] = {
        {0xB7, 0xB7},       {0x2591, 0x2591},   {0x25A1, 0x25A2}, {0x25AA, 0x25AB},
        {0x25C7, 0x25C7},   {0x25CB, 0x25CB},   {0x25E6, 0x25E6}, {0x25EF, 0x25EF},
        {0x25FB, 0x25FE},   {0x2606, 0x2606},   {0x2610, 0x2610}, {0x26AA, 0x26AB},
        {0x2716, 0x2718},   {0x274C, 0x274C},   {0x2B1B, 0x2B1C}, {0x2B55, 0x2B55},
        {0x1F311, 0x1F311}, {0x1F532, 0x1F533},
    };
    for (size_t i = 0; i < sizeof BRIGHT / sizeof *BRIGHT; i++) {
        if (code >= BRIGHT[i][0] && code <= BRIGHT[i][1]) {
            return LO_OWN_LIT;
        }
    }
    for (size_t i = 0; i < sizeof DIM / sizeof *DIM; i++) {
        if (code >= DIM[i][0] && code <= DIM[i][1]) {
            return LO_OWN_OFF;
        }
    }
    return 0;
}

static uint32_t take_lower(lo_text *text) {
    uint32_t code = lo_take_character(text);
    return code < 0x80 ? (uint32_t)lo_lower((char)code) : code;
}

/* The one symbol other than `on` in what follows a line's label: 0 for none, or for several. */
static uint32_t other_symbol(lo_text line, uint32_t on, bool *paired) {
    uint32_t other = 0;
    bool several = false;
    uint64_t number = 0;
    lo_text numbered = line;
    if (!lo_is_digit((char)(on < 0x80 ? on : 0)) && lo_take_number(&numbered, &number) &&
        numbered.at < numbered.end) {
        line = lo_from(line, numbered.at + (*numbered.at == '.'));
    }
    *paired = false;
    while (line.at < line.end) {
        unsigned kind = lo_class(*line.at);
        uint32_t code = take_lower(&line);
        if (code == on) {
            *paired = true;
        } else if (code == ':' && line.at < line.end && lo_is_blank(*line.at)) {
            other = 0;
            several = *paired = false;
        } else if (kind < LO_HOLE) {
            several = several || (other && other != code);
            other = code;
        }
    }
    return several ? 0 : other;
}

/* Titles come first, so the last line that shows a pair has the best word on it. */
static uint32_t find_partner(lo_text text, uint32_t on) {
    uint32_t partner = 0;
    bool sure = false;
    for (lo_text line; lo_next_filled_line(&text, &line);) {
        bool paired = false;
        uint32_t other = other_symbol(line, on, &paired);
        if (other && (paired || !sure)) {
            partner = other;
            sure = paired;
        }
    }
    return partner < 0x80 && lo_class((char)partner) ? 0 : partner;
}

lo_alphabet lo_alphabet_of(lo_text text, const lo_board_rules *rules) {
    lo_alphabet alphabet = {
        .states = rules->states, .labels = rules->labels, .on_class = rules->on};
    uint32_t on = rules->on ? rules->on_character : 0;
    alphabet.on = on < 0x80 ? (uint32_t)lo_lower((char)on) : on;
    alphabet.partner = on ? find_partner(text, alphabet.on) : 0;
    return alphabet;
}

static bool is_word_part(char letter) {
    return lo_is_ascii_letter(letter) || lo_is_digit(letter);
}

/* The longest label wins, and then the one in the same letter case. */
static bool take_label(const lo_alphabet *alphabet, lo_text *text, bool first, lo_cell *cell) {
    size_t best = 0;
    for (unsigned state = 0; state < alphabet->states; state++) {
        const char *label = alphabet->labels[state];
        size_t length = 0;
        while (label[length] && length < lo_length(*text) &&
               lo_lower(label[length]) == lo_lower(text->at[length])) {
            length++;
        }
        bool word = length > 1 && is_word_part(label[0]);
        if (label[length] || !length ||
            (word && (!first || is_word_part(lo_peek(lo_from(*text, text->at + length)))))) {
            continue;
        }
        size_t score = 2 * length + (memcmp(label, text->at, length) == 0);
        if (score > best) {
            best = score;
            *cell = (lo_cell){state ? LO_ONE : LO_ZERO, state, LO_AS_LABEL};
        }
    }
    text->at += best / 2;
    return best > 0;
}

static bool has_digit_labels(const lo_alphabet *alphabet) {
    for (unsigned state = 0; alphabet->labels && state < alphabet->states; state++) {
        if (lo_is_digit(alphabet->labels[state][0])) {
            return true;
        }
    }
    return false;
}

static bool take_word(lo_text *text, lo_cell *cell) {
    bool named = *text->at == ':';
    lo_text word = lo_from(*text, text->at + named);
    for (word.end = word.at; word.end < text->end && lo_length(word) < LONGEST_WORD; word.end++) {
        if (!is_word_part(*word.end) && *word.end != '_' && (unsigned char)*word.end < 0x80) {
            break;
        }
    }
    if (lo_length(word) < 2 || (named && lo_peek(lo_from(*text, word.end)) != ':')) {
        return false;
    }
    bool lit = lo_is_among(word, named ? LIT_NAMES : LIT_WORDS);
    if (!lit && !lo_is_among(word, named ? OFF_NAMES : OFF_WORDS)) {
        return false;
    }
    *cell = (lo_cell){lit ? LO_OWN_LIT : LO_OWN_OFF, 0, named ? LO_AS_PICTURE : LO_AS_WORD};
    text->at = word.end + named;
    return true;
}

bool lo_take_cell(const lo_alphabet *alphabet, lo_text *text, bool first, lo_cell *cell) {
    char letter = *text->at;
    unsigned kind = lo_class(letter);
    if (alphabet->labels && take_label(alphabet, text, first, cell)) {
        return true;
    }
    if (kind & LO_DIGITS) {
        if (has_digit_labels(alphabet)) {
            return false;
        }
        *cell = (lo_cell){kind, (unsigned)(*text->at++ - '0'), LO_AS_ITSELF};
        return true;
    }
    if (!alphabet->on && (first || letter == ':') && (!kind || kind == LO_CIRCLE) &&
        take_word(text, cell)) {
        return true;
    }
    lo_text rest = *text;
    uint32_t code = take_lower(&rest);
    if (kind) {
        *cell = (lo_cell){kind & LO_CELLS, 0, LO_AS_ITSELF};
    } else if (alphabet->on && code && (code == alphabet->on || code == alphabet->partner)) {
        *cell = (lo_cell){code == alphabet->on ? LO_OWN_LIT : LO_OWN_OFF, 0, LO_AS_CHOSEN};
    } else {
        unsigned symbol = code < 0x80 ? 0 : picture_class(code);
        *cell = (lo_cell){symbol && alphabet->on ? LO_OWN_OFF : symbol, 0, LO_AS_PICTURE};
    }
    *text = cell->symbol ? rest : *text;
    return cell->symbol != 0;
}

bool lo_is_all_cells(lo_text text, const lo_board_rules *rules) {
    lo_alphabet alphabet = lo_alphabet_of(text, rules);
    lo_cell cell;
    for (bool first = true; text.at < text.end;) {
        first = !lo_take_cell(&alphabet, &text, first, &cell);
        if (first && !lo_class(*text.at++)) {
            return false;
        }
    }
    return true;
}

bool lo_has_only_cells(lo_text text, uint32_t on) {
    lo_board_rules rules = {.states = 2, .on = lo_on_class(on), .on_character = on};
    return on ? lo_is_all_cells(text, &rules) : !(lo_classes_in(text) & LO_FOREIGN);
}
