#include "search/listing/fold_plan.h"

#include "base/table.h"
#include "search/span/members.h"
#include "search/span/prices.h"

#include <math.h>

enum { MAX_ENTRIES = 1 << 19 };
static const double ADD_SECONDS = 1.5e-9;
static const double BUTTERFLY_SECONDS = 0.9e-9; /* for one entry, in one pass */
static const double UNIT_SECONDS = 2e-3;
static const double WORTH_A_TRANSFORM = 1e-4;

/* The deepest transforms that stay in the nearest cache. */
static const struct {
    unsigned radix;
    size_t depth;
} TRANSFORMS[] = {{2, 8}, {3, 5}, {LO_MAX_RADIX, 4}};

/* Lengthens the tail while the lanes stay full, until filling a unit's table is a small cost. */
static void choose_tail(lo_fold_plan *plan, const lo_span *kernel, const lo_span *digits,
                        size_t length) {
    double radix = plan->radix;
    double rows = 1;
    double entries = radix;
    double folding = 0;
    plan->seconds = HUGE_VAL;
    for (size_t count = 1; count <= digits->count; count++) {
        size_t head = kernel->count - count;
        double filling = plan->lanes * (double)length * (radix + (double)head / 4 + 4) * 1e-9;
        rows *= kernel->orders[head];
        rows = rows < (double)length ? rows : (double)length;
        entries += rows * radix;
        if (count <= plan->depth) {
            folding = lo_choice_count(kernel, head, kernel->count) * (double)(count + 3) *
                      BUTTERFLY_SECONDS;
            continue;
        }
        folding = kernel->orders[head] * (folding + rows * (count == 1 ? 1 : radix) * ADD_SECONDS);
        double units = lo_choice_count(kernel, 0, head) / plan->lanes + 1;
        if (entries > MAX_ENTRIES || units * (filling + folding) > plan->seconds) {
            break;
        }
        plan->head = lo_span_slice(kernel, 0, head);
        plan->tail = lo_span_slice(kernel, head, kernel->count);
        plan->digits = lo_span_slice(digits, digits->count - count, digits->count);
        plan->seconds = units * (filling + folding);
        if (folding > UNIT_SECONDS && folding > 16 * filling) {
            break;
        }
    }
}

/* Replaces the plan where the transform is quicker. A test's short lists always get it. */
static lightsout_status try_transform(lo_fold_plan *plan, const lo_part *part, unsigned radix,
                                      size_t depth, bool eager, bool only_time) {
    lo_fold_plan other = {.lane_bits = plan->lane_bits, .lanes = plan->lanes, .radix = radix};
    /* Where the radix is the number of states, the torsion is the kernel in another basis. */
    bool skips = only_time && radix == part->offset.states;
    lightsout_status status =
        skips ? LIGHTSOUT_OK
              : lo_torsion_init(&other.torsion, &part->kernel, radix, part->search->control);
    const lo_span *digits = skips ? &part->kernel : &other.torsion.digits;
    if (status == LIGHTSOUT_OK && digits->count > 1) {
        other.depth = lo_min(depth, digits->count - 1);
        choose_tail(&other, skips ? digits : &other.torsion.whole, digits, part->length);
        if (other.seconds < (eager && !plan->depth ? HUGE_VAL : plan->seconds)) {
            lo_fold_plan slower = *plan;
            *plan = other;
            other = slower;
        }
    }
    lo_torsion_release(&other.torsion);
    return status;
}

static lightsout_status make_plan(lo_fold_plan *plan, const lo_part *part, bool only_time) {
    uint64_t dearest = lo_dearest(part);
    *plan = (lo_fold_plan){.radix = part->offset.states, .seconds = HUGE_VAL};
    plan->lane_bits = dearest <= UINT8_MAX    ? 8
                      : dearest <= UINT16_MAX ? 16
                      : dearest <= UINT32_MAX ? 32
                                              : 64;
    plan->lanes = (unsigned)sizeof(lo_lanes) * 8 / plan->lane_bits;
    if (lo_member_count(&part->kernel) > LO_MAX_LISTED) {
        return LIGHTSOUT_OK;
    }
    choose_tail(plan, &part->kernel, &part->kernel, part->length);
    bool eager = part->search->control->settings->tuning.list_limit > 0;
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t i = 0; status == LIGHTSOUT_OK && i < LO_COUNT_OF(TRANSFORMS); i++) {
        if (part->offset.states % TRANSFORMS[i].radix == 0 &&
            (eager || plan->seconds > WORTH_A_TRANSFORM)) {
            status = try_transform(plan, part, TRANSFORMS[i].radix, TRANSFORMS[i].depth, eager,
                                   only_time);
        }
    }
    return status;
}

lightsout_status lo_fold_plan_init(lo_fold_plan *plan, const lo_part *part) {
    return make_plan(plan, part, false);
}

double lo_fold_estimate(const lo_part *part) {
    lo_fold_plan plan;
    double seconds = make_plan(&plan, part, true) == LIGHTSOUT_OK ? plan.seconds : HUGE_VAL;
    lo_torsion_release(&plan.torsion);
    return seconds;
}
