/* A result from JSON. Keys that a later release adds are passed over. */
#include "format/json/document.h"
#include "model/result.h"

#include <string.h>

static lightsout_status read_outcome(const lo_document *document, lightsout_outcome *outcome) {
    bool witness = lo_json_member(document, "witness") != NULL;
    if (witness == (lo_json_member(document, "solution") != NULL)) {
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

static lightsout_status read_list(const lo_document *document, const char *key, unsigned states,
                                  lo_vector *values) {
    lo_node list = lo_json_member(document, key);
    if (!lo_node_is(list, LIGHTSOUT_TOKEN_LIST)) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "\"%s\" must be a list of numbers", key);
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

lightsout_status lo_json_result(const lo_document *document, unsigned states,
                                lightsout_result *result, uint64_t *rows, uint64_t *cols) {
    LO_TRY(read_outcome(document, &result->outcome));
    LO_TRY(result->outcome == LIGHTSOUT_IMPOSSIBLE
               ? read_list(document, "witness", states, &result->witness)
               : read_list(document, "solution", states, &result->solution));
    LO_TRY(lo_json_number(document, "rows", 1, INT32_MAX, rows));
    LO_TRY(lo_json_number(document, "cols", 1, INT32_MAX, cols));
    *rows = *cols ? *rows : 0;
    LO_TRY(lo_json_number(document, "presses", 0, INT64_MAX, &result->presses));
    LO_TRY(lo_json_number(document, "cost", 0, INT64_MAX, &result->cost));
    LO_TRY(lo_json_number(document, "lower_bound", 0, INT64_MAX, &result->lower_bound));
    uint64_t wrong = result->wrong;
    LO_TRY(lo_json_number(document, "wrong", 0, SIZE_MAX / 2, &wrong));
    result->wrong = (size_t)wrong;
    return LIGHTSOUT_OK;
}
