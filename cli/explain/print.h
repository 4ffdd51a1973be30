/* An explanation on standard output. */
#ifndef CLI_EXPLAIN_PRINT_H
#define CLI_EXPLAIN_PRINT_H

#include "lightsout.h"

#include <jansson.h>

/* A lesson that is being printed. */
typedef struct {
    const lightsout_puzzle *puzzle; /* NULL for lamps */
    const char *const *symbols;     /* a contest problem's, one a state; or NULL */
    size_t titles;                  /* printed so far */
    bool keyed;
} cli_lesson;

/* The rows from `first` up to `end`, of those that a drawing has. */
typedef struct {
    size_t first, end;
} cli_row_range;

#define CLI_ALL_ROWS ((cli_row_range){0, SIZE_MAX})

void cli_lesson_title(cli_lesson *lesson, const char *title);
void cli_lesson_prose(const char *text);
/* The first drawings are followed by the key. */
void cli_lesson_drawings(cli_lesson *lesson, const lightsout_step *step, cli_row_range rows);

/* Every step, in full. */
void cli_explain_text(const lightsout_explanation *explanation, cli_lesson lesson);
/* Without what repeats itself, or what a program would not use. */
void cli_explain_briefly(const lightsout_explanation *explanation, cli_lesson lesson);
/* The list of steps, or NULL when out of memory. */
json_t *cli_explain_json(const lightsout_explanation *explanation);

/* 0 where the step has no number of that name. */
uint64_t cli_step_number(const lightsout_step *step, const char *name);

#endif
