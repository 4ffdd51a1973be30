/* One JSON object, as the host decoded it, and what it means. */
#ifndef LO_FORMAT_JSON_DOCUMENT_H
#define LO_FORMAT_JSON_DOCUMENT_H

#include "format/json/tree.h"
#include "format/text/text.h"

enum { LO_JSON_FORMAT = 1 };

typedef struct {
    lo_text text;      /* its lines count from 1, as do its errors' until it is closed */
    size_t first_line; /* in a pack; else 0 */
    lo_tree tree;
    lightsout_error *error;
    bool any_value; /* it need not be one of our own objects */
    bool has_more;  /* the survey found a second value */
} lo_document;

/* Takes the text of a pack's next object, or else all the text. False at the end; but the `first`
 * is taken even from empty text, so that it can be refused. */
bool lo_take_document(lo_text *rest, bool pack, bool first, lo_document *document,
                      lightsout_error *error);
/* Releases the tree, moves a failure to its line in the pack, and returns `status`. */
lightsout_status lo_close_document(lo_document *document, lightsout_status status);
/* Before decoding: refuses deep nesting and text after the first value, and counts the keys. */
lightsout_status lo_survey_json(lo_document *document, size_t *keys);
/* After decoding: takes one value with all of those keys. Unless any will do, checks it as ours. */
lightsout_status lo_check_json(const lo_document *document, size_t keys);
/* Takes an object with no later "format". */
lightsout_status lo_check_own_format(const lo_document *document);

lo_node lo_json_member(const lo_document *document, const char *key);
/* The line of a key's value, or 0. */
size_t lo_json_line(const lo_document *document, const char *key);
/* Leaves `number` alone where the key is missing. */
lightsout_status lo_json_number(const lo_document *document, const char *key, uint64_t min,
                                uint64_t max, uint64_t *number);
/* Fails, for item `index` of the list under `key`. */
lightsout_status lo_json_bad_item(const lo_document *document, const char *key, size_t index,
                                  unsigned min, unsigned max);

#endif
