#include "cli/judge/report.h"
#include "judge/diagnose/diagnose.h"

enum { MAX_ACTUAL = 1 << 16 };

static json_t *json_words(const char *string) {
    judge_text text = {0};
    judge_text_put(&text, string ? string : "");
    json_t *value = text.size > 0 ? cli_judge_json_text(&text, SIZE_MAX) : json_null();
    judge_text_free(&text);
    return value;
}

static json_t *json_solution(const judge_input *solved) {
    json_t *cases = json_array();
    for (size_t i = 0; i < solved->count; i++) {
        const judge_answer *answer = &solved->cases[i].answer;
        json_t *counts = answer->presses ? json_array() : json_null();
        for (size_t button = 0; answer->presses && button < answer->buttons; button++) {
            json_array_append_new(counts, json_integer(answer->presses[button]));
        }
        json_array_append_new(cases, counts);
    }
    return cases;
}

static json_t *json_mistakes(judge_mistakes mistakes) {
    json_t *names = json_array();
    for (judge_mistake mistake = 0; mistake < JUDGE_MISTAKES; mistake++) {
        if (mistakes >> mistake & 1) {
            json_array_append_new(names, json_string(judge_mistake_name(mistake)));
        }
    }
    return names;
}

static void add_failure(json_t *object, const judge_report *report, const char *saved) {
    const judge_trial *failure = &report->failure;
    bool compiled = report->verdict != JUDGE_CE;
    judge_text expected = {0};
    judge_text diagnosis = {0};
    judge_output_write(&failure->input, &expected);
    judge_describe(failure, report->limits, report->mistakes, &diagnosis);
    const struct {
        const char *key;
        json_t *value;
    } fields[] = {
        {"input", json_words(failure->text.data)},
        {"expected", json_words(expected.data)},
        {"actual", compiled ? cli_judge_json_text(&failure->output, MAX_ACTUAL) : json_null()},
        {"diagnosis", json_words(compiled ? diagnosis.data : report->complaints.data)},
        {"smallest", json_boolean(report->smallest)},
        {"mistakes", json_mistakes(report->mistakes)},
        {"solution", json_solution(&failure->input)},
        {"stderr",
         cli_judge_json_text(compiled ? &failure->errors : &report->complaints, SIZE_MAX)},
        {"stage", json_words(report->stage)},
        {"saved", json_words(saved)},
    };
    for (size_t i = 0; i < JUDGE_COUNT(fields); i++) {
        json_object_set_new(object, fields[i].key, fields[i].value);
    }
    judge_text_free(&expected);
    judge_text_free(&diagnosis);
}

json_t *cli_judge_report_json(const judge_request *request, const judge_report *report,
                              const char *saved) {
    bool undecided = report->interrupted && report->verdict == JUDGE_AC;
    json_t *object = cli_judge_json(request->problem);
    json_t *passed = json_pack("{s:I}", judge_known_stage.name, (json_int_t)report->passed_known);
    for (size_t stage = 0; stage < JUDGE_STAGES; stage++) {
        json_object_set_new(passed, judge_stage_table[stage].name,
                            json_integer((json_int_t)report->passed[stage]));
    }
    json_object_update_new(object, json_pack("{s:s?, s:I}", "verdict",
                                             undecided ? NULL : cli_judge_verdict(report->verdict),
                                             "seed", (json_int_t)request->seed));
    if (report->verdict != JUDGE_AC) {
        add_failure(object, report, saved);
    } else {
        json_object_set_new(object, "thorough", json_boolean(judge_report_is_thorough(report)));
    }
    if (report->older_standard) {
        json_object_set_new(object, "standard", json_string(report->older_standard));
    }
    json_object_update_new(object, json_pack("{s:o, s:I, s:s?}", "passed", passed, "runs",
                                             (json_int_t)report->runs, "language",
                                             report->language ? report->language->name : NULL));
    json_object_update_new(object,
                           json_pack("{s:f, s:I, s:b}", "time_limit", report->limits.seconds,
                                     "memory_limit", (json_int_t)report->limits.megabytes,
                                     "interrupted", report->interrupted));
    return object;
}
