"""Each wrong algorithm of the table, as one change to a right program, gets its own name."""
import re

from harness import ROOT
from judge.support import HuntTest

BULBS = [
    ("first-uncounted", "count = first;", "count = 0;"),
    ("first-row", "first < 2", "first < 1"),
    ("first-row-partly", "first = 0;", "first = 1;"),
    ("not-fewest", "count < best", "best == infinity"),
    ("not-copied", "memcpy(line, start, (size_t)n);", ""),
    ("count-kept", "count = first;", "count += first;"),
    ("failure-wins", "        if (strcmp", "if (strcmp(line, target)) best = -1; if (strcmp"),
    ("zero-impossible", "best == infinity ?", "best == infinity || !best ?"),
    ("end-unchecked", "strcmp(line, target) == 0 &&", ""),
    ("end-unpressed", "i = 1; i < n;", "i = 1; i < n - 1;"),
    ("end-bounds", "i - 1 >= 0", "i - 1 > 0"),
    ("end-bounds", "i + 1 < n", "i + 1 < n - 1"),
    ("end-bounds", "press(0);", "line[0] ^= 1;"),
    ("wraps-around", "if (i - 1 >= 0) {", "line[n - 1] ^= i == 0; if (i > 0) {"),
    ("swapped", "    memcpy(line", "for (int i = 0; i < n; i++) start[i] ^= 1; memcpy(line"),
    ("always-impossible", "] != target", "] == target"),
    ("target-ignored", "    memcpy(line", "memset(target, '0', n); memcpy(line"),
    ("wrong-impossible", "best == infinity ? -1 : best", "best"),
    ("wrong-impossible", "? -1", "? 0"),
    ("wrong-impossible", "? -1", "? n + 1"),
]
LIGHTS = [
    ("first-uncounted", "count += 1;", ""),
    ("first-row", "mask < 1 << N", "mask < 1"),
    ("first-row-partly", "mask < 1 << N", "mask < (1 << N) - 1"),
    ("first-row-partly", "mask < 1 << N", "mask < 1 << N - 1"),
    ("first-row-partly", "mask = 0", "mask = 1"),
    ("not-copied", "memcpy(board, given, sizeof board);", ""),
    ("count-kept", "        count = 0;", ""),
    ("end-unchecked", "left == 0 &&", ""),
    ("end-unpressed", "i = N; i < N * N;", "i = N; i < N * N - N;"),
    ("end-bounds", "y >= 0 && y < N && x >= 0", "y > 0 && y < N && x > 0"),
    ("end-bounds", "x < N)", "x < N - 1)"),
    ("wraps-around", "x = col + across[i]", "x = (col + across[i] + N) % N"),
    ("zero-for-o", "== 'O'", "== '0'"),
    ("swapped", "== 'O'", "== '#'"),
]
BOUND, PARITY = "dark[row] <= flips", "(flips - dark[row]) % 2 == 0"
LAMPS = [
    ("parity", PARITY, "1"),
    ("parity-wrong", "% 2 == 0", "% 2 == 1"),
    ("parity-wrong", PARITY, "dark[row] % 2 == 0"),
    ("k-unbounded", BOUND, "1"),
    ("k-strict", "<= flips", "< flips"),
    ("k-exact", "<= flips", "== flips"),
    ("k-reversed", "<= flips", ">= flips"),
    ("k-ignored", f"{BOUND} && {PARITY}", "1"),
    ("k-either", f"{BOUND} && {PARITY}", f"({BOUND} || {PARITY})"),
    ("k-changed", "&flips);", "&flips); flips %= 2;"),
    ("k-changed", "&flips);", "&flips); flips = flips < cols ? flips : cols;"),
    ("k-extra", BOUND, f"flips > 0 && {BOUND}"),
    ("k-extra", BOUND, f"dark[row] > 0 && {BOUND}"),
    ("k-extra", BOUND, f"flips <= cols && {BOUND}"),
    ("swapped", "lamp == '0'", "lamp == '1'"),
    ("zeros-uncounted", "lamp == '0'", "lamp == 0"),
    ("row-uncounted", "other = 0", "other = row + 1"),
    ("line-skipped", '"%d", &flips);', '"%d", &flips); rows--;'),
    ("wrong-groups", "packed[other] == packed[row]", "dark[other] == dark[row]"),
    ("not-most", "equal > best", "!best"),
    ("wrong-impossible", "best = 0", "best = -1"),
]
OTHERS = {
    "boj-1080": [("small-board", "wrong = 0;", "wrong = rows < 3 || cols < 3;"),
                 ("end-unpressed", "<= rows && x + 3 <= cols", "< rows && x + 3 < cols"),
                 ("end-unchecked", "wrong |= grid[y][x];", "")],
    "boj-1285": [("one-direction", "mask < 1 << rows", "mask < 1")],
    "poj-1753": [("one-colour", "fewest('w'), fewest('b')", "fewest('w'), NONE")],
    "acwing-95": [("press-bound", "best <= 6", "best < 6")],
}
DARK = "#" * 10 + "\n"
ONE_PRESS = DARK * 4 + "#######O##\n######OOO#\n#######O##\n" + DARK * 3
# Slips that no table has, each with an input that shows it.
UNKNOWN = [
    ("boj-2138", "bulbs.c", "count++", "count += 2", "3\n000\n111\n"),
    ("boj-2138", "bulbs.c", "? -1 : best", "? -1 : best - (best == 3)", "3\n000\n010\n"),
    ("boj-2138", "bulbs.c", "infinity ?", "infinity || n == 7 ?", "7\n0000000\n1100000\n"),
    ("boj-14939", "lights.c", "count++", "count += i != 57", ONE_PRESS),
    ("boj-14939", "lights.c", "? -1 : best", "? -1 : best / 2", ONE_PRESS),
    ("boj-14939", "lights.c", "mask = 0; mask < 1 << N; mask++", "mask = 1; mask < 999; mask += 3",
     ONE_PRESS),
    ("boj-1034", "lamps.c", "% 2 == 0", "% 3 == 0", "1 1\n1\n2\n"),
    ("boj-1034", "lamps.c", "<= flips", "<= flips / 2", "1 1\n0\n1\n"),
    ("boj-1034", "lamps.c", 'n", best', 'n", best > 2 ? 2 : best', "3 1\n1\n1\n1\n0\n"),
]
SYMPTOMS = {"says-impossible", "says-possible", "bad-form", "does-not-solve"}


class TableTest(HuntTest):
    """These inputs and the diagnosis run whatever the budget, so a small one only saves time."""

    def causes(self, problem, program, *words):
        report = self.hunt("WA", problem, *words, "--", program, runs=2, budget=0.01)
        return [name for name in report["mistakes"] if name not in SYMPTOMS], report

    def names(self, problem, source, changes):
        for mistake, old, new in changes:
            with self.subTest(mistake=mistake, new=new):
                causes, report = self.causes(problem, self.built(source, old, new))
                self.assertEqual(causes, [mistake], report)
                self.assertEqual(report["stage"], "known")

    def test_bulbs(self):
        self.names("boj-2138", "bulbs.c", BULBS)

    def test_lights(self):
        self.names("boj-14939", "lights.c", LIGHTS)

    def test_lamps(self):
        self.names("boj-1034", "lamps.c", LAMPS)

    def test_switches(self):
        self.names("poj-1830", "switches.c", [
            ("not-itself", "equations[i] = 1U << i", "equations[i] = 0"),
            ("two-way-edges", "(from - 1);", "(from - 1); equations[from - 1] |= 1U << (to - 1);"),
            ("free-count", 'n", ways', 'n", __builtin_ctz(ways)')])

    def test_other_families(self):
        for problem, changes in OTHERS.items():
            source = self.variant("others.c", "    boj_1080();", problem.replace("-", "_") + "();")
            self.hunt("AC", problem, source, runs=2)
            for mistake, old, new in changes:
                with self.subTest(mistake=mistake):
                    self.assertIn(old, source.read_text())
                    wrong = self.write("wrong.c", source.read_text().replace(old, new))
                    self.assertIn(mistake, self.hunt("WA", problem, wrong, budget=0.01)["mistakes"])

    def test_right_programs_get_none(self):
        for problem, source in [("boj-2138", "bulbs.c"), ("boj-14939", "lights.c")]:
            report = self.hunt("AC", problem, "--", self.built(source), runs=40)
            self.assertNotIn("mistakes", report)
            self.assertTrue(report["thorough"])

    def test_a_slip_that_is_in_no_table_gets_no_name(self):
        for problem, source, old, new, failing in UNKNOWN:
            with self.subTest(new=new):
                replay = ["--replay", self.write("failing.in", failing)]
                causes, report = self.causes(problem, self.built(source, old, new), *replay)
                self.assertEqual(causes, [], report)
        self.assertIn("match none of the mistakes",
                      self.run_hunt(problem, *replay, "--", self.folder / "program"))

    def test_the_known_mistakes_are_tried_whatever_the_budget(self):
        words = ["judge", "test", "boj-1034", "--budget", 0.001, "--no-save"]
        report = self.json(*words, self.variant("lamps.c", BOUND, "1"), code=1)
        self.assertEqual((report["input"], report["mistakes"]), ("1 2\n00\n0\n", ["k-unbounded"]))
        self.assertIs(self.json(*words, self.variant("lamps.c"))["thorough"], False)
        self.assertIn("too few to trust", self.lightsout(*words, "lamps.c").stdout)

    def test_opposite_rows(self):
        source = self.variant("equal_rows.py", "x ^ row[0]", "x")
        self.assertEqual(self.hunt("WA", "leetcode-1072", source, budget=0.01)["mistakes"],
                         ["opposites"])

    def test_an_index_out_of_range(self):
        source = self.variant("bulbs.py", "zip(start, target)",
                              "[(start[i + 1], target[i]) for i in range(len(start))]")
        self.assertEqual(self.hunt("RE", "boj-2138", source)["mistakes"], ["out-of-range"])

    def test_the_manual_lists_every_name(self):
        source = (ROOT / "judge" / "mistakes" / "mistake.c").read_text()
        manual = (ROOT / "docs" / "judge.md").read_text()
        names = re.findall(r'\] = \{"([a-z-]+)"', source)
        self.assertGreater(len(names), 40)
        self.assertEqual([name for name in names if f"`{name}`" not in manual], [])
