/* How long the quarters method would take, if scores were spread normally. */
#include "search/listing/walsh.h"
#include "search/quarters/list.h"
#include "search/quarters/quarters.h"

#include <math.h>

enum { SMALL_NULLITY = 22 };

static const double SET_UP = 2e-3;
static const double A_LEADER = 2e-6; /* to list it, and the deeper entries that come with it */
static const double A_PAIR = 1e-10;
static const double WORTH_A_LOOK_FOR_SYMMETRY = 0.1;

/* The best score is so high that, where the four variances are equal, one choice in 2^(d/4) reaches
 * a quarter of it. */
static double leader_count(const lo_classes *classes, size_t index) {
    const lo_class *quarter = &classes->of[index];
    double rarity = (double)classes->nullity / 4 * classes->mean_variance / (quarter->variance + 1);
    return rarity < quarter->rank ? lo_power_of_two((int)quarter->rank - (int)(rarity + 0.5)) : 1;
}

static double seconds_for(const lo_classes *classes) {
    double seconds = SET_UP;
    for (size_t i = 0; i < LO_CLASSES; i++) {
        const lo_class *quarter = &classes->of[i];
        double leaders = leader_count(classes, i);
        seconds += lo_scan_seconds(quarter->rank, quarter->length, quarter->total_cost);
        /* Leaders that do not fit a list each need their fibre. */
        seconds += leaders * (leaders <= LO_MAX_ENTRIES
                                  ? A_LEADER
                                  : lo_scan_seconds((unsigned)classes->nullity - quarter->rank,
                                                    classes->part->length, classes->total_cost));
        for (size_t j = 0; j < i; j++) {
            seconds += A_PAIR * leaders * leader_count(classes, j) *
                       lo_power_of_two((int)lo_classes_freedom(classes, i, j));
        }
    }
    return seconds;
}

static size_t symmetry_order(const lo_classes *classes) {
    lo_symmetry symmetry = {0};
    size_t order = lo_symmetry_find(&symmetry, classes) == LIGHTSOUT_OK ? symmetry.count + 1 : 1;
    lo_symmetry_release(&symmetry);
    return order;
}

double lo_quarters_estimate(const lo_part *part) {
    if (!lo_classes_possible(part)) {
        return HUGE_VAL;
    }
    /* Measuring the ranks would take about as long as the plain transform does. */
    if (part->kernel.count < SMALL_NULLITY) {
        return SET_UP + lo_walsh_estimate(part);
    }
    lo_classes *classes = NULL;
    if (lo_classes_new(part, &classes) != LIGHTSOUT_OK || !classes) {
        return HUGE_VAL;
    }
    double seconds = seconds_for(classes);
    if (seconds > WORTH_A_LOOK_FOR_SYMMETRY) {
        seconds /= (double)symmetry_order(classes);
    }
    lo_classes_free(classes);
    return seconds;
}
