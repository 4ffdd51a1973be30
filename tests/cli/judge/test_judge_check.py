"""judge check, in both conventions."""
import random

from harness import CommandTest, rounds
from judge.oracle import MAKERS

BULBS = "5\n00000\n11000\n"


class CheckTest(CommandTest):
    def check(self, problem, text, output):
        return self.lightsout("judge", "check", problem, self.write("in", text),
                              self.write("out", output), code=None).returncode

    def test_testlib_codes(self):
        for output, code in [("1", 0), (" 1 \r\n\r\n", 0), ("\ufeff1\n", 0), ("3\n", 1), ("-1", 1),
                             ("1 1", 1), ("01", 1), ("", 2), ("one", 2), ("1\0", 2)]:
            self.assertEqual(self.check("boj-2138", BULBS, output), code, output)

    def test_letter_case_counts(self):
        self.assertEqual(self.check("poj-3279", "1 2\n1 0\n", "IMPOSSIBLE"), 0)
        self.assertEqual(self.check("poj-3279", "1 2\n1 0\n", "Impossible"), 1)

    def test_order_is_free_only_where_the_problem_says(self):
        board = "2 2 3\n3 3 0\n0 0 0\n"
        for output, code in [("12", 0), ("2 1", 0), ("2\n1\n", 0), ("1", 1), ("121111", 1),
                             ("120", 2)]:
            self.assertEqual(self.check("ioi94-clocks", board, output), code, output)
        self.assertEqual(self.check("poj-1166", board, "1 2"), 0)
        self.assertEqual(self.check("poj-1166", board, "2 1"), 1)
        handles = "+++-\n+--+\n+--+\n-+++\n"
        for output, code in [("2 1 1 4 4", 0), ("2\n4 4\n1 1\n", 0), ("2 1 1 1 1", 1),
                             ("4 1 1 4 4 2 2 2 2", 1), ("2 1 1 5 4", 2), ("2 1 1", 2),
                             ("99999999999999999999", 2)]:
            self.assertEqual(self.check("poj-2965", handles, output), code, output)

    def test_garbage_is_never_right(self):
        rng = random.Random(1)
        for problem, make in MAKERS.items():
            text, answer = make(rng)
            garbage = [b"9" * 100000, b"1 " * 100000, f"{answer} x".encode(), b"\xff\xfe\x00\xd8"]
            for output in garbage + [rng.randbytes(50) for _ in range(rounds(3))]:
                self.assertIn(self.check(problem, text, output), (1, 2), (problem, output[:50]))

    def test_kattis(self):
        call = ("judge", "check", "boj-2138", self.write("in", BULBS), self.write("ans", "1\n"),
                self.folder)
        self.lightsout(*call, stdin="1\n", code=42)
        self.lightsout(*call, stdin=b"\xff", code=43)
        self.assertEqual(self.json(*call, stdin="3\n", code=43)["verdict"], "WA")
        self.assertIn("expected '1', but found '3'", (self.folder / "judgemessage.txt").read_text())

    def test_the_checkers_own_faults(self):
        text, right, wrong = self.write("in", BULBS), self.write("a", "1"), self.write("b", "3")
        self.lightsout("judge", "check", "boj-2138", text, right, right)
        for words in [("boj-2138", text, wrong, wrong), ("boj-2138", wrong, right, right),
                      ("boj-2138", text, right, "missing"), ("boj-1", text, right, right),
                      ("boj-2138", text)]:
            self.lightsout("judge", "check", *words, code=3)

    def test_the_further_words_that_tools_pass(self):
        text, right = self.write("in", BULBS), self.write("ans", "1\n")
        call = ("judge", "check", "boj-2138", text)
        self.lightsout(*call, right, self.folder, "case_sensitive", "float_tolerance", "1e-6",
                       stdin="1\n", code=42)
        self.lightsout(*call, self.write("out", "3"), right, "report", code=1)
        self.assertIn("wrong answer: ", (self.folder / "report").read_text())
        self.lightsout(*call, "missing", right, code=2)
        self.lightsout(*call, "out", right, right, code=3)
        self.assertEqual(right.read_text(), "1\n")
