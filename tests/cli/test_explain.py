"""explain, as a learner and a script see it. The steps are replayed in the unit tests."""
import json
import re
import unicodedata

from harness import CommandTest

IMPOSSIBLE = "01000/00100/11000/00100/01110"
WIRING = json.dumps({"states": 4, "start": [3, 0, 2, 1, 2],
                     "buttons": [[0, 2], [0, 1, 2], [0, 2, 4], [2, 3, 4], [2, 4]]})
CASES = [  # options, standard input, exit code
    ("--board 11111/11111/11111/11111/11111", "", 0), ("--board 010/110/011", "", 0),
    (f"--board {IMPOSSIBLE}", "", 1), ("--board 00000/ --target 11000/", "", 0),
    ("--board 231/233/222 --states 4 --pattern rowcol", "", 0), ("-", WIRING, 0),
    ("--board 1_1/111/110 --target same --locked 000/010/000", "", None),
    ("--board 10/00 --pattern king --states 3", "", 1), ("--board 01/10/10 --presses 3", "", 0),
]


def width(text):
    return sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in text)


class ExplainTest(CommandTest):
    def steps(self, *arguments, **options):
        return {step["kind"]: step for step in self.json("explain", *arguments, **options)["steps"]}

    def test_json_holds_the_result_of_solve(self):
        for board, code in (("010/110/011", 0), (IMPOSSIBLE, 1)):
            explained = self.json("explain", "--board", board, code=code)
            self.assertTrue(explained.pop("steps"))
            self.assertEqual(explained, self.json("solve", "--board", board, code=code))

    def test_a_drawing_shows_lights_marks_and_presses(self):
        text = self.lightsout("explain", "--board", "010/110/011").stdout
        self.assertIn("   Before      After\n"
                      "   . (#) .     .  .  .\n"
                      "   # [#] .     .  .  #\n"
                      "   .  #  #     .  .  #\n", text)
        self.assertIn("The answer: 4 presses", text)

    def test_a_line_compares_both_cases(self):
        text = self.lightsout("explain", "--problem", "boj-2138", stdin="5\n00000\n11000\n").stdout
        self.assertIn("Skip the first. It works, with 3 presses.", text)
        self.assertIn("Press the first. It works, with 1 press.", text)
        self.assertRegex(text, "Skip the first +Press the first")

    def test_lamps(self):
        for arguments, stdin in ((["--presses", 1], "01\n10\n10\n"),
                                 (["--problem", "boj-1034"], "3 2\n01\n10\n10\n1\n")):
            answer = self.steps(*arguments, stdin=stdin)["answer"]
            self.assertEqual(answer["numbers"]["lit_rows"], 2)
        self.assertEqual(self.json("explain", "--presses", 2, "--board", "01/10")["lit_rows"], 0)

    def test_solutions_for_either_colour_are_not_called_first_rows(self):
        solutions = self.steps("--size", 4, "--target", "same")["solutions"]
        self.assertIn("There are 32 solutions.", solutions["text"])

    def test_the_nearest_board_can_be_the_answer(self):
        steps = self.steps("--problem", "boj-1285", stdin="3\nHHT\nTHH\nTHT\n")
        self.assertEqual(steps["nearest"]["numbers"]["wrong"], 2)

    def test_choosing_a_case(self):
        contest = "2\n*..\n**.\n*..\n***\n*..\n..*\n"
        command = ["explain", "--problem", "boj-10472", "--case"]
        costs = [self.json(*command, case, stdin=contest)["cost"] for case in (1, 2)]
        self.assertEqual(costs, [1, 3])
        self.refuses(*command, 3, stdin=contest, saying="1 to 2")
        self.refuses("explain", "--case", 2, "--size", 3, saying="--problem")
        self.refuses("explain", "--problem", "boj-2138", "--wrap", saying="--wrap")

    def test_a_large_puzzle_gets_a_summary(self):
        text = self.lightsout("explain", "--size", 200).stdout
        self.assertIn("summary", text)
        self.assertLess(text.count("\n"), 60)

    def test_korean_is_whole_and_aligned(self):
        for options, stdin, code in CASES:
            with self.subTest(options):
                arguments = [*options.split(), "--lang", "ko"]
                text = self.lightsout("explain", *arguments, stdin=stdin, code=code).stdout
                self.assertEqual(re.findall("[A-Za-z]{2,}", text), [])
                self.assertLessEqual(max(map(width, text.splitlines())), 80)
        arguments = ["--board", "010/110/011", "--lang", "ko"]
        lines = self.lightsout("explain", *arguments).stdout.split("\n")
        caption = self.steps(*arguments)["answer"]["drawings"][1]
        self.assertEqual(width(lines[-5].removesuffix(caption["caption"])),
                         len(lines[-4].removesuffix(".  .  .")))
