/* What stands beside a board, or further out: its name, par, size and rules. */
#ifndef LO_FORMAT_PACK_FACTS_H
#define LO_FORMAT_PACK_FACTS_H

#include "format/pack/words.h"

typedef enum {
    LO_FACT_NAME,
    LO_FACT_PAR,
    LO_FACT_SIZE,
    LO_FACT_ROWS,
    LO_FACT_COLS,
    LO_FACT_STATES,
    LO_FACT_WRAP,
    LO_FACT_PATTERN,
    LO_FACT_TARGET,
    LO_FACT_LOCKED,
    LO_FACT_RULE,      /* one that is not understood */
    LO_FACT_RIVAL_PAR, /* as likely a par as LO_FACT_PAR, and different */
    LO_FACT_COUNT
} lo_fact;

typedef struct {
    lo_node keys[LO_FACT_COUNT]; /* NULL where nothing is stated */
} lo_facts;

/* Overrides `facts` with what `object` states. `par_key` is the user's choice, or NULL. */
void lo_gather_facts(lo_key_memory *memory, lo_node object, const char *par_key, lo_facts *facts);
/* The value of a fact, or NULL. */
lo_node lo_fact_value(const lo_facts *facts, lo_fact fact);

typedef struct {
    uint64_t rows; /* 0 where not stated */
    uint64_t cols;
    bool unordered; /* a pair, which may have its width first */
} lo_stated_size;

/* For a value of that many cells. A number far above that is in pixels, and is left out. */
lo_stated_size lo_size_of_facts(const lo_facts *facts, size_t cells);

#endif
