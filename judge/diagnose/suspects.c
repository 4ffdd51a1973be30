#include "judge/diagnose/suspects.h"

#include <stdlib.h>
#include <string.h>

/* Many faults end in "impossible" on most inputs, so that word alone convicts none. */
enum { FEWEST_RUNS = 12, FEWEST_WRONG = 4, AMPLE_WRONG = 8, FEWEST_ANSWERS = 3 };

static uint64_t most_presses(const judge_case *item) {
    return judge_cells(item->size) * (judge_states(item->problem) - 1);
}

static bool has_answer(const judge_case *predicted) {
    return !judge_counts_as_impossible(predicted) &&
           (predicted->answer.value <= most_presses(predicted) ||
            predicted->problem->moves != JUDGE_PLUS);
}

static bool is_proven(const judge_suspect *suspect, size_t wrong) {
    return suspect->foretold >= FEWEST_RUNS && suspect->foretold_wrong >= wrong &&
           suspect->foretold_answers >= FEWEST_ANSWERS;
}

static const char *last_word(const judge_text *text) {
    const char *start = judge_text_string(text);
    const char *at = start + strlen(start);
    for (bool in_word = false; at > start && !(in_word && at[-1] <= ' '); at--) {
        in_word |= at[-1] > ' ';
    }
    return at;
}

/* An "infinity" may depend on the size, but on nothing else. */
static bool prints_own_value(const judge_trial *failure, const judge_trial *trial) {
    const char *first = last_word(&failure->output);
    const char *second = last_word(&trial->output);
    return trial->verdict == JUDGE_WA && *second &&
           (judge_input_cells(&failure->input) != judge_input_cells(&trial->input) ||
            judge_same_words(first, strlen(first), second, strlen(second)));
}

/* Where the variant finds no answer, or an absurd one, a program may print its "infinity". */
static bool both_give_up(const judge_case *predicted, const judge_trial *trial) {
    const judge_problem *problem = predicted->problem;
    const char *word = last_word(&trial->output);
    char *end = NULL;
    uint64_t number = strtoull(word, &end, 10);
    return problem->question == JUDGE_FEWEST_PRESSES && *word && !has_answer(predicted) &&
           (judge_prints_presses(problem) ? !problem->impossible
                                          : end == word || number > most_presses(predicted));
}

static bool came_true(const judge_suspects *suspects, const judge_prediction *prediction,
                      const judge_trial *trial) {
    if (prediction->own_value || !prediction->is_wrong) {
        return prediction->own_value ? prints_own_value(suspects->failure, trial)
                                     : trial->verdict == JUDGE_AC;
    }
    return trial->verdict == JUDGE_WA &&
           (both_give_up(prediction->solved.cases, trial) ||
            judge_output_check(&prediction->solved, judge_text_string(&trial->output),
                               trial->output.size, NULL) == JUDGE_RIGHT);
}

void judge_suspects_hear(judge_suspects *suspects, const judge_trial *trial) {
    bool is_new = judge_seen_add(&suspects->heard, &trial->text);
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        judge_suspect suspect = suspects->left[i];
        judge_prediction prediction;
        bool known =
            judge_predict(suspects->engine, &suspect.variant, &trial->input.cases[0], &prediction);
        if (!known || came_true(suspects, &prediction, trial)) {
            suspect.foretold += known && is_new;
            suspect.foretold_wrong += known && is_new && prediction.is_wrong;
            suspect.foretold_answers += known && is_new && has_answer(prediction.solved.cases);
            suspects->left[kept++] = suspect;
        }
        judge_prediction_free(&prediction);
    }
    suspects->count = kept;
}

void judge_suspects_open(judge_suspects *suspects, const judge_engine *engine,
                         const judge_trial *failure) {
    *suspects = (judge_suspects){.engine = engine, .failure = failure};
    judge_variant *variants = judge_variants_of(failure->input.cases[0].problem, &suspects->count);
    suspects->left = judge_zeroed(suspects->count, sizeof *suspects->left);
    for (size_t i = 0; i < suspects->count; i++) {
        suspects->left[i].variant = variants[i];
    }
    free(variants);
    judge_suspects_hear(suspects, failure);
}

void judge_suspects_close(judge_suspects *suspects) {
    free(suspects->left);
    judge_seen_free(&suspects->heard);
}

bool judge_suspects_would_learn(const judge_suspects *suspects, const judge_case *item) {
    const judge_suspect *chief = suspects->left;
    judge_prediction first = {0};
    bool known =
        suspects->count > 0 && judge_predict(suspects->engine, &chief->variant, item, &first);
    bool telling =
        known &&
        (chief->foretold < FEWEST_RUNS || (first.is_wrong && chief->foretold_wrong < AMPLE_WRONG) ||
         (has_answer(first.solved.cases) && chief->foretold_answers < FEWEST_ANSWERS));
    for (size_t i = 1; known && !telling && i < suspects->count; i++) {
        const judge_variant *rival = &suspects->left[i].variant;
        judge_prediction other = {0};
        telling = rival->mistake != chief->variant.mistake &&
                  judge_predict(suspects->engine, rival, item, &other) &&
                  !judge_predictions_agree(&first, &other);
        judge_prediction_free(&other);
    }
    judge_prediction_free(&first);
    return telling;
}

bool judge_suspects_are_settled(const judge_suspects *suspects) {
    const judge_suspect *chief = suspects->left;
    for (size_t i = 0; i < suspects->count; i++) {
        if (suspects->left[i].variant.mistake != chief->variant.mistake ||
            !is_proven(chief, AMPLE_WRONG)) {
            return false;
        }
    }
    return true;
}

judge_mistakes judge_suspects_verdict(const judge_suspects *suspects) {
    for (size_t i = 0; i < suspects->count; i++) {
        const judge_suspect *suspect = &suspects->left[i];
        if (is_proven(suspect, FEWEST_WRONG)) {
            return judge_mistake_if(true, suspect->variant.mistake);
        }
    }
    return 0;
}
