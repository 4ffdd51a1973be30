/* What the judge needs to know of a source file, from its words outside comments and strings. */
#ifndef JUDGE_RUN_SOURCE_H
#define JUDGE_RUN_SOURCE_H

#include "judge/base/memory.h"

/* Whether it names `function` and is not a whole program, which would read its own input. */
bool judge_source_is_bare(const judge_text *source, bool is_python, const char *function);

/* Adds two lines on the first character that only looks like ASCII, as blogs have them; or nothing.
 */
void judge_source_point_at_odd_character(const judge_text *source, bool is_python,
                                         judge_text *text);

/* Java ties file names to class names. The caller frees both, which are never NULL. */
typedef struct {
    char *public_class; /* the file must be named after it */
    char *main_class;
} judge_java_names;

/* Also blanks out a package line, so that the classes land in the folder that they are run from. */
judge_java_names judge_source_java(judge_text *source);

#endif
