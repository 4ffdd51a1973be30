/* Diagnoses in words. */
#include "i18n/translate.h"
#include "judge/diagnose/diagnose.h"

#include <string.h>

static const struct {
    const char *name;
    const char *sentence;
} wording[JUDGE_MISTAKES] = {
    [JUDGE_NO_OUTPUT] = {"no-output", N_("It prints nothing. The input comes on standard input, "
                                         "and the answer goes to standard output.")},
    [JUDGE_BAD_FORM] = {"bad-form", N_("The output is not in the form that the problem asks for.")},
    [JUDGE_SAYS_IMPOSSIBLE] = {"says-impossible", N_("It says impossible though solvable.")},
    [JUDGE_SAYS_POSSIBLE] =
        {"says-possible",
         N_("It gives an answer though there is no solution. Does it check the last lights?")},
    [JUDGE_DOES_NOT_SOLVE] = {"does-not-solve",
                              N_("The presses that it prints do not solve the puzzle.")},
    [JUDGE_WRONG_TIE] = {"wrong-tie", N_("It prints a shortest solution, but not the one that "
                                         "comes first when read row by row.")},
    [JUDGE_NOT_FEWEST] = {"not-fewest",
                          N_("Its answer is valid but not the fewest. This puzzle has several "
                             "solutions: compare them all, and do not stop at one that works.")},
    [JUDGE_FIRST_ROW] =
        {"first-row", N_("The answers are those of a first row never tried: it presses nothing in "
                         "the first row (on a line, the first switch). Try every choice there.")},
    [JUDGE_PARITY] = {"parity", N_("The answers are those of the parity of K ignored. A row with z "
                                   "lamps off can be lit only if z <= K and K - z is even.")},
    [JUDGE_WRONG_WAY] = {"wrong-way", N_("It turns the clocks the wrong way. A press adds a "
                                         "quarter turn, so a clock at 1 needs 3 more.")},
    [JUDGE_REVERSED_EDGES] = {"reversed-edges",
                              N_("It reverses the one-way edges. The pair I J means that switch I "
                                 "flips J, so it belongs in row J, column I.")},
    [JUDGE_SMALL_INFINITY] = {"small-infinity",
                              N_("It passed the inputs of this size that need fewer presses, so "
                                 "its \"infinity\" may be too small.")},
    [JUDGE_NARROW_INTEGER] = {"narrow-integer",
                              N_("It passed the smaller inputs and fails near 32 or 64 bits, so a "
                                 "row may be packed into too small an integer.")},
    [JUDGE_FREE_VARIABLES] =
        {"free-variables",
         N_("It failed only where some presses cancel out, so it may mishandle free variables.")},
    [JUDGE_CARRY_OVER] = {"carry-over", N_("Each of these cases passes alone, so something carries "
                                           "over from one case to the next.")},
    [JUDGE_TOO_SLOW] = {"too-slow",
                        N_("It is too slow at the largest size, though it finishes easier inputs. "
                           "Look for an exponential or quadratic search.")},
    [JUDGE_NEVER_ENDS] = {"never-ends", N_("It finished no input, not even of the smallest size: "
                                           "it is far too slow, or loops for ever.")},
    [JUDGE_WAITS] =
        {"waits",
         N_("It stopped computing and did not end: it is asleep, or waiting for something.")},
};

const char *judge_mistake_name(judge_mistake mistake) {
    return wording[mistake].name;
}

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
    for (size_t i = 0; i < JUDGE_MISTAKES; i++) {
        if (mistakes >> i & 1) {
            judge_text_print(text, "%s%s", text->size > 0 ? "\n" : "", _(wording[i].sentence));
        }
    }
}
