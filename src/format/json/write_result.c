/* A result as one line of JSON. */
#include "format/json/write.h"
#include "model/result.h"

static void put_methods(lo_output *out, const lightsout_result *result) {
    size_t count = 0;
    for (const char *name = NULL; (name = lightsout_result_method(result, count)); count++) {
        lo_put_json_string(out, count ? "," : ", \"method\": [", name);
    }
    lo_put(out, count ? "]" : "");
}

static void put_wide_list(lo_output *out, const char *before, const lo_wide_list *list) {
    lo_put(out, before);
    lo_put_byte(out, '[');
    for (size_t i = 0; i < list->length; i++) {
        lo_put_signed(out, i ? "," : "", list->values[i]);
    }
    lo_put_byte(out, ']');
}

static void put_either_list(lo_output *out, const char *before, const lo_wide_list *wide,
                            const lo_vector *packed) {
    if (wide->values) {
        put_wide_list(out, before, wide);
    } else {
        lo_put_json_list(out, before, packed->length, packed, NULL);
    }
}

static void put_solution(lo_output *out, const lightsout_result *result) {
    if (result->lists[LIGHTSOUT_ORDER].values) {
        put_wide_list(out, ", \"order\": ", &result->lists[LIGHTSOUT_ORDER]);
    }
    put_either_list(out, ", \"solution\": ", &result->lists[LIGHTSOUT_COUNTS], &result->solution);
}

static void put_witness(lo_output *out, const lightsout_result *result,
                        const lightsout_puzzle *puzzle) {
    if (result->modulus && (!puzzle || lo_is_mixed(puzzle) || result->modulus != puzzle->states)) {
        lo_put_number(out, ", \"modulus\": ", result->modulus);
    }
    put_either_list(out, ", \"witness\": ", &result->lists[LIGHTSOUT_WEIGHTS], &result->witness);
}

lightsout_status lightsout_result_write_json(const lightsout_result *result,
                                             const lightsout_puzzle *puzzle, lightsout_goal goal,
                                             bool with_list, const char *more,
                                             lightsout_write_fn write, void *user,
                                             lightsout_error *error) {
    static const char *const STATUSES[] = {"optimal", "feasible", "impossible", "unknown"};
    bool solved = result->outcome <= LIGHTSOUT_FEASIBLE;
    bool impossible = result->outcome == LIGHTSOUT_IMPOSSIBLE;
    bool searched =
        impossible && puzzle && lo_is_mechanism(puzzle) && !lightsout_result_modulus(result);
    lo_output out;
    lo_begin_output(&out, write, user);
    lo_put_json_start(&out);
    lo_put_json_string(&out, ", \"status\": ", STATUSES[result->outcome]);
    if (puzzle && puzzle->name && lo_is_utf8(puzzle->name)) {
        lo_put_json_string(&out, ", \"name\": ", puzzle->name);
    }
    if (solved) {
        lo_put_number(&out, ", \"presses\": ", result->presses);
        lo_put_number(&out, ", \"cost\": ", result->cost);
        lo_put_number(&out, ", \"lower_bound\": ", result->lower_bound);
    }
    if (solved && goal == LIGHTSOUT_GOAL_NEAREST) {
        lo_put_number(&out, ", \"wrong\": ", result->wrong);
    }
    lo_put(&out, searched ? ", \"proof\": \"search\"" : "");
    if (result->outcome == LIGHTSOUT_OPTIMAL && result->ties_open) {
        lo_put(&out, ", \"ties_settled\": false");
    }
    put_methods(&out, result);
    if (puzzle && puzzle->rows) {
        lo_put_json_size(&out, puzzle);
    }
    if (more) {
        lo_put(&out, ", ");
        lo_put(&out, more);
    }
    if (with_list && solved) {
        put_solution(&out, result);
    } else if (with_list && impossible && !searched) {
        put_witness(&out, result, puzzle);
    }
    lo_put(&out, "}\n");
    return lo_end_output(&out, error);
}
