/* The files under lessons/, which the build compiles in. lessons/README.md gives their form. */
#ifndef CLI_EXPLAIN_MATERIAL_H
#define CLI_EXPLAIN_MATERIAL_H

typedef struct {
    const char *name; /* such as "programs/boj-2138.py" */
    const char *text;
} cli_lesson_file;

/* Ends with {0}. */
extern const cli_lesson_file cli_lesson_files[];

/* The source of a problem's program, or NULL. */
const char *cli_lesson_program(const char *problem, const char *extension);
/* These print in the chosen language. */
void cli_print_lesson_program(const char *source);
void cli_print_lesson_ending(const char *problem);

#endif
