/* A run is a job object: it holds every process that the program starts, and ends them all when it
 * is closed, even by the judge's death. Its own limits are not used, since they would show as
 * crashes. */
#ifndef JUDGE_SYSTEM_WINDOWS_JOB_H
#define JUDGE_SYSTEM_WINDOWS_JOB_H

#include "judge/system/watch.h"

#include <windows.h>

typedef struct {
    HANDLE object, leader; /* both NULL between runs */
} judge_job;

/* A failure sets errno. */
bool judge_job_start(judge_job *job, const judge_command *command, const int streams[3]);
judge_census judge_job_census(const judge_job *job);
/* Waits until nothing is left of it, and completes the run. */
void judge_job_end(judge_job *job, judge_watch *watch);

#endif
