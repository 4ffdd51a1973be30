#include "format/writer/common.h"

#include "format/board/titles.h"
#include "format/text/decode.h"
#include "format/text/words.h"

bool lo_has_costs(const lightsout_puzzle *puzzle) {
    size_t plain = 0;
    while (puzzle->costs && plain < puzzle->buttons && puzzle->costs[plain] == 1) {
        plain++;
    }
    return puzzle->costs && plain < puzzle->buttons;
}

unsigned lo_most_states(const lightsout_puzzle *puzzle) {
    unsigned most = lo_is_mixed(puzzle) ? 0 : puzzle->states;
    for (size_t light = 0; most < puzzle->states && light < puzzle->lights; light++) {
        most = lo_light_states(puzzle, light) > most ? lo_light_states(puzzle, light) : most;
    }
    return most;
}

const char *lo_press_trait(const lightsout_puzzle *puzzle) {
    bool both_ways = lightsout_puzzle_trait(puzzle, LIGHTSOUT_BOTH_WAYS, LIGHTSOUT_EVERY) != 0;
    bool limited = lightsout_puzzle_trait(puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY) != -1;
    return lo_has_costs(puzzle) ? N_("costs")
           : both_ways          ? N_("buttons that go both ways")
           : limited            ? N_("a limit on presses")
           : puzzle->rule       ? N_("a rule of order")
                                : NULL;
}

lightsout_status lo_cannot_hold(const char *form, const char *trait, lightsout_error *error) {
    return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the form '%s' cannot hold %s; JSON can", form,
                   lo_translate(error, trait));
}

static bool take_printable(lo_text *text) {
    const char *first = text->at;
    uint32_t code = lo_take_character(text);
    return !lo_is_control(code) && (code < 0x80 || text->at > first + 1);
}

bool lo_is_printable(const char *text) {
    for (lo_text rest = lo_text_from(text); rest.at < rest.end;) {
        if (!take_printable(&rest)) {
            return false;
        }
    }
    return true;
}

void lo_put_heading(lo_output *out, const lightsout_puzzle *puzzle) {
    if (puzzle->name) {
        /* A name such as "101" would pass for a row. */
        lo_put(out, lo_is_title(lo_text_from(puzzle->name)) ? "# " : "# level ");
        for (lo_text rest = lo_text_from(puzzle->name); rest.at < rest.end;) {
            const char *first = rest.at;
            bool printable = take_printable(&rest);
            for (; printable && first < rest.at; first++) {
                lo_put_byte(out, *first);
            }
            lo_put(out, printable ? "" : " ");
        }
        lo_put(out, "\n");
    }
    if (puzzle->par >= 0) {
        lo_put_number(out, "# par: ", (uint64_t)puzzle->par);
        lo_put(out, "\n");
    }
}
