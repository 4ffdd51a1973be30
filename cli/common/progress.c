#include "cli/common/progress.h"

#include "i18n/translate.h"
#include "io/system/system.h"

#include <stdio.h>

enum { BAR_WIDTH = 24, QUIET_REPORTS = 3 };

static unsigned reports;

bool cli_show_progress(void *user, double fraction, uint64_t cost, uint64_t lower_bound) {
    (void)user;
    /* Work that ends within a moment should not make the terminal flicker. */
    if (++reports <= QUIET_REPORTS) {
        return true;
    }
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = i + 1 <= fraction * BAR_WIDTH ? '#' : '.';
    }
    char standing[128] = "";
    if (cost != UINT64_MAX) {
        snprintf(standing, sizeof standing, _("best %llu, at least %llu"), (unsigned long long)cost,
                 (unsigned long long)lower_bound);
    }
    fflush(stdout);
    fprintf(stderr, "\r[%s] %3d%%  %s\033[K", bar, (int)(fraction * 100), standing);
    fflush(stderr);
    return true;
}

void cli_progress_clear(void) {
    if (reports > QUIET_REPORTS) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    reports = 0;
}

bool cli_can_show_progress(void) {
    return io_os_is_terminal(stderr);
}
