"""Each common mistake, as one change to a right program, is caught and named."""
from judge.support import PROGRAMS, HuntTest


class MistakeTest(HuntTest):
    def caught(self, mistakes, problem, program, *words, **options):
        report = self.hunt("WA", problem, "--", program, *words, **options)
        self.assertEqual(report["mistakes"], mistakes, report)
        self.assertEqual(self.lightsout("judge", "solve", problem, stdin=report["input"]).stdout,
                         report["expected"])
        self.lightsout("judge", "validate", problem, stdin=report["input"])
        return report

    def test_the_unchanged_programs_pass(self):
        for problem, name, *words in [
                ("boj-14927", "chase.c"), ("boj-14939", "chase.c", "ten"),
                ("poj-3279", "chase.c", "map"), ("boj-1034", "lamps.c"),
                ("poj-1830", "switches.c"), ("programmers-131702", "clocks.c")]:
            with self.subTest(problem=problem):
                report = self.hunt("AC", problem, "--", self.built(name), *words, runs=8)
                self.assertEqual(report["passed"]["edge"], 8)

    def test_an_input_that_is_running_is_not_started_again(self):
        program = self.built("chase.c", "read_board(form);", "read_board(form); usleep(50000);")
        report = self.hunt("AC", "boj-14939", "--threads", 8, "--", program, "ten", runs=8)
        self.assertEqual(report["passed"]["edge"], 8)

    def test_first_solution_that_works(self):
        report = self.hunt("WA", "boj-2138", PROGRAMS / "first_that_works.c")
        self.assertEqual([report[key] for key in ("input", "expected", "actual", "smallest")],
                         ["5\n00000\n11000\n", "1\n", "3\n", True])
        self.assertEqual((report["mistakes"], report["solution"]),
                         (["not-fewest"], [[1, 0, 0, 0, 0]]))
        self.assertIn("valid but not the fewest", report["diagnosis"])
        self.assertGreaterEqual(report["runs"], 4 ** 2 + 4 ** 3 + 4 ** 4)

    def test_a_slow_run_is_still_diagnosed(self):
        case = self.write("case.in", "5\n11000\n00000\n")
        program = self.built("first_that_works.c", "int n =", "usleep(600000); int n =")
        done = self.lightsout("judge", "test", "boj-2138", "--budget", 0.1, "--threads", 2,
                              "--replay", case, "--", program, code=1)
        self.assertIn("valid but not the fewest", done.stdout)

    def test_first_solution_on_a_square(self):
        program = self.built("chase.c", "presses < best", "best == infinity")
        self.assertEqual(self.caught(["not-fewest"], "boj-14927", program)["input"][0], "4")
        self.caught(["not-fewest"], "poj-3279", program, "map")

    def test_first_row_never_tried(self):
        program = self.built("chase.c", "first < 1U << cols", "first < 1")
        report = self.caught(["says-impossible", "first-row"], "boj-14939", program, "ten")
        self.assertEqual((report["expected"], report["input"].count("O")), ("1\n", 3))
        self.assertIn("first row never tried", report["diagnosis"])
        program = self.built("first_that_works.c", "first < 2", "first < 1")
        self.caught(["says-impossible", "first-row"], "boj-2138", program)

    def test_small_infinity(self):
        program = self.built("chase.c", "rows * cols + 1", "rows == 3 ? 9 : 999")
        report = self.caught(["says-impossible", "small-infinity"], "boj-14927", program, runs=600)
        self.assertEqual((report["input"], report["smallest"]), ("3\n1 0 1\n0 1 0\n1 0 1\n", True))

    def test_free_variables(self):
        program = self.built("switches.c", "continue;", "break;")
        self.assertIn("free-variables", self.hunt("WA", "poj-1830", "--", program)["mistakes"])

    def test_reversed_edges(self):
        program = self.built("switches.c", "[to - 1] |= 1U << (from", "[from - 1] |= 1U << (to")
        report = self.hunt("WA", "poj-1830", "--", program)
        self.assertIn("reversed-edges", report["mistakes"])
        self.assertEqual(report["input"].split()[:2], ["1", "3"])
        self.assertFalse(report["smallest"])

    def test_narrow_integer(self):
        program = self.built("lamps.c", "unsigned long long", "unsigned")
        report = self.caught(["narrow-integer"], "boj-1034", program, runs=100)
        self.assertEqual((report["input"].split()[:2], report["smallest"]), (["2", "33"], False))

    def test_parity_ignored(self):
        program = self.built("lamps.c", "(flips - dark[row]) % 2 == 0", "1")
        report = self.caught(["parity"], "boj-1034", program)
        self.assertEqual(report["input"], "1 1\n1\n1\n")
        self.assertIn("parity of K ignored", report["diagnosis"])

    def test_clocks_turned_the_wrong_way(self):
        self.caught(["wrong-way"], "programmers-131702", self.built("clocks.c", "(hand", "(-hand"))

    def test_wrong_tie(self):
        program = self.built("chase.c", "presses < best", "presses <= best")
        self.assertEqual(self.caught(["wrong-tie"], "poj-3279", program, "map")["input"],
                         "1 2\n1 1\n")

    def test_state_carried_between_cases(self):
        program = self.built("switches.c", "equations[i] = 1U", "equations[i] |= 1U")
        self.assertEqual(self.caught(["carry-over"], "poj-1830", program)["input"][0], "2")

    def test_too_slow(self):
        for loops in ["(long)n * n * 9", "1L << (n < 60 ? n : 60)"]:
            program = self.built("first_that_works.c", "int presses = 0;",
                                 f"int presses = 0; for (volatile long k = {loops}; k--;);")
            report = self.hunt("TLE", "boj-2138", "--time-limit", 0.3, "--stage", "largest", "--",
                               program)
            self.assertEqual(report["mistakes"], ["too-slow"])
            self.assertIn("too slow at the largest size", report["diagnosis"])

    def test_too_slow_long_before_the_largest_size(self):
        program = self.built("first_that_works.c", "int presses = 0;",
                             "int presses = 0; if (n > 99) return 1; while (n > 3);")
        report = self.hunt("TLE", "boj-2138", "--time-limit", 0.2, "--", program)
        self.assertEqual(report["mistakes"], ["too-slow"])

    def test_a_loop_on_some_inputs_is_not_called_slow(self):
        program = self.built("first_that_works.c", 'puts("-1");', "for (;;);")
        report = self.hunt("TLE", "boj-2138", "--time-limit", 0.2, "--", program)
        self.assertEqual((report["mistakes"], report["expected"]), ([], "-1\n"))

    def test_no_cause_is_named_without_evidence(self):
        program = self.built("misbehave.c")
        self.caught(["says-impossible", "always-impossible"], "boj-14939", program, "-1")
        self.caught([], "boj-14939", program, "3")
        program = self.built("chase.c", '"%d\\n", best', '"%d\\n", best + (rows == 4) * 2')
        self.assertNotIn("not-fewest", self.hunt("WA", "boj-14927", "--", program)["mistakes"])

    def test_smallest_is_not_claimed_on_trust(self):
        """It fails widely at length 5, and on one input of length 3 that no stage reaches."""
        program = self.built("first_that_works.c", "int n =",
                             'if (!strcmp(start, "101") && !strcmp(target, "110")) return 0;'
                             "int n =")
        report = self.hunt("WA", "boj-2138", "--stage", "several", "--", program)
        self.assertEqual((report["input"], report["smallest"]), ("3\n101\n110\n", True))

    def test_report_saves_and_replays(self):
        program = self.built("first_that_works.c")
        text = self.run_hunt("boj-2138", "--", program, seed=77)
        for part in ["WA: wrong answer", "Input\n  5\n  00000\n  11000\n", "Expected\n  1\n",
                     "Your output\n  3\n", "Right presses\n  X....\n", "Seed: 77"]:
            self.assertIn(part, text)
        saved = self.folder / text.split()[-1]
        self.assertEqual(saved.with_suffix(".out").read_text(), "1\n")
        self.assertEqual(self.hunt("WA", "boj-2138", "--replay", saved, "--", program)["input"],
                         saved.read_text())
        passing = self.write("ok.in", "3\r\n000\r\n010")
        self.assertEqual(self.hunt("AC", "boj-2138", "--replay", passing, "--", program)["runs"], 1)
