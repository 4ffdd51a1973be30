/* XML and property lists as a loose tree. An element's attributes and children are its members, by
 * their names. Entities that a document declares are not expanded, and nothing is fetched. */
#ifndef LO_FORMAT_SYNTAX_XML_H
#define LO_FORMAT_SYNTAX_XML_H

#include "format/json/tree.h"
#include "format/text/text.h"

/* Neighbours with one of these names are the items of a list. */
#define LO_ITEM_TAGS " row r line tr cell c col td light lamp tile item string int integer value "

/* The name of the first element, which is empty unless the text starts as XML does. */
lo_text lo_xml_root(lo_text text);
/* Whether this is XML, and not board text in a forum's tags. */
bool lo_is_xml(lo_text text);
/* Fills a zeroed tree. Release it even after a failure. */
lightsout_status lo_scan_xml(lo_text text, lo_tree *tree, lightsout_error *error);

#endif
