#include "judge/diagnose/evidence.h"

#include <stdlib.h>
#include <string.h>

static bool solves(const judge_engine *engine, const judge_case *item, const uint32_t *presses) {
    size_t buttons = item->answer.buttons;
    uint8_t *counts = judge_zeroed(buttons, 1);
    for (size_t i = 0; i < buttons; i++) {
        counts[i] = (uint8_t)(presses[i] % judge_states(item->problem));
    }
    lightsout_puzzle *puzzle = NULL;
    size_t wrong = 1;
    if (judge_case_puzzle(item, &puzzle, engine->error) == LIGHTSOUT_OK) {
        lightsout_check_solution(puzzle, counts, buttons, &wrong, engine->error);
    }
    lightsout_puzzle_free(puzzle);
    free(counts);
    return wrong == 0;
}

static judge_mistake replay(const judge_engine *engine, const judge_case *item,
                            const uint32_t *presses) {
    uint64_t total = 0;
    for (size_t i = 0; i < item->answer.buttons; i++) {
        total += presses[i];
    }
    if (!item->answer.possible) {
        return JUDGE_SAYS_POSSIBLE;
    }
    if (!solves(engine, item, presses)) {
        return JUDGE_DOES_NOT_SOLVE;
    }
    if (total > item->answer.value) {
        return JUDGE_NOT_FEWEST;
    }
    size_t bytes = item->answer.buttons * sizeof(uint32_t);
    return memcmp(presses, item->answer.presses, bytes) == 0 ? JUDGE_BAD_FORM : JUDGE_WRONG_TIE;
}

static judge_mistakes press_symptoms(const judge_engine *engine, const judge_case *item,
                                     const judge_text *output) {
    uint32_t *presses = judge_zeroed(item->answer.buttons, sizeof(uint32_t));
    bool read = judge_output_presses(item, judge_text_string(output), output->size, presses);
    judge_mistake mistake = read ? replay(engine, item, presses) : JUDGE_BAD_FORM;
    free(presses);
    return judge_mistake_if(true, mistake);
}

judge_mistakes judge_symptoms(const judge_engine *engine, const judge_trial *failure) {
    const judge_case *item = &failure->input.cases[0];
    const char *output = judge_text_string(&failure->output);
    size_t size = failure->output.size;
    bool impossible = judge_counts_as_impossible(item);
    uint64_t number = 0;
    if (judge_same_words(output, size, "", 0)) {
        return judge_mistake_if(true, JUDGE_NO_OUTPUT);
    }
    if (judge_output_says_impossible(item, output, size)) {
        return judge_mistake_if(item->problem->moves != JUDGE_COLUMNS,
                                impossible ? JUDGE_BAD_FORM : JUDGE_SAYS_IMPOSSIBLE);
    }
    if (judge_prints_presses(item->problem)) {
        return press_symptoms(engine, item, &failure->output);
    }
    if (!judge_output_number(item, output, size, &number)) {
        return judge_mistake_if(true, JUDGE_BAD_FORM);
    }
    return judge_mistake_if(!item->answer.possible, JUDGE_SAYS_POSSIBLE) |
           judge_mistake_if(!impossible && number == item->answer.value, JUDGE_BAD_FORM);
}
