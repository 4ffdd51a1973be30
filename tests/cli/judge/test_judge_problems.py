"""judge list, show, solve, validate and gen."""
import json
import random

from harness import CommandTest, rounds
from judge.oracle import MAKERS

BAD_INPUTS = [
    ("boj-2138", "", "line 1, column 1: expected the size (2 to 100000)"),
    ("boj-2138", "1\n0\n1\n", "but found '1'"),
    ("boj-2138", "18446744073709551619\n000\n010\n", "expected the size"),
    ("boj-2138", "3\n000\n01\n", "line 3, column 3: this row should have 3 cells, but has 2"),
    ("boj-2138", "3\n0000\n010\n", "should have 3 cells, but has 4"),
    ("boj-2138", "3\n020\n010\n", "line 2, column 2: expected '0' or '1'"),
    ("boj-2138", "3\n0\x000\n010\n", "the byte 0x00"),
    ("boj-2138", "3\n000\n", "found the end of the input"),
    ("boj-2138", "3\n000\n010\n1\n", "line 4, column 1: expected the end of the input"),
    ("boj-2138", "3x\n000\n010\n", "expected the end of the line"),
    ("boj-1034", "1 1\n1\n1001\n", "K (0 to 1000)"),
    ("boj-1034", "1 1\n1\n-1\n", "K (0 to 1000)"),
    ("boj-14927", "2\n1 1 1\n1\n", "line 2"),
    ("boj-14927", "2\n1\n1 1 1\n", "line 2"),
    ("boj-14939", "o#########\n" * 10, "expected '#' or 'O'"),
    ("boj-10472", "2\n...\n...\n...\n", "the end of the input"),
    ("uva-10309", "a\n" + "##########\n" * 10, "a name or 'end'"),
    ("poj-2965", "----\n" * 4, "at least one '+'"),
    ("poj-3185", "1" + " 0" * 19 + "\n", "no solution, but poj-3185 promises one"),
    ("poj-1830", "1\n2\n0 0\n1 1\n1 3\n0 0\n", "a light (1 to 2)"),
    ("poj-1830", "1\n2\n0 0\n1 1\n0 1\n", "line 5"),
    ("usaco-nov09-lights", "3 2\n1 2\n2 1\n", "listed twice"),
    ("usaco-nov09-lights", "3 1\n2 2\n", "to itself"),
    ("usaco-clocks", "3 3 3\n3 0 3\n3 3 3\n", "12, 3, 6 or 9"),
    ("programmers-131702", "[[0,1,2],[0,1,2]]\n", "must be square"),
    ("leetcode-1284", "[[0,1],[1]]\n", "should have 2 cells"),
    ("leetcode-1284", "[[0,1,0,1]]\n", "sides must be 1 to 3"),
    ("leetcode-1284", "[[10]]\n", "expected ']'"),
    ("aoc2025-10-part1", "[#.] (0,2) {1,1}\n", "a light (0 to 1)"),
    ("aoc2025-10-part1", "[#.] (0,0) {1,1}\n", "twice"),
    ("aoc2025-10-part1", "[#.] (0) {1}\n", "should have 2 counters"),
    ("aoc2025-10-part1", "[#] " + "(0) " * 65 + "{1}\n", "at most 64 buttons"),
    ("aoc2025-10-part2", "[#] (0) {1}\n[#.] (0,1) {2,4}\n", "line 2: this case has no solution"),
]

UNTIDY = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.encode("utf-16"),
    "no last newline": lambda text: text[:-1],
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "blank lines and indents": lambda text: "\n " + text.replace("\n", "\n\n\u00a0"),
}


class ProblemTest(CommandTest):
    def solve(self, problem, text):
        return self.lightsout("judge", "solve", problem, stdin=text).stdout

    def test_every_problem_is_listed(self):
        lines = self.lightsout("judge", "list", "--json").stdout.splitlines()
        self.assertEqual([json.loads(line)["problem"] for line in lines], list(MAKERS))
        self.assertEqual(len(self.lightsout("judge", "list").stdout.splitlines()), 26)
        self.refuses("judge", "solve", "1034", saying="did you mean boj-1034?")
        self.refuses("judge", "solve", "boj-1", saying="lightsout judge list")

    def test_answers_agree_with_brute_force(self):
        for problem, make in MAKERS.items():
            rng = random.Random(problem)
            for _ in range(rounds(20)):
                text, answer = make(rng)
                with self.subTest(problem=problem, text=text):
                    self.assertEqual(self.solve(problem, text), str(answer).rstrip() + "\n")

    def test_untidy_input_is_solved_but_is_not_valid(self):
        for problem, make in MAKERS.items():
            text, answer = make(random.Random(1))
            self.lightsout("judge", "validate", problem, stdin=text)
            for name, spoil in UNTIDY.items():
                with self.subTest(problem=problem, untidy=name):
                    self.assertEqual(self.solve(problem, spoil(text)).split(), str(answer).split())
                    self.lightsout("judge", "validate", problem, stdin=spoil(text), code=1)

    def test_bad_input_is_refused_with_its_cause(self):
        for problem, text, cause in BAD_INPUTS:
            with self.subTest(problem=problem, text=text):
                self.refuses("judge", "solve", problem, stdin=text, saying=cause)
                self.lightsout("judge", "validate", problem, stdin=text, code=1)

    def test_validate_names_the_place(self):
        report = self.json("judge", "validate", "boj-2138", stdin="3\n000 \n010\n", code=1)
        self.assertEqual((report["valid"], report["line"], report["column"]), (False, 2, 4))
        self.assertIn("leading zero", self.json("judge", "validate", "boj-2138", code=1,
                                                stdin="03\n000\n010\n")["reason"])
        self.refuses("judge", "validate", "boj-2138", "missing.in", saying="missing.in")

    def test_solve_as_json(self):
        report = self.json("judge", "solve", "poj-1681", stdin="2\n1\nw\n4\nwyyy\n" + "yyyy\n" * 3)
        self.assertEqual((report["output"], report["answers"]), ("1\ninf\n", [1, None]))

    def test_counters_far_beyond_the_usual(self):
        machine = "[...] (0) (1) (2) (0,1) (1,2) (0,2) {999999999,999999999,999999999}\n"
        self.assertEqual(self.solve("aoc2025-10-part2", machine), "1499999999\n")

    def test_repeated_buttons_do_not_multiply_the_search(self):
        machine = "[####] (2) " + "(3) (0,3) (0,1) (1,3) " * 12 + "(0,2) {9,40,1,45}\n"
        self.assertEqual(self.solve("aoc2025-10-part2", machine), "48\n")

    def test_examples_are_valid_and_right(self):
        for problem in MAKERS:
            example = self.json("judge", "show", problem)["example"]
            self.lightsout("judge", "validate", problem, stdin=example["input"])
            self.assertEqual(self.solve(problem, example["input"]), example["output"])
        self.assertIn("Limits: 1 s, 128 MB", self.lightsout("judge", "show", "boj-14939").stdout)


class GenerateTest(CommandTest):
    def generate(self, folder, *words):
        self.lightsout("judge", "gen", "boj-2138", folder, *words)
        root = self.folder / folder
        return {str(path.relative_to(root)): path.read_text() for path in root.rglob("*.*")}

    def test_every_problem_gets_valid_tests(self):
        for problem in MAKERS:
            self.lightsout("judge", "gen", problem, problem, "--tests", 6)
            inputs = sorted((self.folder / problem / "test").glob("*.in"))
            self.assertEqual(len(inputs), 6)
            for path in inputs:
                self.lightsout("judge", "validate", problem, path)
                self.lightsout("judge", "check", problem, path, path.with_suffix(".out"))

    def test_a_seed_fixes_the_set(self):
        tests = self.generate("a", "--seed", 5)
        self.assertEqual(tests, self.generate("b", "--seed", 5))
        self.assertNotEqual(tests, self.generate("c", "--seed", 6))
        sizes = {int(text.split()[0]) for name, text in tests.items() if name.endswith(".in")}
        self.assertLessEqual({2, 5, 100000}, sizes)

    def test_kattis_layout(self):
        self.assertEqual(sorted(self.generate("k", "--layout", "kattis", "--tests", 2)),
                         ["data/sample/00-sample.ans", "data/sample/00-sample.in",
                          "data/secret/01-largest.ans", "data/secret/01-largest.in"])

    def test_other_files_are_kept(self):
        tests = self.generate("a", "--tests", 2)
        mine = self.write("a/test/00-sample.out", "mine")
        self.refuses("judge", "gen", "boj-2138", "a", saying="--force")
        self.assertEqual(mine.read_text(), "mine")
        self.assertEqual(self.generate("a", "--tests", 2, "--force"), tests)
        self.refuses("judge", "gen", "boj-2138", mine, saying="cannot make this folder")
