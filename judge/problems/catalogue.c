/* The problems. Sites' names only say which problem is meant; the descriptions are our own. */
#include "judge/problems/problem.h"

#include "i18n/translate.h"
#include "io/failure.h"
#include "judge/base/memory.h"

#include <string.h>

enum { DEFAULT_SECONDS = 2, DEFAULT_MEGABYTES = 256, MB = 1024 };

static const char *const nine_clocks[] = {"ABDE", "ABC",  "BCEF", "ADG",  "BDEFH",
                                          "CFI",  "DEGH", "GHI",  "EFHI", NULL};
static const char *const sixteen_clocks[] = {"ABC", "DHJL",  "EKOP",  "AEFGH", "GHIKM", "ACOP",
                                             "DOP", "EFHOP", "BCDEF", "DEFJN", NULL};

static const char lights_out_task[] =
    N_("A press flips a light and its four neighbours. Turn all the lights off.");
static const char clocks_task[] =
    N_("Nine clocks, A to I, stand in a 3x3 square. Moves 1 to 9 turn ABDE, ABC, "
       "BCEF, ADG, BDEFH, CFI, DEGH, GHI and EFHI a quarter clockwise. Bring all to "
       "12 o'clock.");
static const char clocks_input[] =
    N_("3 lines of 3 spaced values: quarter turns past 12, from 0 to 3.");
static const char clocks_output[] = N_("The shortest list of moves, sorted and spaced.");
static const char machines_input[] =
    N_("A machine a line, such as [.##.] (3) (1,3) (2) {3,5,4,7}: the lights to turn"
       " on (#), the buttons with what each reaches (from 0), and the counters.");
static const char machines_output[] = N_("The sum, over the machines, of the fewest presses.");
static const char fewest[] = N_("The fewest presses.");
static const char fewest_or_none[] = N_("The fewest presses, or -1 if there is no way.");

/* clang-format off */
static const judge_problem problems[] = {
    {.id = "boj-14939", .title = N_("10x10 Lights Out"),
     .site_title = "불 끄기",
     .task = lights_out_task,
     .input = N_("10 lines of 10 symbols: O is on and # is off."),
     .output = fewest_or_none,
     .seconds = 1, .kilobytes = 128 * MB, .min = {10, 10}, .max = {10, 10}, .symbols = {"#", "O"},
     .impossible = "-1"},
    {.id = "boj-2138", .title = N_("A line of bulbs"),
     .site_title = "전구와 스위치",
     .task = N_("Switch i flips bulbs i-1, i and i+1, where they exist. Turn the start into the "
                "target."),
     .input = N_("N (2 to 100000), then the start and the target, each a line of N digits 0 or 1."),
     .output = fewest_or_none,
     .seconds = 2, .kilobytes = 128 * MB, .min = {1, 2}, .max = {1, 100000}, .symbols = {"0", "1"},
     .has_target = true, .impossible = "-1"},
    {.id = "boj-1034", .title = N_("Lamps in columns"),
     .site_title = "램프",
     .task = N_("A switch flips a whole column of lamps. Press switches exactly K times, with "
                "repeats allowed, so that the most rows are fully lit."),
     .input = N_("N and M (1 to 50), N lines of M digits (1 is on), then K (0 to 1000)."),
     .output = N_("The most rows that can be fully lit."),
     .seconds = 2, .kilobytes = 128 * MB, .min = {1, 1}, .max = {50, 50}, .symbols = {"0", "1"},
     .max_flips = 1000, .moves = JUDGE_COLUMNS, .goal = 1, .question = JUDGE_LIT_ROWS},
    {.id = "programmers-131702", .title = N_("A square of clocks"),
     .site_title = "고고학 최고의 발견",
     .task = N_("A press turns a clock and its four neighbours a quarter clockwise. Bring all to "
                "12 o'clock. There is always a way."),
     .input = N_("A square array as one JSON line, of side 2 to 8: quarter turns past 12, from 0 "
                 "to 3."),
     .output = fewest,
     .function = "solution", .shape = JUDGE_MATRIX, .min = {2, 2}, .max = {8, 8}, .square = true,
     .symbols = {"0", "1", "2", "3"}},
    {.id = "boj-14927", .title = N_("Lights Out up to 18x18"),
     .site_title = "전구 끄기",
     .task = lights_out_task,
     .input = N_("N (2 to 18), then N lines of N spaced digits (1 is on)."),
     .output = fewest_or_none,
     .seconds = 4, .kilobytes = 512 * MB, .min = {2, 2}, .max = {18, 18}, .square = true,
     .symbols = {"0", "1"}, .spaced = true, .impossible = "-1"},
    {.id = "boj-1080", .title = N_("Flipping 3x3 blocks"),
     .site_title = "행렬",
     .task = N_("A press flips a 3x3 block that lies wholly inside the matrix. Turn A into B."),
     .input = N_("N and M (1 to 50), then A and B, each N lines of M digits 0 or 1."),
     .output = fewest_or_none,
     .kilobytes = 128 * MB, .min = {1, 1}, .max = {50, 50}, .symbols = {"0", "1"},
     .has_target = true,
     .moves = JUDGE_BLOCKS, .impossible = "-1"},
    {.id = "boj-1285", .title = N_("Coins in rows and columns"),
     .site_title = "동전 뒤집기",
     .task = N_("A move turns over a whole row or a whole column of coins. Leave the fewest "
                "tails."),
     .input = N_("N (1 to 20), then N lines of N letters H or T."),
     .output = N_("The fewest coins left showing T."),
     .seconds = 6, .kilobytes = 128 * MB, .min = {1, 1}, .max = {20, 20}, .square = true,
     .symbols = {"H", "T"}, .moves = JUDGE_LINES, .question = JUDGE_FEWEST_LEFT},
    {.id = "boj-10472", .title = N_("3x3 pictures"),
     .site_title = "십자뒤집기",
     .task = N_("A press flips a cell and its four neighbours. Make each picture from an "
                "all-white board."),
     .input = N_("The number of pictures (1 to 50), then 3 lines of 3 symbols for each: * is "
                 "black and . is white."),
     .output = N_("The fewest presses, a line for each picture."),
     .seconds = 1, .kilobytes = 256 * MB, .batch = JUDGE_COUNTED_CASES, .max_cases = 50,
     .min = {3, 3},
     .max = {3, 3}, .symbols = {".", "*"}, .board_is_target = true},
    {.id = "uva-10309", .title = N_("Named 10x10 boards"),
     .site_title = "Turn the Lights Off",
     .task = lights_out_task,
     .input = N_("For each board, a one-word name and 10 lines of 10 symbols: O is on and # is "
                 "off. The name end stops the input."),
     .output = N_("A line for each board: its name, and the fewest presses or -1."),
     .batch = JUDGE_NAMED_CASES, .max_cases = 20, .unbounded = true, .min = {10, 10},
     .max = {10, 10}, .symbols = {"#", "O"}, .impossible = "-1"},
    {.id = "poj-1222", .title = N_("5x6 press maps"),
     .site_title = "EXTENDED LIGHTS OUT", .kilobytes = 10000,
     .task = lights_out_task,
     .input = N_("The number of boards, then 5 lines of 6 spaced digits for each (1 is on)."),
     .output = N_("For board m, from 1, the line PUZZLE #m and then 5 lines of 6 spaced digits (1 "
                  "is a press)."),
     .seconds = 1, .batch = JUDGE_COUNTED_CASES, .max_cases = 20, .unbounded = true, .min = {5, 6},
     .max = {5, 6}, .symbols = {"0", "1"}, .spaced = true, .style = JUDGE_PRESS_GRID},
    {.id = "poj-3279", .title = N_("The first of the best press maps"),
     .site_title = "Fliptile",
     .task = lights_out_task,
     .input = N_("The rows M and the columns N (1 to 15), then M lines of N spaced digits (1 is "
                 "on)."),
     .output = N_("The spaced press map with the fewest presses, or IMPOSSIBLE. Of several, the "
                  "smallest when read row by row."),
     .kilobytes = 64 * MB, .min = {1, 1}, .max = {15, 15}, .symbols = {"0", "1"}, .spaced = true,
     .style = JUDGE_PRESS_GRID, .impossible = "IMPOSSIBLE"},
    {.id = "poj-1753", .title = N_("4x4 to either colour"),
     .site_title = "Flip Game", .seconds = 1, .kilobytes = 64 * MB,
     .task = N_("A press flips a piece and its four neighbours. Make all black, or all white."),
     .input = N_("4 lines of 4 letters b or w."),
     .output = N_("The fewest presses, or Impossible."),
     .min = {4, 4}, .max = {4, 4}, .symbols = {"w", "b"}, .any_one_state = true,
     .impossible = "Impossible"},
    {.id = "poj-3185", .title = N_("Twenty bowls"),
     .site_title = "The Water Bowls",
     .task = N_("A press flips a bowl and those beside it. Bring all to 0. There is always a way."),
     .input = N_("One line of 20 spaced digits 0 or 1."),
     .output = fewest,
     .min = {1, 20}, .max = {1, 20}, .symbols = {"0", "1"}, .spaced = true},
    {.id = "poj-1830", .title = N_("Counting the ways"),
     .site_title = "开关问题",
     .task = N_("Each switch flips itself, and a pair I J means that switch I also flips J, one "
                "way. Count the sets of switches that turn the start into the goal."),
     .input = N_("The number of cases. For each: N (1 to 28), N spaced start digits, N spaced "
                 "goal digits, then lines I J until 0 0."),
     .output = N_("A line for each case: the number of ways, or Oh,it's impossible~!!"),
     .seconds = 1, .batch = JUDGE_COUNTED_CASES, .max_cases = 20, .unbounded = true,
     .shape = JUDGE_ARCS, .min = {1, 1}, .max = {1, 28}, .symbols = {"0", "1"}, .spaced = true,
     .has_target = true, .moves = JUDGE_GIVEN, .question = JUDGE_SOLUTION_COUNT,
     .impossible = "Oh,it's impossible~!!"},
    {.id = "poj-1681", .title = N_("Painting a wall"),
     .site_title = "Painter's Problem",
     .task = N_("A press flips a brick and its four neighbours between white and yellow. Make all "
                "yellow."),
     .input = N_("The number of walls (1 to 20). For each: n (1 to 15), then n lines of n letters "
                 "w or y."),
     .output = N_("A line for each wall: the fewest presses, or inf."),
     .batch = JUDGE_COUNTED_CASES, .max_cases = 20, .min = {1, 1}, .max = {15, 15}, .square = true,
     .symbols = {"w", "y"}, .goal = 1, .impossible = "inf"},
    {.id = "poj-2965", .title = N_("Sixteen handles"),
     .site_title = "The Pilots Brothers' refrigerator", .seconds = 1, .kilobytes = 64 * MB,
     .task = N_("A press flips a handle and all the others in its row and its column. Bring all "
                "to -."),
     .input = N_("4 lines of 4 symbols + or -, with at least one +."),
     .output = N_("The fewest presses, then a line for each with its row and column from 1, in "
                  "any order."),
     .min = {4, 4}, .max = {4, 4}, .symbols = {"-", "+"}, .needs_light = true,
     .moves = JUDGE_CROSS, .style = JUDGE_PRESS_CELLS},
    {.id = "usaco-nov09-lights", .title = N_("Lights on a graph"),
     .site_title = "Lights",
     .task = N_("A press flips a light and those joined to it. All start off. Turn all on."),
     .input = N_("N (1 to 35) and M (1 to 595), then M different edges, each a line with two "
                 "lights from 1."),
     .output = fewest,
     .shape = JUDGE_EDGES, .min = {1, 2}, .max = {1, 35}, .symbols = {"0", "1"},
     .moves = JUDGE_GIVEN, .goal = 1},
    {.id = "leetcode-1284", .title = N_("Lights Out up to 3x3"),
     .site_title = "Minimum Number of Flips to Convert Binary Matrix to Zero Matrix",
     .task = lights_out_task,
     .input = N_("A matrix of 0 and 1 as one JSON line, with sides 1 to 3."),
     .output = fewest_or_none,
     .function = "minFlips", .shape = JUDGE_MATRIX, .min = {1, 1}, .max = {3, 3},
     .symbols = {"0", "1"}, .impossible = "-1"},
    {.id = "leetcode-1072", .title = N_("Rows of one value"),
     .site_title = "Flip Columns For Maximum Number of Equal Rows",
     .task = N_("Flip any columns, so that the most rows are all 0 or all 1."),
     .input = N_("A matrix of 0 and 1 as one JSON line, with sides 1 to 300."),
     .output = N_("The most rows that can be all 0 or all 1."),
     .function = "maxEqualRowsAfterFlips", .shape = JUDGE_MATRIX, .min = {1, 1}, .max = {300, 300},
     .symbols = {"0", "1"}, .moves = JUDGE_COLUMNS, .question = JUDGE_UNIFORM_ROWS},
    {.id = "ioi94-clocks", .title = N_("Nine clocks, in any order"),
     .site_title = "The Clocks",
     .task = clocks_task,
     .input = clocks_input,
     .output = N_("A shortest list of moves. Order and white space are free."),
     .min = {3, 3}, .max = {3, 3}, .spaced = true, .moves = JUDGE_LISTED, .listed = nine_clocks,
     .symbols = {"0", "1", "2", "3"}, .style = JUDGE_FREE_MOVES},
    {.id = "poj-1166", .title = N_("Nine clocks, sorted"),
     .site_title = "The Clocks",
     .task = clocks_task,
     .input = clocks_input,
     .output = clocks_output,
     .min = {3, 3}, .max = {3, 3}, .spaced = true, .moves = JUDGE_LISTED, .listed = nine_clocks,
     .symbols = {"0", "1", "2", "3"}, .style = JUDGE_SORTED_MOVES},
    {.id = "usaco-clocks", .title = N_("Nine clocks, in hours"),
     .site_title = "The Clocks", .file_name = "clocks",
     .task = clocks_task,
     .input = N_("3 lines of 3 spaced hours: 3, 6, 9 or 12."),
     .output = clocks_output,
     .min = {3, 3}, .max = {3, 3}, .spaced = true, .moves = JUDGE_LISTED, .listed = nine_clocks,
     .symbols = {"12", "3", "6", "9"}, .style = JUDGE_SORTED_MOVES},
    {.id = "algospot-clocksync", .title = N_("Sixteen clocks"),
     .site_title = "Synchronizing Clocks",
     .task = N_("Ten switches each add 3 hours to some of the clocks 0 to 15: {0,1,2} {3,7,9,11} "
                "{4,10,14,15} {0,4,5,6,7} {6,7,8,10,12} {0,2,14,15} {3,14,15} {4,5,7,14,15} "
                "{1,2,3,4,5} {3,4,5,9,13}. Bring all to 12 o'clock."),
     .input = N_("The number of cases (1 to 30), then a line of 16 spaced hours for each: 3, 6, 9 "
                 "or 12."),
     .output = N_("A line for each case: the fewest presses, or -1."),
     .batch = JUDGE_COUNTED_CASES, .max_cases = 30, .min = {1, 16}, .max = {1, 16},
     .symbols = {"12", "3", "6", "9"}, .spaced = true, .moves = JUDGE_LISTED,
     .listed = sixteen_clocks, .impossible = "-1"},
    {.id = "acwing-95", .title = N_("5x5 within six presses"),
     .site_title = "费解的开关",
     .task = N_("A press flips a light and its four neighbours. Turn all the lights on."),
     .input = N_("The number of boards (1 to 500), then 5 lines of 5 digits for each (1 is on), "
                 "with a blank line between boards."),
     .output = N_("A line for each board: the fewest presses if that is at most 6, or else -1."),
     .batch = JUDGE_COUNTED_CASES, .max_cases = 500, .blank_between = true, .min = {5, 5},
     .max = {5, 5}, .symbols = {"0", "1"}, .goal = 1, .max_answer = 6, .impossible = "-1"},
    {.id = "aoc2025-10-part1", .title = N_("Machines: the lights"),
     .site_title = "Factory",
     .task = N_("A button flips the lights that it lists. All start off. Make the pattern in "
                "square brackets; the counters play no part."),
     .input = machines_input,
     .output = machines_output,
     .batch = JUDGE_CASE_A_LINE, .max_cases = 200, .unbounded = true, .shape = JUDGE_MACHINE,
     .min = {1, 1}, .max = {1, 10}, .symbols = {".", "#"}, .board_is_target = true,
     .moves = JUDGE_GIVEN, .style = JUDGE_SUM},
    {.id = "aoc2025-10-part2", .title = N_("Machines: the counters"),
     .site_title = "Factory",
     .task = N_("A button adds 1 to the counters that it lists. All start at 0. Reach exactly the "
                "values in braces; the lights play no part."),
     .input = machines_input,
     .output = machines_output,
     .batch = JUDGE_CASE_A_LINE, .max_cases = 200, .unbounded = true, .shape = JUDGE_MACHINE,
     .min = {1, 1}, .max = {1, 10}, .symbols = {".", "#"}, .board_is_target = true,
     .moves = JUDGE_GIVEN, .style = JUDGE_SUM, .question = JUDGE_EXACT_COUNTERS},
};
/* clang-format on */

const judge_problem *judge_problem_at(size_t index) {
    return index < JUDGE_COUNT(problems) ? &problems[index] : NULL;
}

static bool holds_letters(const char *text, const char *part) {
    while (*text && !judge_same_letters(text, part, strlen(part))) {
        text++;
    }
    return *text;
}

lightsout_status judge_problem_find(const char *id, const judge_problem **problem,
                                    lightsout_error *error) {
    for (size_t i = 0; i < JUDGE_COUNT(problems); i++) {
        if (judge_same_letters(problems[i].id, id, strlen(id) + 1)) {
            *problem = &problems[i];
            return LIGHTSOUT_OK;
        }
    }
    *problem = NULL;
    for (size_t i = 0; *id && i < JUDGE_COUNT(problems); i++) {
        if (holds_letters(problems[i].id, id)) {
            return IO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                           "there is no problem '%s'; did you mean %s? 'lightsout judge list' "
                           "shows them all",
                           id, problems[i].id);
        }
    }
    return IO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                   "there is no problem '%s'; 'lightsout judge list' shows them all", id);
}

unsigned judge_problem_seconds(const judge_problem *problem) {
    return problem->seconds ? problem->seconds : DEFAULT_SECONDS;
}

unsigned judge_problem_megabytes(const judge_problem *problem) {
    return problem->kilobytes ? (problem->kilobytes + MB - 1) / MB : DEFAULT_MEGABYTES;
}
