#include "judge/problems/scan.h"

#include "i18n/translate.h"

#include <stdio.h>
#include <string.h>

enum { QUOTED_BYTES = 20 };

/* The length of the white space at `at`, which may be a no-break space; 0 for anything else. */
static size_t space_length(const char *at, const char *end) {
    if (at < end && judge_is_space(*at)) {
        return 1;
    }
    return end - at >= 2 && memcmp(at, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

size_t judge_scan_word_length(const judge_scanner *scanner) {
    const char *at = scanner->at;
    while (at < scanner->end && space_length(at, scanner->end) == 0) {
        at++;
    }
    return (size_t)(at - scanner->at);
}

static const char *describe_next(const judge_scanner *scanner, char *buffer, size_t capacity) {
    int byte = judge_scan_peek(scanner);
    switch (byte) {
    case -1:
        return _("the end of the input");
    case '\n':
        return _("the end of the line");
    case '\r':
        return _("a carriage return (CRLF)");
    case ' ':
        return _("a space");
    default:
        break;
    }
    int length = 0;
    while (length < QUOTED_BYTES && scanner->at + length < scanner->end &&
           scanner->at[length] > ' ' && scanner->at[length] <= '~') {
        length++;
    }
    if (length > 0) {
        snprintf(buffer, capacity, "'%.*s'", length, scanner->at);
    } else {
        snprintf(buffer, capacity, _("the byte 0x%02X"), (unsigned)byte);
    }
    return buffer;
}

bool judge_scan_expected(judge_scanner *scanner, const char *what) {
    char buffer[64];
    const char *found = describe_next(scanner, buffer, sizeof buffer);
    return JUDGE_SCAN_FAIL(scanner, N_("expected %s, but found %s"), what, found);
}

bool judge_scan_at_line_end(const judge_scanner *scanner) {
    int byte = judge_scan_peek(scanner);
    return byte == -1 || byte == '\n' || byte == '\r';
}

bool judge_scan_accept(judge_scanner *scanner, char byte) {
    if (judge_scan_peek(scanner) != byte) {
        return false;
    }
    scanner->at++;
    if (byte == '\n') {
        scanner->line++;
        scanner->line_start = scanner->at;
    }
    return true;
}

bool judge_scan_byte(judge_scanner *scanner, char byte) {
    const char quoted[] = {'\'', byte, '\'', '\0'};
    return judge_scan_accept(scanner, byte) || judge_scan_expected(scanner, quoted);
}

void judge_scan_blanks(judge_scanner *scanner) {
    while (!judge_scan_at_line_end(scanner) && space_length(scanner->at, scanner->end) > 0) {
        scanner->at += space_length(scanner->at, scanner->end);
    }
}

void judge_scan_slack(judge_scanner *scanner) {
    if (!scanner->strict) {
        do {
            judge_scan_blanks(scanner);
        } while (judge_scan_accept(scanner, '\n') || judge_scan_accept(scanner, '\r'));
    }
}

bool judge_scan_number(judge_scanner *scanner, const char *what, size_t min, size_t max,
                       size_t *value) {
    const char *at = scanner->at;
    uint64_t number = 0;
    for (; at < scanner->end && *at >= '0' && *at <= '9' && number <= max; at++) {
        number = number * 10 + (uint64_t)(*at - '0');
    }
    if (at == scanner->at || number < min || number > max) {
        char wanted[160];
        snprintf(wanted, sizeof wanted, _("%s (%zu to %zu)"), _(what), min, max);
        return judge_scan_expected(scanner, wanted);
    }
    if (scanner->strict && *scanner->at == '0' && at > scanner->at + 1) {
        return JUDGE_SCAN_FAIL(scanner, N_("a number has a leading zero"));
    }
    scanner->at = at;
    *value = (size_t)number;
    return true;
}

/* Unless strict, any white space is a separator. So is the end of the input, which the next read
 * reports. */
static bool forgive(judge_scanner *scanner) {
    const char *start = scanner->at;
    judge_scan_slack(scanner);
    return !scanner->strict && (scanner->at > start || scanner->at == scanner->end);
}

bool judge_scan_space(judge_scanner *scanner) {
    return forgive(scanner) || judge_scan_accept(scanner, ' ') ||
           judge_scan_expected(scanner, _("a space"));
}

bool judge_scan_newline(judge_scanner *scanner) {
    return forgive(scanner) || judge_scan_accept(scanner, '\n') ||
           judge_scan_expected(scanner, _("the end of the line"));
}

bool judge_scan_end(judge_scanner *scanner) {
    return scanner->at == scanner->end || judge_scan_expected(scanner, _("the end of the input"));
}
