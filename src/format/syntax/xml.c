#include "format/syntax/xml.h"

#include "base/memory.h"
#include "format/syntax/lexer.h"
#include "format/syntax/source.h"

#include <string.h>

static const char *const FORUM_TAGS = " pre code p div blockquote br b i tt span html body ";

typedef struct {
    lo_text rest;
    lo_tree *tree;
    char *chars; /* the text of the open elements, one after another */
    size_t used;
    bool plist;
    bool wants_value; /* a <key> was the last element */
    lightsout_error *error;
} xml_scan;

typedef struct {
    lo_text name;
    bool open;    /* its node in the tree is */
    lo_text run;  /* the name of the children in its open list; `at` is NULL for none */
    size_t start; /* of its text in `chars` */
} xml_element;

static bool are_equal(lo_text left, lo_text right) {
    return lo_length(left) == lo_length(right) && memcmp(left.at, right.at, lo_length(left)) == 0;
}

static lo_text take_name(lo_text *text) {
    lo_text name = *text;
    while (lo_is_name_part(lo_peek(*text)) || (lo_peek(*text) && strchr("-.:", *text->at))) {
        text->at++;
    }
    name.end = text->at;
    lo_skip_space(text);
    return name;
}

/* Passes over a comment, a declaration or an instruction. */
static bool skip_markup(lo_text *text) {
    const char *end = lo_starts_with(*text, "<!--") ? "-->" : ">";
    if ((!lo_starts_with(*text, "<!") && !lo_starts_with(*text, "<?")) ||
        lo_starts_with(*text, "<![")) {
        return false;
    }
    bool closed = lo_skip_to(text, end);
    text->at += closed ? strlen(end) : 0;
    return true;
}

lo_text lo_xml_root(lo_text text) {
    do {
        lo_skip_space(&text);
    } while (skip_markup(&text));
    bool tagged = lo_take(&text, "<") && lo_is_letter(lo_peek(text));
    return tagged ? take_name(&text) : lo_text_of("", 0);
}

bool lo_is_xml(lo_text text) {
    lo_text root = lo_xml_root(text);
    return lo_length(root) > 0 && !lo_is_listed(root, FORUM_TAGS) &&
           (lo_skip_to(&(lo_text){text.at, text.end, text.at, 1}, "</") || lo_skip_to(&text, "/>"));
}

static lightsout_status put(xml_scan *scan, lightsout_token token, lo_text text) {
    return lo_tree_put(scan->tree, token, text.at, lo_length(text), 0, text.line, scan->error);
}

static lightsout_status put_bare(xml_scan *scan, lightsout_token token) {
    return lo_tree_put(scan->tree, token, NULL, 0, 0, scan->rest.line, scan->error);
}

/* Takes a reference to a character of ASCII, or gives '&' and takes that alone. */
static char take_entity(lo_text *text) {
    static const char *const NAMES[] = {"&lt;", "&gt;", "&amp;", "&quot;", "&apos;", "&#xa;"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        lo_text name = lo_text_of(text->at, lo_min(lo_length(*text), strlen(NAMES[i])));
        if (lo_take(&name, NAMES[i])) {
            text->at = name.at;
            return "<>&\"'\n"[i];
        }
    }
    lo_text rest = *text;
    uint64_t code = 0;
    bool found = lo_take(&rest, "&#") && lo_take_number(&rest, &code) && lo_peek(rest) == ';' &&
                 code > 0 && code < 0x80;
    text->at = (found ? rest.at : text->at) + 1;
    return (char)(found ? code : '&');
}

/* Adds the text before `end` to `chars`. */
static void take_chars(xml_scan *scan, const char *end) {
    lo_text *text = &scan->rest;
    while (text->at < text->end && !lo_starts_with(*text, end)) {
        if (*text->at == '&') {
            scan->chars[scan->used++] = take_entity(text);
        } else {
            scan->chars[scan->used++] = *text->at;
            lo_advance(text);
        }
    }
}

/* Takes the text since `start` out of `chars`, without the space round it. */
static lo_text pop_chars(xml_scan *scan, size_t start, size_t line) {
    lo_text text = lo_text_of(scan->chars + start, scan->used - start);
    lo_skip_space(&text);
    while (text.end > text.at && (text.end[-1] == '\n' || lo_is_blank(text.end[-1]))) {
        text.end--;
    }
    scan->used = start;
    text.line = line;
    return text;
}

static lightsout_status open_element(xml_scan *scan, xml_element *element) {
    bool was_open = element->open;
    bool is_list = scan->plist && lo_is_listed(element->name, " array ");
    element->open = true;
    return was_open ? LIGHTSOUT_OK
                    : put_bare(scan, is_list ? LIGHTSOUT_TOKEN_LIST : LIGHTSOUT_TOKEN_OBJECT);
}

static lightsout_status not_valid(const xml_scan *scan, lo_text name) {
    return LO_FAIL_AT(scan->error, name.line, 0,
                      "this is not valid XML: the tag <%.*s> is broken or not closed",
                      (int)lo_min(lo_length(name), LO_LOOK_AHEAD), name.at);
}

static lightsout_status scan_attributes(xml_scan *scan, xml_element *element) {
    lo_text *text = &scan->rest;
    while (lo_peek(*text) != '>' && lo_peek(*text) != '/') {
        lo_text name = take_name(text);
        bool assigned = lo_take(text, "=");
        lo_skip_space(text);
        char quote[] = {lo_peek(*text), '\0'};
        if (!assigned || (*quote != '"' && *quote != '\'')) {
            return not_valid(scan, element->name);
        }
        text->at++;
        take_chars(scan, quote);
        lo_take(text, quote);
        lo_skip_space(text);
        lo_text value = pop_chars(scan, element->start, name.line);
        if (!scan->plist && !lo_starts_with(name, "xmlns")) {
            LO_TRY(open_element(scan, element));
            LO_TRY(put(scan, LIGHTSOUT_TOKEN_KEY, name));
            LO_TRY(put(scan, LIGHTSOUT_TOKEN_STRING, value));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status end_run(xml_scan *scan, xml_element *element) {
    bool running = element->run.at != NULL;
    element->run.at = NULL;
    return running ? put_bare(scan, LIGHTSOUT_TOKEN_END) : LIGHTSOUT_OK;
}

/* In a property list the tags are types, and the keys are elements of their own. */
static lightsout_status put_child_key(xml_scan *scan, xml_element *parent, lo_text name) {
    LO_TRY(open_element(scan, parent));
    if (scan->plist || (parent->run.at && are_equal(parent->run, name))) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(end_run(scan, parent));
    LO_TRY(put(scan, LIGHTSOUT_TOKEN_KEY, name));
    if (!lo_is_listed(name, LO_ITEM_TAGS)) {
        return LIGHTSOUT_OK;
    }
    parent->run = name;
    return put_bare(scan, LIGHTSOUT_TOKEN_LIST);
}

static lightsout_status close_element(xml_scan *scan, xml_element *element) {
    lo_text text = pop_chars(scan, element->start, element->name.line);
    if (scan->wants_value) {
        return not_valid(scan, element->name);
    }
    LO_TRY(end_run(scan, element));
    if (scan->plist && lo_is_listed(element->name, " true false ")) {
        text = element->name;
    }
    if (!element->open) {
        bool is_key = scan->plist && lo_is_listed(element->name, " key ");
        LO_TRY(put(scan, is_key ? LIGHTSOUT_TOKEN_KEY : LIGHTSOUT_TOKEN_STRING, text));
        scan->wants_value = is_key;
        return LIGHTSOUT_OK;
    }
    LO_TRY(lo_length(text) ? put(scan, LIGHTSOUT_TOKEN_STRING, text) : LIGHTSOUT_OK);
    return put_bare(scan, LIGHTSOUT_TOKEN_END);
}

/* Among Android's resources the tags are types, and an attribute is the key. */
static lo_text key_of(lo_text attributes, const xml_element *parent, lo_text name) {
    if (!lo_is_listed(parent->name, " resources ") || !lo_take(&attributes, "name=\"")) {
        return name;
    }
    return take_name(&attributes);
}

// NOLINTBEGIN(misc-no-recursion): lo_check_nesting bounds it

static lightsout_status scan_element(xml_scan *scan, xml_element *parent);

/* Stops at a closing tag, or at the end. */
static lightsout_status scan_content(xml_scan *scan, xml_element *element) {
    lo_text *text = &scan->rest;
    for (take_chars(scan, "<"); text->at < text->end && !lo_starts_with(*text, "</");
         take_chars(scan, "<")) {
        if (lo_starts_with(*text, "<![CDATA[")) {
            text->at += strlen("<![CDATA[");
            take_chars(scan, "]]>");
            lo_take(text, "]]>");
        } else if (lo_take(text, "<br/>") || lo_take(text, "<br />")) {
            scan->chars[scan->used++] = '\n';
        } else if (!skip_markup(text)) {
            LO_TRY(scan_element(scan, element));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status scan_element(xml_scan *scan, xml_element *parent) {
    lo_text *text = &scan->rest;
    text->at++;
    xml_element element = {take_name(text), .start = scan->used};
    scan->wants_value = scan->wants_value && lo_is_listed(element.name, " key ");
    LO_TRY(put_child_key(scan, parent, key_of(*text, parent, element.name)));
    LO_TRY(lo_check_nesting(scan->tree->depth, text->line, scan->error));
    LO_TRY(scan_attributes(scan, &element));
    if (!lo_take(text, "/>")) {
        bool valid = lo_take(text, ">");
        LO_TRY(scan_content(scan, &element));
        if (!valid || !lo_take(text, "</") || !are_equal(take_name(text), element.name) ||
            !lo_take(text, ">")) {
            return not_valid(scan, element.name);
        }
    }
    return close_element(scan, &element);
}

// NOLINTEND(misc-no-recursion)

static lightsout_status scan_document(xml_scan *scan) {
    xml_element document = {.name = lo_text_of("", 0)};
    LO_TRY(open_element(scan, &document));
    LO_TRY(scan_content(scan, &document));
    if (lo_take(&scan->rest, "</")) {
        return not_valid(scan, take_name(&scan->rest));
    }
    return close_element(scan, &document);
}

lightsout_status lo_scan_xml(lo_text text, lo_tree *tree, lightsout_error *error) {
    xml_scan scan = {text, tree, lo_alloc(lo_length(text), 1), .error = error,
                     .plist = lo_is_listed(lo_xml_root(text), " plist dict array ")};
    tree->loose = true;
    lightsout_status status = scan.chars ? scan_document(&scan) : lo_out_of_memory(error);
    lo_free(scan.chars);
    return status;
}
