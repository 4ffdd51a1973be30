/* The literals of source code as a loose tree. Nothing is evaluated: whatever is no literal becomes
 * a mark, so that it can never pass for a cell. */
#ifndef LO_FORMAT_SYNTAX_SOURCE_H
#define LO_FORMAT_SYNTAX_SOURCE_H

#include "format/json/tree.h"
#include "format/text/text.h"

/* Of the brackets or tags round a board. */
enum { LO_MAX_NESTING = 100 };

lightsout_status lo_check_nesting(size_t depth, size_t line, lightsout_error *error);
/* Whether the text has literals that board text cannot have, and no row of cells outside them. */
bool lo_is_source(lo_text text);
/* Fills a zeroed tree. Release it even after a failure. */
lightsout_status lo_scan_source(lo_text text, lo_tree *tree, lightsout_error *error);

#endif
