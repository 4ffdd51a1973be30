/* What stands before a value in source code: the name that it is given, and its type or call. */
#ifndef LO_FORMAT_SYNTAX_HEADS_H
#define LO_FORMAT_SYNTAX_HEADS_H

#include "format/syntax/lexer.h"

typedef struct {
    lo_text name;
    uint64_t rows; /* from a declaration such as `int b[3][4]`; else 0 */
    uint64_t cols;
} lo_assignment;

/* Each looks from the lexer's token, and leaves the lexer alone where it gives false. */

/* Takes `NAME =` with any type round the name, `KEY:`, `KEY ->` and the like, up to the value. */
bool lo_take_assignment(lo_lexer *lexer, lo_assignment *assignment);
/* Takes `np.array`, `new int[][]`, `vec!` and the like, up to the bracket that they lead to.
 * `callee` gets the last word. */
bool lo_take_callee(lo_lexer *lexer, lo_text *callee);

/* Whether a line that is not indented changes the variable at its start, as `b += ...`,
 * `b[0][1] ^= 1` and `b.append(...)` do. An indented one may be in a function that plays. */
bool lo_starts_update(const lo_lexer *lexer);

#endif
