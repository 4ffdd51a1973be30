#include "format/json/document.h"

#include <string.h>

static const char *skip_numbers(const char *at, const char *end) {
    while (at < end && *at >= ',' && *at <= '9') {
        at++;
    }
    return at;
}

static void skip_string(lo_text *text) {
    while (text->at < text->end && *text->at != '"') {
        text->at += *text->at == '\\' && text->at + 1 < text->end ? 2 : 1;
    }
    text->at += text->at < text->end;
}

/* How many more brackets a line opens than it closes. */
static ptrdiff_t depth_change(lo_text line) {
    ptrdiff_t change = 0;
    while (line.at < line.end) {
        line.at = skip_numbers(line.at, line.end - 1);
        char symbol = *line.at++;
        change += (symbol == '{' || symbol == '[') - (symbol == '}' || symbol == ']');
        if (symbol == '"') {
            skip_string(&line);
        }
    }
    return change;
}

/* Whether the next line starts an object of its own, though the last one is still open: it is not
 * indented, and either no value can stand there, or it is whole and no comma or bracket follows. */
static bool starts_afresh(lo_text pack, char last, ptrdiff_t depth) {
    lo_text line;
    if (lo_peek(pack) != '{' || pack.at > pack.line_start || !lo_next_line(&pack, &line)) {
        return false;
    }
    lo_skip_space(&pack);
    return (last != '[' && last != ':' && (last != ',' || depth == 1)) ||
           (line.end[-1] == '}' && depth_change(line) == 0 &&
            (pack.at == pack.end || *pack.at == '{'));
}

/* A value ends with the line that closes its brackets. A broken object does not take the next with
 * it, and a line that starts no value stands alone, unless it is a comment. */
static lo_text take_object(lo_text *pack) {
    lo_skip_space(pack);
    lo_text object = *pack;
    char first = lo_peek(object);
    ptrdiff_t depth = 0;
    bool opened = false;
    for (lo_text line; lo_next_filled_line(pack, &line);) {
        object.end = line.end;
        lo_skip_space(pack);
        depth += depth_change(line);
        opened = opened || *line.at == '{' || *line.at == '[';
        bool commented = !opened && (first == '/' || first == '#');
        if (!commented && (!opened || depth <= 0 ||
                           (first == '{' && starts_afresh(*pack, line.end[-1], depth)))) {
            break;
        }
    }
    return object;
}

bool lo_take_document(lo_text *rest, bool pack, bool first, lo_document *document,
                      lightsout_error *error) {
    lo_text text = pack ? take_object(rest) : *rest;
    *document =
        (lo_document){lo_text_of(text.at, lo_length(text)), pack ? text.line : 0, .error = error};
    return first || (pack && text.at < text.end);
}

lightsout_status lo_close_document(lo_document *document, lightsout_status status) {
    lightsout_error *error = document->error;
    lo_tree_release(&document->tree);
    if (status != LIGHTSOUT_OK && document->first_line) {
        size_t line = lightsout_error_line(error);
        lightsout_error_set(error, document->first_line + (line ? line - 1 : 0),
                            lightsout_error_column(error), lightsout_error_message(error));
    }
    return status;
}

lightsout_status lo_survey_json(lo_document *document, size_t *keys) {
    lo_text text = document->text;
    size_t depth = 0;
    *keys = 0;
    while (text.at < text.end) {
        text.at = skip_numbers(text.at, text.end - 1);
        char symbol = *text.at;
        lo_advance(&text);
        *keys += symbol == ':';
        if (symbol == '"') {
            skip_string(&text);
        } else if (symbol == '{' || symbol == '[') {
            LO_TRY(lo_check_depth(++depth, text.line, document->error));
        } else if ((symbol == '}' || symbol == ']') && depth > 0 && --depth == 0) {
            lo_skip_space(&text);
            if (lo_peek(text) == '{') {
                document->has_more = true;
                return lo_remedy(
                    LO_FAIL_AT(document->error, text.line, 0, "more follows the JSON object"),
                    document->error, "each", "1");
            }
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_check_json(const lo_document *document, size_t keys) {
    lightsout_error *error = document->error;
    lo_node root = lo_tree_root(&document->tree);
    if (!root) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the decoder did not give one whole value");
    }
    /* Most decoders silently keep one of two equal keys. */
    if (document->tree.keys < keys) {
        return LO_FAIL_AT(error, 0, 0, "this is not valid JSON: %s", "duplicate object key");
    }
    return document->any_value ? LIGHTSOUT_OK : lo_check_own_format(document);
}

lightsout_status lo_check_own_format(const lo_document *document) {
    lightsout_error *error = document->error;
    if (!lo_node_is(lo_tree_root(&document->tree), LIGHTSOUT_TOKEN_OBJECT)) {
        return lo_remedy(
            LO_FAIL_AT(
                error, 1, 0,
                "this JSON is a list, not an object; for several, put one object on each line"),
            error, "each", "1");
    }
    uint64_t format = LO_JSON_FORMAT;
    LO_TRY(lo_json_number(document, "format", 1, INT64_MAX, &format));
    if (format > LO_JSON_FORMAT) {
        return LO_FAIL_AT(error, lo_json_line(document, "format"), 0,
                          "format %llu needs a later lightsout; this one reads format %d",
                          (unsigned long long)format, LO_JSON_FORMAT);
    }
    return LIGHTSOUT_OK;
}

lo_node lo_json_member(const lo_document *document, const char *key) {
    return lo_node_member(lo_tree_root(&document->tree), key);
}

/* Where the decoder gave no line, the key is looked for in the text. */
size_t lo_json_line(const lo_document *document, const char *key) {
    size_t line = lo_node_line(lo_json_member(document, key));
    size_t length = strlen(key);
    for (lo_text text = document->text; line == 0 && lo_length(text) > length + 1;) {
        bool found =
            *text.at == '"' && memcmp(text.at + 1, key, length) == 0 && text.at[length + 1] == '"';
        if (found) {
            lo_text value = lo_from(text, text.at + length + 2);
            lo_skip_space(&value);
            found = lo_take(&value, ":");
            lo_skip_space(&value);
            line = found ? value.line : 0;
        }
        lo_advance(&text);
    }
    return line;
}

lightsout_status lo_json_number(const lo_document *document, const char *key, uint64_t min,
                                uint64_t max, uint64_t *number) {
    lo_node value = lo_json_member(document, key);
    if (value && !lo_node_whole(value, min, max, number)) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "\"%s\" must be a whole number from %llu to %llu", key,
                          (unsigned long long)min, (unsigned long long)max);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_json_bad_item(const lo_document *document, const char *key, size_t index,
                                  unsigned min, unsigned max) {
    return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                      "%s[%zu] must be a whole number from %u to %u", key, index, min, max);
}
