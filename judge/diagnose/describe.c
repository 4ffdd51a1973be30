/* Diagnoses in words. */
#include "i18n/translate.h"
#include "judge/diagnose/diagnose.h"

static void describe_ending(const judge_trial *failure, judge_limits limits, judge_text *text) {
    const judge_run *run = &failure->run;
    if (failure->verdict == JUDGE_MLE) {
        judge_text_print(text, _("It needs more than the %llu MB of memory allowed."),
                         (unsigned long long)limits.megabytes);
    } else if (failure->verdict == JUDGE_OLE) {
        judge_text_print(text, _("It wrote more than %d MB of output, or %d MB to standard error."),
                         JUDGE_MAX_OUTPUT / JUDGE_MEGABYTE, JUDGE_MAX_ERRORS / JUDGE_MEGABYTE);
    } else if (run->ending == JUDGE_OVER_TIME) {
        judge_text_print(text, _("It used more than the %g s of CPU time allowed."),
                         limits.seconds);
    } else if (run->ending == JUDGE_OVER_PROCESSES) {
        judge_text_print(text, _("It started more than %d processes."), JUDGE_MAX_PROCESSES);
    } else if (run->ending == JUDGE_SIGNALLED && run->code < 0) {
        judge_text_print(text, _("It crashed with code 0x%X (%s)."), (unsigned)run->code,
                         judge_signal_name(run->code));
    } else if (run->ending == JUDGE_SIGNALLED) {
        judge_text_print(text, _("It was ended by signal %d (%s)."), run->code,
                         judge_signal_name(run->code));
    } else if (failure->verdict == JUDGE_RE) {
        judge_text_print(text, _("It exited with code %d."), run->code);
    }
}

void judge_describe(const judge_trial *failure, judge_limits limits, judge_mistakes mistakes,
                    judge_text *text) {
    describe_ending(failure, limits, text);
    for (judge_mistake i = 0; i < JUDGE_MISTAKES; i++) {
        if (mistakes >> i & 1) {
            judge_text_print(text, "%s%s", text->size > 0 ? "\n" : "", judge_mistake_sentence(i));
        }
    }
}
