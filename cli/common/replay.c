#include "cli/common/replay.h"

#include "io/failure.h"
#include "io/map.h"

#include <stdlib.h>

static const uint64_t NO_CLAIM = UINT64_MAX;

static bool claim_holds(const char *key, uint64_t claimed, uint64_t found, lightsout_error *error) {
    if (claimed != NO_CLAIM && claimed != found) {
        io_describe(error, 0, 0, "the result gives \"%s\" as %llu, but the replay finds %llu", key,
                    (unsigned long long)claimed, (unsigned long long)found);
        return false;
    }
    return true;
}

static bool claims_hold(const lightsout_result *answer, const cli_verdict *found,
                        lightsout_error *error) {
    size_t wrong = lightsout_result_wrong(answer);
    uint64_t bound = lightsout_result_lower_bound(answer);
    if (!claim_holds("wrong", wrong == SIZE_MAX ? NO_CLAIM : wrong, found->wrong, error) ||
        !claim_holds("presses", lightsout_result_presses(answer), found->presses, error) ||
        !claim_holds("cost", lightsout_result_cost(answer), found->cost, error)) {
        return false;
    }
    if (bound != NO_CLAIM && bound > found->cost) {
        io_describe(error, 0, 0, "the result's lower bound is above the cost of its own solution");
        return false;
    }
    return true;
}

static size_t length_of(const lightsout_result *answer, lightsout_list list) {
    int64_t chunk[IO_MAP_CHUNK];
    size_t length = 0;
    for (size_t got = 1; got > 0; length += got) {
        got = lightsout_result_list(answer, list, length, IO_MAP_CHUNK, chunk);
    }
    return length;
}

/* NULL when out of memory. */
static int64_t *copy_list(const lightsout_result *answer, lightsout_list list, size_t length) {
    int64_t *values = calloc(length + 1, sizeof *values);
    if (values) {
        lightsout_result_list(answer, list, 0, length, values);
    }
    return values;
}

/* A plain puzzle can be huge, so its answer is checked as bytes. */
static lightsout_status check_bytes(const io_map *map, bool *valid, size_t *wrong,
                                    lightsout_error *error) {
    size_t length = map->rows * map->cols;
    uint8_t *values = malloc(length + 1);
    if (!values) {
        return io_out_of_memory(error);
    }
    io_map_read(map, 0, length, values);
    lightsout_status status =
        map->witness ? lightsout_check_witness(map->puzzle, values, length, valid, error)
                     : lightsout_check_solution(map->puzzle, values, length, wrong, error);
    free(values);
    return status;
}

static lightsout_status check_list(const io_map *map, bool *valid, size_t *wrong,
                                   lightsout_error *error) {
    lightsout_list list = map->witness               ? LIGHTSOUT_WEIGHTS
                          : io_has_rule(map->puzzle) ? LIGHTSOUT_ORDER
                                                     : LIGHTSOUT_COUNTS;
    size_t length = length_of(map->result, list);
    int64_t *values = copy_list(map->result, list, length);
    if (!values) {
        return io_out_of_memory(error);
    }
    lightsout_status status =
        map->witness ? lightsout_check_weights(map->puzzle, values, length,
                                               lightsout_result_modulus(map->result), valid, error)
                     : lightsout_check_presses(map->puzzle, list, values, length, wrong, error);
    free(values);
    return status;
}

/* By the size of each count. */
static lightsout_status add_up(const io_map *map, cli_verdict *verdict, lightsout_error *error) {
    int64_t counts[IO_MAP_CHUNK];
    for (size_t first = 0, got = 0; (got = io_map_list(map, first, IO_MAP_CHUNK, counts)) > 0;
         first += got) {
        for (size_t i = 0; i < got; i++) {
            uint64_t size = counts[i] < 0 ? -(uint64_t)counts[i] : (uint64_t)counts[i];
            uint64_t cost = lightsout_puzzle_cost(map->puzzle, first + i);
            if (__builtin_mul_overflow(cost, size, &cost) || cost > INT64_MAX - verdict->cost) {
                return IO_FAIL(error, LIGHTSOUT_ERROR_LIMIT, "the presses cost more than 2^63");
            }
            verdict->presses += size;
            verdict->cost += cost;
        }
    }
    return LIGHTSOUT_OK;
}

/* Fails with LIGHTSOUT_ERROR_ARGUMENT where the order does not press each button as counted. */
static lightsout_status check_tally(const io_map *map, lightsout_error *error) {
    size_t buttons = lightsout_puzzle_buttons(map->puzzle);
    int64_t *left = copy_list(map->result, LIGHTSOUT_COUNTS, buttons);
    if (!left) {
        return io_out_of_memory(error);
    }
    bool agrees = true;
    int64_t button = 0;
    for (size_t step = 0;
         agrees && lightsout_result_list(map->result, LIGHTSOUT_ORDER, step, 1, &button); step++) {
        agrees = (uint64_t)button < buttons && left[button]-- > 0;
    }
    for (size_t i = 0; agrees && i < buttons; i++) {
        agrees = left[i] == 0;
    }
    free(left);
    return agrees ? LIGHTSOUT_OK
                  : IO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                            "\"solution\" does not count the presses in \"order\"");
}

static lightsout_status check(const io_map *map, bool *valid, size_t *wrong,
                              lightsout_error *error) {
    uint8_t first = 0;
    bool bytes = !io_is_mechanism(map->puzzle) && io_map_read(map, 0, 1, &first) > 0;
    return (bytes ? check_bytes : check_list)(map, valid, wrong, error);
}

static lightsout_status judge_presses(const io_map *map, cli_verdict *verdict,
                                      lightsout_error *error) {
    cli_verdict replayed = {.replayed = true};
    IO_CHECK(add_up(map, &replayed, error));
    bool ordered = length_of(map->result, LIGHTSOUT_ORDER) > 0;
    if (io_has_rule(map->puzzle) && !ordered && replayed.presses > 0) {
        return IO_FAIL_AT(error, 0, 0,
                          "under a rule of order, the answer must be JSON with an \"order\"");
    }
    size_t wrong = 0;
    lightsout_status status = check(map, NULL, &wrong, error);
    status = status == LIGHTSOUT_OK && ordered ? check_tally(map, error) : status;
    /* The length fits, so what is refused is a press that the puzzle does not allow. */
    if (status == LIGHTSOUT_ERROR_ARGUMENT) {
        verdict->reason = lightsout_error_message(error);
        return LIGHTSOUT_OK;
    }
    IO_CHECK(status);
    *verdict = replayed;
    verdict->wrong = wrong;
    if (wrong == 0 || lightsout_result_wrong(map->result) != SIZE_MAX) {
        verdict->valid = claims_hold(map->result, verdict, error);
        verdict->reason = verdict->valid ? NULL : lightsout_error_message(error);
    }
    return LIGHTSOUT_OK;
}

lightsout_status cli_judge_answer(const lightsout_puzzle *puzzle, const lightsout_result *answer,
                                  cli_verdict *verdict, lightsout_error *error) {
    io_map map = io_map_of(puzzle, answer);
    *verdict = (cli_verdict){.witness = map.witness, .searched = io_is_proof_by_search(answer)};
    if (verdict->searched) {
        verdict->reason = _("a proof by search cannot be replayed; solve the puzzle again to "
                            "repeat it");
        return LIGHTSOUT_OK;
    }
    if (!map.witness) {
        return judge_presses(&map, verdict, error);
    }
    IO_CHECK(check(&map, &verdict->valid, NULL, error));
    verdict->reason = verdict->valid ? NULL : lightsout_error_message(error);
    return LIGHTSOUT_OK;
}

lightsout_status cli_judge_fewest(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                  const lightsout_result *answer, cli_verdict *verdict,
                                  lightsout_error *error) {
    if (!verdict->valid || verdict->witness) {
        return LIGHTSOUT_OK;
    }
    verdict->fewest = CLI_FEWEST_BEYOND;
    if (verdict->wrong > 0) {
        verdict->reason = _("this check is for solutions, and not for a nearest board");
        return LIGHTSOUT_OK;
    }
    lightsout_list list = io_has_rule(puzzle) ? LIGHTSOUT_ORDER : LIGHTSOUT_COUNTS;
    size_t length = length_of(answer, list);
    int64_t *values = copy_list(answer, list, length);
    bool fewest = false;
    lightsout_status status =
        values ? lightsout_check_fewest(solver, puzzle, list, values, length, &fewest, error)
               : io_out_of_memory(error);
    free(values);
    verdict->reason = fewest ? NULL : lightsout_error_message(error);
    if (status != LIGHTSOUT_OK) {
        return status == LIGHTSOUT_ERROR_LIMIT || status == LIGHTSOUT_STOPPED ? LIGHTSOUT_OK
                                                                              : status;
    }
    verdict->fewest = fewest ? CLI_FEWEST_PROVEN : CLI_FEWEST_REFUTED;
    /* A result that calls itself the cheapest has then made a false claim. */
    verdict->valid = fewest || (lightsout_result_outcome(answer) != LIGHTSOUT_OPTIMAL &&
                                lightsout_result_lower_bound(answer) != verdict->cost);
    return LIGHTSOUT_OK;
}
