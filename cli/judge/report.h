/* The outcome of `judge test`, for people or as JSON. */
#ifndef CLI_JUDGE_REPORT_H
#define CLI_JUDGE_REPORT_H

#include "cli/judge/judge.h"
#include "judge/hunt/hunt.h"

/* `saved` is the file that holds the failing input, or NULL. */
void cli_judge_print_report(const judge_request *request, const judge_report *report,
                            const char *saved);
json_t *cli_judge_report_json(const judge_request *request, const judge_report *report,
                              const char *saved);

static inline const char *cli_judge_verdict(judge_verdict verdict) {
    static const char *const codes[] = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
    return codes[verdict];
}

#endif
