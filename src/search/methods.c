#include "search/methods.h"

#include "base/memory.h"
#include "search/branch/branch.h"
#include "search/checks/ball.h"
#include "search/checks/guess.h"
#include "search/checks/parities.h"
#include "search/decoding/improve.h"
#include "search/decoding/infosets.h"
#include "search/decoding/syndromes.h"
#include "search/derived/residues.h"
#include "search/derived/symmetric.h"
#include "search/lattice/lattice.h"
#include "search/lines/lines.h"
#include "search/lines/thirds.h"
#include "search/listing/fold.h"
#include "search/listing/fold_plan.h"
#include "search/listing/walk.h"
#include "search/listing/walsh.h"
#include "search/matching/matching.h"
#include "search/narrow/narrow.h"
#include "search/quarters/quarters.h"

#define SURE(method, cost)                                                                         \
    .name = #method, .estimate = lo_##method##_estimate, .search = lo_##method##_search,           \
    .estimate_cost = (cost)
#define ATTEMPT(method) .name = #method, .attempt = lo_##method##_attempt

const lo_method lo_methods[] = {
    {.name = "parities", .shortcut = lo_parities_shortcut},
    {ATTEMPT(guess), .release = lo_free, .on_checks = true},
    {ATTEMPT(ball), .on_checks = true},
    {SURE(walk, 0), .shortcut = lo_walk_shortcut},
    {SURE(walsh, 2e-6)},
    {SURE(fold, 2e-5)},
    {SURE(syndromes, 2e-5)},
    {SURE(lines, 1e-3)},
    {SURE(thirds, 1e-3)},
    {SURE(quarters, 1e-3)},
    {ATTEMPT(lattice)},
    {ATTEMPT(matching), .release = lo_matching_free},
    {ATTEMPT(infosets), .release = lo_infosets_free},
    {ATTEMPT(narrow), .release = lo_narrow_free},
    {ATTEMPT(branch), .release = lo_branch_free},
    {ATTEMPT(residues), .release = lo_residues_free, .only_improves = true},
    {ATTEMPT(symmetric), .release = lo_free, .only_improves = true},
    {ATTEMPT(improve), .only_improves = true},
};

const size_t lo_method_count = sizeof lo_methods / sizeof *lo_methods;
_Static_assert(sizeof lo_methods <= LO_MAX_METHODS * sizeof *lo_methods, "raise LO_MAX_METHODS");
