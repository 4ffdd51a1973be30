/* What the scratch folder needs of a port. */
#ifndef JUDGE_SYSTEM_SCRATCH_H
#define JUDGE_SYSTEM_SCRATCH_H

#include <stdbool.h>

/* As mkdtemp: fills in the six Xs that end `path`. A failure sets errno. */
bool judge_make_private_folder(char *path);
/* Follows no links. */
void judge_remove_tree(const char *path);

#endif
