#include "cli/common/verdict.h"

#include <stdio.h>

/* NULL where it was not asked, which leaves the field out. */
static json_t *fewest_json(cli_fewest fewest) {
    return fewest == CLI_FEWEST_UNASKED   ? NULL
           : fewest == CLI_FEWEST_PROVEN  ? json_true()
           : fewest == CLI_FEWEST_REFUTED ? json_false()
                                          : json_null();
}

static json_t *verdict_json(const cli_verdict *verdict) {
    const char *kind = verdict->searched ? "search" : verdict->witness ? "witness" : "solution";
    if (!verdict->replayed) {
        return json_pack("{si sb ss so* ss*}", "format", 1, "valid", verdict->valid, "kind", kind,
                         "fewest", fewest_json(verdict->fewest), "reason", verdict->reason);
    }
    return json_pack("{si sb ss sI sI sI so* ss*}", "format", 1, "valid", verdict->valid, "kind",
                     kind, "presses", (json_int_t)verdict->presses, "cost",
                     (json_int_t)verdict->cost, "wrong", (json_int_t)verdict->wrong, "fewest",
                     fewest_json(verdict->fewest), "reason", verdict->reason);
}

static void print_valid_presses(const cli_verdict *verdict) {
    unsigned long long presses = verdict->presses;
    unsigned long long wrong = verdict->wrong;
    fputs(_("Valid: "), stdout);
    printf(P_("%llu press", "%llu presses", presses), presses);
    if (verdict->cost != presses) {
        printf(_(", at a cost of %llu"), (unsigned long long)verdict->cost);
    }
    if (wrong) {
        printf(P_(", leaving %llu light wrong, as claimed",
                  ", leaving %llu lights wrong, as claimed", wrong),
               wrong);
    }
    if (verdict->fewest == CLI_FEWEST_PROVEN) {
        puts(_("; checked: no solution costs less"));
    } else if (verdict->fewest == CLI_FEWEST_REFUTED) {
        printf(_("; but not the fewest: %s\n"), verdict->reason);
    } else if (verdict->fewest == CLI_FEWEST_BEYOND) {
        printf(_("; could not check that it is the fewest: %s\n"), verdict->reason);
    } else {
        puts(_(" (not checked: that it is the fewest)"));
    }
}

static void print_sentence(const cli_verdict *verdict) {
    unsigned long long wrong = verdict->wrong;
    if (verdict->level) {
        printf(_("Level %zu: "), verdict->level);
    }
    if (verdict->searched) {
        printf(_("Not checked: %s\n"), verdict->reason);
    } else if (verdict->valid && verdict->witness) {
        puts(_("Valid witness: the puzzle is impossible"));
    } else if (verdict->valid) {
        print_valid_presses(verdict);
    } else if (verdict->witness) {
        printf(_("Wrong: this witness proves nothing (%s)\n"), verdict->reason);
    } else if (verdict->reason) {
        printf(_("Wrong: %s\n"), verdict->reason);
    } else {
        printf(P_("Wrong: the presses leave %llu light wrong\n",
                  "Wrong: the presses leave %llu lights wrong\n", wrong),
               wrong);
    }
}

int cli_print_verdict(const cli_args *args, const cli_verdict *verdict) {
    int code = verdict->searched || verdict->fewest == CLI_FEWEST_BEYOND ? CLI_STOPPED
               : verdict->valid && verdict->fewest != CLI_FEWEST_REFUTED ? CLI_ANSWERED
                                                                         : CLI_NO;
    if (cli_given(args, "json")) {
        return cli_print_json(verdict_json(verdict), code);
    }
    print_sentence(verdict);
    return code;
}
