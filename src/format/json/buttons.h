/* The buttons of a JSON puzzle: their wiring, their costs, and how they may be pressed. */
#ifndef LO_FORMAT_JSON_BUTTONS_H
#define LO_FORMAT_JSON_BUTTONS_H

#include "format/json/document.h"

/* The lights have their states and their names by now. */
lightsout_status lo_json_buttons(const lo_document *document, lightsout_puzzle *puzzle);

#endif
