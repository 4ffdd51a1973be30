#include "cli/solve/par.h"

static bool disproves(const cli_summary *summary, uint64_t par) {
    if (summary->outcome == LIGHTSOUT_IMPOSSIBLE) {
        return true;
    }
    return summary->outcome != LIGHTSOUT_UNKNOWN && summary->wrong == 0 &&
           (par > summary->cost || par < summary->lower_bound);
}

void cli_check_par(cli_pars *pars, const cli_summary *summary) {
    int64_t par = lightsout_puzzle_par(summary->puzzle);
    pars->stated += par >= 0;
    if (par < 0 || !disproves(summary, (uint64_t)par)) {
        return;
    }
    pars->wrong++;
    char level[256] = "";
    if (summary->level) {
        snprintf(level, sizeof level, _("level %zu: "), summary->level);
    }
    unsigned long long stated = (unsigned long long)par;
    unsigned long long cost = summary->cost;
    if (summary->outcome == LIGHTSOUT_IMPOSSIBLE) {
        cli_fail(_("%sthe stated par is %llu, but there is no solution"), level, stated);
    } else if (summary->outcome == LIGHTSOUT_OPTIMAL) {
        cli_fail(_("%sthe stated par is %llu, but the proven fewest is %llu"), level, stated, cost);
    } else {
        cli_fail(_("%sthe stated par is %llu, but the fewest is from %llu to %llu"), level, stated,
                 (unsigned long long)summary->lower_bound, cost);
    }
}

int cli_par_exit_code(const cli_pars *pars, const cli_args *args, int code) {
    if (!cli_given(args, "check-par") || code == CLI_FAILED) {
        return code;
    }
    if (pars->stated == 0) {
        cli_fail("%s", _("the input states no par, so --check-par had nothing to check"));
    }
    return pars->wrong > 0 ? CLI_NO : code;
}
