/* The formats that are brackets or tags: JSON, source code and XML. */
#ifndef LO_FORMAT_READER_INPUTS_PACKS_H
#define LO_FORMAT_READER_INPUTS_PACKS_H

#include "format/reader/formats.h"

lo_recognise_fn lo_holds_source, lo_holds_xml;
lo_next_fn lo_next_json, lo_next_source, lo_next_xml;

#endif
