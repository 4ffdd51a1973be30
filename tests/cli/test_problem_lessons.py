"""The lessons of the contest problems: their symbols, their length and their endings."""
import json
import re

from harness import ROOT, CommandTest
from test_explain import width

HEADINGS = ["The idea: ", "Why not try everything?", "Running time", "Pseudocode",
            "The usual traps"]
WITHOUT_STEPS = ("leetcode-1072", "aoc2025-10-part2")
# A press at row 2, column 2, and one at row 9, column 9.
SPARSE = "\n".join(["#O########", "OOO#######", "#O########", *["#" * 10] * 4,
                    "########O#", "#######OOO", "########O#"])
SYMBOLS = {"boj-14939": "#O", "uva-10309": "#O", "boj-1285": "HT", "boj-10472": ".*",
           "poj-1753": "wb", "poj-1681": "wy", "poj-2965": "-+", "aoc2025-10-part1": ".#",
           "usaco-clocks": ["12", "3", "6", "9"], "algospot-clocksync": ["12", "3", "6", "9"],
           "programmers-131702": "0123", "ioi94-clocks": "0123", "poj-1166": "0123"}


def drawn_lights(text):
    """The cells of each line of a drawing that has no map of presses in it."""
    for block in text.split("\n\n"):
        caption, *rows = block.splitlines()
        if rows and re.fullmatch(r"( +(Start|Target|Before|After|Like row \d+|Skip the first|"
                                 r"Press the first|After the chase))+", caption):
            yield from re.sub(r"[\[\](){}]", " ", " ".join(rows)).split()


class ProblemLessons(CommandTest):
    def problems(self):
        listing = self.lightsout("judge", "list", "--json").stdout
        return [json.loads(line)["problem"] for line in listing.splitlines()]

    def lesson(self, problem, stdin, *options):
        return self.lightsout("explain", "--problem", problem, *options, stdin=stdin).stdout

    def test_every_problem_has_its_own_symbols_and_an_ending(self):
        for problem in self.problems():
            self.lightsout("judge", "gen", problem, problem, "--tests", 3)
            drawn = set()
            for contest in sorted(self.folder.glob(f"{problem}/test/*.in")):
                with self.subTest(problem=problem, input=contest.name):
                    done = self.lightsout("explain", "--problem", problem, contest, code=None)
                    self.assertIn(done.returncode, (0, 1), done.stderr)
                    self.assertTrue(done.stdout.startswith(problem))
                    self.assertLess(done.stdout.count("\n"), 300)
                    self.assertRegex(done.stdout, "(?s)" + ".*".join(
                        "\n\n" + re.escape(heading) for heading in HEADINGS))
                    drawn.update(drawn_lights(done.stdout))
            with self.subTest(problem):
                self.assertLessEqual(drawn, set(SYMBOLS.get(problem, "01")))
                self.assertEqual(bool(drawn), problem not in WITHOUT_STEPS)
                korean = self.lightsout("explain", "--problem", problem, contest, "--lang", "ko",
                                        code=None).stdout
                self.assertNotRegex(korean, r"\b(and|each|The|of)\b")
                for text in (done.stdout, korean):
                    ending = "\n".join(text.split("\n\n")[-5:])
                    self.assertLessEqual(max(map(width, ending.splitlines())), 80)

    def test_the_endings_name_only_real_problems_of_their_own_family(self):
        named = []
        for path in (ROOT / "lessons" / "endings").glob("*.txt"):
            found = re.findall(r"^@(\S+)", path.read_text(), re.M)
            family, *tags = [tag.split(",") for tag in found]
            named += family
            for tag in tags:
                self.assertLess(set(tag), set(family), path.name)
        self.assertCountEqual(named, self.problems())

    def test_the_words_use_the_symbols_too(self):
        text = self.lesson("boj-14939", SPARSE)
        self.assertIn("bring every light to #.", text)
        self.assertIn("Key: O on, # off, [O] or X press", text)
        self.assertIn("Start\n   #  O  #  #", text)
        text = self.lesson("usaco-clocks", "9 9 12\n6 6 6\n6 3 6\n")
        self.assertIn("bring every light to 12.", text)
        self.assertIn("0 = 12, 1 = 3, 2 = 6, 3 = 9", text)
        self.assertNotIn("after 3 comes 0", text)

    def test_rows_in_which_nothing_happens_take_a_line(self):
        text = self.lesson("boj-14939", SPARSE)
        self.assertEqual(re.findall(r"^\d+\. (Rows? .*)", text, re.M),
                         ["Row 2 is forced", "Rows 3 to 8 need no press", "Row 9 is forced",
                          "Row 10 needs no press"])
        self.assertIn("Only rows 8 to 10 are drawn.", text)
        self.assertLess(text.count("\n"), 160)

    def test_later_rows_are_summed_up(self):
        board = "\n".join(["O" * 10] * 10)
        steps = self.json("explain", "--problem", "boj-14939", stdin=board)["steps"]
        costs = [step["numbers"]["cost"] for step in steps if step["kind"] == "chase"]
        self.assertEqual(len(costs), 9)
        text = self.lesson("boj-14939", board)
        first, presses = re.search(r"Rows (\d+) to 10 are forced\n.*: (\d+)\.", text).groups()
        self.assertEqual(int(presses), sum(costs[int(first) - 2:]))
        self.assertLess(text.count("\n"), 170)

    def test_a_line_for_one_problem_is_not_said_of_another(self):
        self.assertIn("the letter O", self.lesson("boj-14939", SPARSE))
        other = self.lesson("boj-14927", "2\n1 1\n1 0\n")
        self.assertIn("18x18, that is", other)
        for absent in ("the letter O", "10x10", "--code", "@"):
            self.assertNotIn(absent, other)

    def test_json_has_the_result_of_the_plain_puzzle(self):
        contest = self.json("explain", "--problem", "boj-14939", stdin=SPARSE)
        plain = self.json("explain", stdin=SPARSE.replace("#", "0").replace("O", "1"))
        for step in contest["steps"] + plain["steps"]:
            del step["text"]
        self.assertEqual(contest, plain)
        for problem in WITHOUT_STEPS:
            self.assertIn("judge solve", self.lightsout("explain", "--problem", problem, "--json",
                                                        code=2).stderr)
