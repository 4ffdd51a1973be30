#include "format/reader/inputs/unread.h"

#include "base/memory.h"
#include "format/syntax/lexer.h"
#include "format/syntax/xml.h"

#include <string.h>

enum { SNIFFED_BYTES = 1 << 16 };

static const char SHEET[] = N_("this is a spreadsheet (%s); save it as CSV, or paste its cells");
static const char PICTURE[] = N_("this is a %s picture; save it as PNG or JPEG");
static const char DOCUMENT[] =
    N_("this is a document (%s); paste the board as text, or take a screenshot of it");
static const char ARCHIVE[] = N_("this is an archive (%s); unpack it, and give a file from it");
static const char DATA[] = N_("this is binary data (%s); save it as text, JSON or XML");
static const char CHECKPOINT[] =
    N_("this is a %s checkpoint, not a puzzle; give the puzzle, and name this as its checkpoint");
static const char DRAWING[] =
    N_("this is an %s drawing, and cannot be read back; give the puzzle as text or JSON");

/* The first row that fits counts. */
static const struct {
    size_t offset;
    const char *magic;
    const char *inside; /* also somewhere near the start, or NULL */
    const char *name;
    const char *advice;
} KINDS[] = {
    {0, "PK\3\4", "xl/", "xlsx", SHEET},
    {0, "PK\3\4", "opendocument.spreadsheet", "ods", SHEET},
    {0, "PK\3\4", "word/", "docx", DOCUMENT},
    {0, "PK\3\4", NULL, "zip", ARCHIVE},
    {0, "\xD0\xCF\x11\xE0", NULL, "xls", SHEET},
    {0, "\x1F\x8B", NULL, "gzip", ARCHIVE},
    {0, "7z\xBC\xAF", NULL, "7z", ARCHIVE},
    {0, "%PDF-", NULL, "PDF", DOCUMENT},
    {0, "{\\rtf", NULL, "RTF", DOCUMENT},
    {0, "GIF87a", NULL, "GIF", PICTURE},
    {0, "GIF89a", NULL, "GIF", PICTURE},
    {8, "WEBPVP8", NULL, "WebP", PICTURE},
    {4, "ftypavif", NULL, "AVIF", PICTURE},
    {4, "ftyphei", NULL, "HEIC", PICTURE},
    {4, "ftypmif1", NULL, "HEIC", PICTURE},
    {0, "\x93NUMPY", NULL, "npy", DATA},
    {0, "bplist0", NULL, "plist", DATA},
    {0, "MATLAB 5.0 MAT", NULL, "mat", DATA},
    {0, "SQLite format 3", NULL, "SQLite", DATA},
    {0, "LOCKPT\r\n", NULL, "lightsout", CHECKPOINT},
};

static lightsout_status refuse(const char *advice, const char *name, lightsout_error *error) {
    return LO_FAIL_AT(error, 0, 0, advice, name);
}

static bool has_bytes(lo_text data, size_t offset, const char *bytes, size_t size) {
    return lo_length(data) >= offset + size && memcmp(data.at + offset, bytes, size) == 0;
}

lightsout_status lo_refuse_unread(lo_text data, lightsout_error *error) {
    data.end = data.at + lo_min(lo_length(data), SNIFFED_BYTES);
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++) {
        lo_text rest = data;
        if (has_bytes(data, KINDS[i].offset, KINDS[i].magic, strlen(KINDS[i].magic)) &&
            (!KINDS[i].inside || lo_skip_to(&rest, KINDS[i].inside))) {
            return refuse(KINDS[i].advice, KINDS[i].name, error);
        }
    }
    if (has_bytes(data, 0, "BM", 2) && has_bytes(data, 6, "\0\0\0\0", 4)) {
        return refuse(PICTURE, "BMP", error);
    }
    if (has_bytes(data, 0, "II*\0", 4) || has_bytes(data, 0, "MM\0*", 4)) {
        return refuse(PICTURE, "TIFF", error);
    }
    return lo_is_listed(lo_xml_root(data), " svg ") ? refuse(DRAWING, "SVG", error) : LIGHTSOUT_OK;
}
