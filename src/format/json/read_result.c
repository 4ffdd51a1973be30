/* A result from JSON. Keys that a later release adds are passed over. */
#include "format/json/puzzle.h"
#include "model/result.h"

#include <string.h>

static lightsout_status read_outcome(const lo_document *document, lightsout_outcome *outcome) {
    const char *proof = lo_node_text(lo_json_member(document, "proof"));
    bool witness = lo_json_member(document, "witness") || (proof && strcmp(proof, "search") == 0);
    if (witness == (lo_json_member(document, "solution") || lo_json_member(document, "order"))) {
        return LO_FAIL_AT(document->error, 0, 0,
                          "a result to verify has either a \"solution\" or a \"witness\"");
    }
    lo_node status = lo_json_member(document, "status");
    const char *word = lo_node_text(status);
    word = word ? word : "";
    bool optimal = strcmp(word, "optimal") == 0;
    bool agrees =
        witness ? strcmp(word, "impossible") == 0 : optimal || strcmp(word, "feasible") == 0;
    if (status && !agrees) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "status"), 0,
                          "\"status\" must be optimal or feasible with a solution, and "
                          "impossible with a witness");
    }
    *outcome = witness ? LIGHTSOUT_IMPOSSIBLE : optimal ? LIGHTSOUT_OPTIMAL : LIGHTSOUT_FEASIBLE;
    return LIGHTSOUT_OK;
}

static lightsout_status no_list(const lo_document *document, const char *key) {
    return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                      "\"%s\" must be a list of numbers", key);
}

static lightsout_status read_list(const lo_document *document, const char *key, unsigned states,
                                  lo_vector *values) {
    lo_node list = lo_json_member(document, key);
    if (!lo_node_is(list, LIGHTSOUT_TOKEN_LIST)) {
        return no_list(document, key);
    }
    if (!lo_vector_init(values, lo_node_length(list), states)) {
        return lo_out_of_memory(document->error);
    }
    size_t index = 0;
    for (lo_node item = lo_node_first(list); item; item = lo_node_next(list, item), index++) {
        uint64_t value = 0;
        if (!lo_node_whole(item, 0, states - 1, &value)) {
            return lo_json_bad_item(document, key, index, 0, states - 1);
        }
        lo_vector_set(values, index, (unsigned)value);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_wide_list(const lo_document *document, const char *key,
                                       lightsout_list kind, lightsout_result *result) {
    lo_node list = lo_json_member(document, key);
    if (!list) {
        return LIGHTSOUT_OK;
    }
    int64_t *values = lo_result_new_list(result, kind, lo_node_length(list));
    if (!values) {
        return lo_out_of_memory(document->error);
    }
    bool valid = lo_node_is(list, LIGHTSOUT_TOKEN_LIST);
    for (lo_node item = lo_node_first(list); valid && item; item = lo_node_next(list, item)) {
        valid = lo_node_signed(item, values++);
    }
    return valid ? LIGHTSOUT_OK : no_list(document, key);
}

/* An order alone gives the counts too. */
static lightsout_status read_order(const lo_document *document, size_t buttons,
                                   lightsout_result *result) {
    LO_TRY(read_wide_list(document, "order", LIGHTSOUT_ORDER, result));
    const lo_wide_list *order = &result->lists[LIGHTSOUT_ORDER];
    bool stated = lo_json_member(document, "solution") != NULL;
    int64_t *counts = stated ? NULL : lo_result_new_list(result, LIGHTSOUT_COUNTS, buttons);
    if (!stated && !counts) {
        return lo_out_of_memory(document->error);
    }
    for (size_t i = 0; i < order->length; i++) {
        if ((uint64_t)order->values[i] >= buttons) {
            return lo_json_bad_item(document, "order", i, 0, (unsigned)buttons - 1);
        }
        if (counts) {
            counts[order->values[i]]++;
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_claim(const lo_document *document, const lightsout_puzzle *puzzle,
                                   lightsout_result *result) {
    bool wide = lo_is_mechanism(puzzle);
    if (result->outcome != LIGHTSOUT_IMPOSSIBLE) {
        LO_TRY(wide ? read_wide_list(document, "solution", LIGHTSOUT_COUNTS, result)
                    : read_list(document, "solution", puzzle->states, &result->solution));
        return wide ? read_order(document, puzzle->buttons, result) : LIGHTSOUT_OK;
    }
    if (wide && !lo_json_member(document, "witness")) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(lo_json_number(document, "modulus", 2, INT64_MAX, &result->modulus));
    if (lo_is_mixed(puzzle) && !result->modulus) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "witness"), 0,
                          "with mixed states, a \"witness\" needs its \"modulus\"");
    }
    return lo_is_mixed(puzzle) || (result->modulus && result->modulus != puzzle->states)
               ? read_wide_list(document, "witness", LIGHTSOUT_WEIGHTS, result)
               : read_list(document, "witness", puzzle->states, &result->witness);
}

lightsout_status lo_json_result(const lo_document *document, const lightsout_puzzle *puzzle,
                                lightsout_result *result, uint64_t *rows, uint64_t *cols) {
    uint64_t layers = 1;
    LO_TRY(read_outcome(document, &result->outcome));
    LO_TRY(read_claim(document, puzzle, result));
    LO_TRY(lo_json_number(document, "layers", 1, INT32_MAX, &layers));
    LO_TRY(lo_json_number(document, "rows", 1, INT32_MAX, rows));
    LO_TRY(lo_json_number(document, "cols", 1, INT32_MAX, cols));
    *rows = *cols ? *rows * layers : 0;
    LO_TRY(lo_json_number(document, "presses", 0, INT64_MAX, &result->presses));
    LO_TRY(lo_json_number(document, "cost", 0, INT64_MAX, &result->cost));
    LO_TRY(lo_json_number(document, "lower_bound", 0, INT64_MAX, &result->lower_bound));
    uint64_t wrong = result->wrong;
    LO_TRY(lo_json_number(document, "wrong", 0, SIZE_MAX / 2, &wrong));
    result->wrong = (size_t)wrong;
    return LIGHTSOUT_OK;
}
