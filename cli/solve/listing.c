#include "cli/solve/listing.h"

#include "cli/common/messages.h"

enum { LIST_WIDTH = 72, NUMBER_SIZE = 24, GUTTER = 3 };

static void list_numbers(const io_map *map) {
    bool counted = lightsout_puzzle_states(map->puzzle) > 2;
    if (map->witness) {
        puts(counted ? _("Lights (from 1) and their weights:") : _("Marked lights (from 1):"));
    } else {
        puts(counted ? _("Buttons (from 1) and how often to press them:")
                     : _("Buttons to press (from 1):"));
    }
    int column = 0;
    int64_t value = 0;
    for (size_t index = 0; io_map_list(map, index, 1, &value); index++) {
        if (value && column > LIST_WIDTH) {
            putchar('\n');
            column = 0;
        }
        if (value) {
            column += counted ? printf("  %zu x%lld", index + 1, (long long)value)
                              : printf(" %zu", index + 1);
        }
    }
    putchar('\n');
}

/* Of a light in a witness, and otherwise of a button. */
static const char *label_of(const io_map *map, size_t index) {
    return map->witness ? lightsout_puzzle_label(map->puzzle, LIGHTSOUT_LIGHT_LABEL, index)
                        : io_button_label(map->puzzle, index);
}

static void print_name(const io_map *map, size_t index) {
    size_t height = io_shape_of(map->puzzle).layer_rows;
    size_t row = index / map->cols;
    size_t col = index % map->cols;
    if (label_of(map, index)) {
        cli_print_text(label_of(map, index));
    } else if (!map->on_board) {
        printf(map->witness ? _("Light %zu") : _("Button %zu"), index + 1);
    } else if (height) {
        printf(_("Layer %zu, row %zu, column %zu"), row / height + 1, row % height + 1, col + 1);
    } else {
        printf(_("Row %zu, column %zu"), row + 1, col + 1);
    }
}

static void print_times(int64_t count) {
    if (count > 2 || count < -2) {
        printf(count > 0 ? _("%lld times") : _("%lld times backwards"),
               (long long)(count > 0 ? count : -count));
    } else if (count > 0) {
        fputs(count == 1 ? _("once") : _("twice"), stdout);
    } else {
        fputs(count == -1 ? _("once backwards") : _("twice backwards"), stdout);
    }
}

static void list_words(const io_map *map) {
    bool weighted = map->witness && lightsout_puzzle_states(map->puzzle) > 2;
    puts(weighted       ? _("Lights and their weights:")
         : map->witness ? _("Marked lights:")
                        : _("Press, in any order:"));
    int64_t value = 0;
    for (size_t index = 0; io_map_list(map, index, 1, &value); index++) {
        if (value == 0) {
            continue;
        }
        fputs("  ", stdout);
        print_name(map, index);
        if (weighted) {
            printf(": %lld", (long long)value);
        } else if (!map->witness) {
            fputs(": ", stdout);
            print_times(value);
        }
        putchar('\n');
    }
}

static void list_steps(const io_map *map) {
    puts(_("Press, in this order:"));
    int digits = snprintf(NULL, 0, "%zu", (size_t)lightsout_result_presses(map->result));
    int64_t button = 0;
    for (size_t step = 0; lightsout_result_list(map->result, LIGHTSOUT_ORDER, step, 1, &button);
         step++) {
        printf("  %*zu. ", digits, step + 1);
        print_name(map, (size_t)button);
        putchar('\n');
    }
}

void cli_list_answer(const io_map *map) {
    bool named = false;
    for (size_t index = 0; !named && index < map->rows * map->cols; index++) {
        named = label_of(map, index) != NULL;
    }
    bool ordered = !map->witness && io_has_rule(map->puzzle);
    if (map->on_board && !named && !ordered) {
        return;
    }
    putchar('\n');
    if (ordered) {
        list_steps(map);
    } else if (named || (!map->witness && io_has_wide_counts(map->puzzle))) {
        list_words(map);
    } else {
        list_numbers(map);
    }
}

typedef enum { NAME, STATES, START, TARGET, END, COLUMNS } dial_column;

static unsigned layer_value(const lightsout_puzzle *puzzle, lightsout_layer layer, size_t light) {
    uint8_t value = 0;
    lightsout_puzzle_get(puzzle, layer, light, 1, &value);
    return value;
}

/* Line 0 has the headings. `number` is room for the text. */
static const char *dial_text(const lightsout_puzzle *puzzle, const uint8_t *end, size_t line,
                             dial_column column, char *number) {
    if (line == 0) {
        const char *headings[] = {_("Dial"), _("States"), _("Start"), _("Target"), _("Ends as")};
        return headings[column];
    }
    size_t light = line - 1;
    if (column == TARGET && layer_value(puzzle, LIGHTSOUT_IGNORED, light)) {
        return "?";
    }
    if (column == TARGET && lightsout_puzzle_same(puzzle)) {
        return _("all alike");
    }
    const size_t values[] = {line,
                             (size_t)lightsout_puzzle_trait(puzzle, LIGHTSOUT_LIGHT_STATES, light),
                             layer_value(puzzle, LIGHTSOUT_START, light),
                             layer_value(puzzle, LIGHTSOUT_TARGET, light), end ? end[light] : 0};
    const char *label = column == NAME
                            ? lightsout_puzzle_label(puzzle, LIGHTSOUT_LIGHT_LABEL, light)
                            : lightsout_puzzle_label(puzzle, LIGHTSOUT_STATE_LABEL, values[column]);
    snprintf(number, NUMBER_SIZE, "%zu", values[column]);
    return label && column != STATES ? label : number;
}

void cli_list_dials(const lightsout_puzzle *puzzle, const uint8_t *end) {
    size_t lines = lightsout_puzzle_lights(puzzle) + 1;
    dial_column last = end ? END : TARGET;
    size_t widths[COLUMNS] = {0};
    char number[NUMBER_SIZE];
    for (size_t line = 0; line < lines; line++) {
        for (dial_column column = NAME; column <= last; column++) {
            size_t width = i18n_width(dial_text(puzzle, end, line, column, number));
            widths[column] = width > widths[column] ? width : widths[column];
        }
    }
    putchar('\n');
    for (size_t line = 0; line < lines; line++) {
        for (dial_column column = NAME; column <= last; column++) {
            const char *text = dial_text(puzzle, end, line, column, number);
            cli_print_text(text);
            if (column < last) {
                printf("%*s", (int)(widths[column] - i18n_width(text) + GUTTER), "");
            }
        }
        putchar('\n');
    }
}
