#include "cli/play/text.h"

#include "i18n/translate.h"
#include "i18n/utf8.h"

#include <curses.h>

void play_put_text(int y, int x, int room, const char *text) {
    while (*text) {
        bool printable = false;
        size_t size = i18n_character(text, &printable);
        char character[8];
        snprintf(character, sizeof character, "%.*s", (int)size, printable ? text : "?");
        int width = (int)i18n_width(character);
        if (width > room) {
            break;
        }
        uint32_t code = 0;
        i18n_decode(character, &code);
        /* On Windows, curses reads no UTF-8, and a wchar_t has 16 bits. */
        wchar_t wide = (uint32_t)(wchar_t)code == code ? (wchar_t)code : L'?';
        mvaddnwstr(y, x, &wide, 1);
        x += width;
        room -= width;
        text += size;
    }
}

void play_put_centred(int y, int x, int room, const char *text) {
    size_t width = i18n_width(text);
    int indent = room > 0 && width < (size_t)room ? (room - (int)width) / 2 : 0;
    play_put_text(y, x + indent, room - indent, text);
}
