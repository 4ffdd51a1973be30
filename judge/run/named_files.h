/* The files NAME.in and NAME.out, which some sites use in place of the standard streams. A program
 * may use either. For any other problem these calls do nothing. */
#ifndef JUDGE_RUN_NAMED_FILES_H
#define JUDGE_RUN_NAMED_FILES_H

#include "judge/run/program.h"

typedef struct {
    char *input, *output; /* or NULL */
} judge_named_files;

/* A command runs in the user's folder, so this fails if files of those names are there. */
lightsout_status judge_named_files_claim(judge_named_files *files, const judge_program *program,
                                         lightsout_error *error);
void judge_named_files_release(judge_named_files *files);
lightsout_status judge_named_files_write(const judge_named_files *files, const judge_text *input,
                                         lightsout_error *error);
/* False if the last run made no such file. */
bool judge_named_files_read(const judge_named_files *files, judge_text *output);

#endif
