"""Games saved from Flip, and contest samples, through the general readers."""
from harness import CASES, CommandTest, needs_cases


@needs_cases
class Cases(CommandTest):
    def test_flip_ids(self):
        counts, ids = zip(*(line.split()
                            for line in (CASES / "flip-ids.txt").read_text().splitlines()))
        done = self.lightsout("solve", "--each", "--count", stdin="\n".join(ids))
        self.assertEqual(tuple(done.stdout.split()), counts)

    def test_flip_save(self):
        save = CASES / "flip-save.txt"
        self.assertEqual(self.json("solve", save)["presses"], 3)
        self.assertEqual(self.json("solve", save, "--target", "100/001")["presses"], 0)

    def test_lamps(self):
        samples = list(CASES.glob("*/boj-1034/*.in"))
        self.assertTrue(samples)
        for sample in samples:
            self.assertEqual(self.lightsout("lamps", "--count", sample).stdout.split(),
                             sample.with_suffix(".out").read_text().split())

    def test_samples_that_are_one_puzzle(self):
        for problem, options in [("boj-14939", []), ("boj-14927", []), ("leetcode-1284", []),
                                 ("poj-3185", []), ("usaco-nov09-lights", []),
                                 ("programmers-131702", ["--states", 4])]:
            sample = CASES / "samples" / problem / "1.in"
            self.assertEqual(self.lightsout("solve", "--count", sample, *options).stdout.split(),
                             sample.with_suffix(".out").read_text().split())

    def test_other_samples_name_their_judge(self):
        for problem in ["acwing-95", "algospot-clocksync", "aoc2025-10-part1", "boj-1034",
                        "boj-10472",
                        "boj-1080", "boj-1285", "boj-2138", "poj-1222", "poj-1681", "poj-1753",
                        "poj-1830", "poj-2965", "usaco-clocks", "uva-10309"]:
            for sample in CASES.glob(f"samples/{problem}/*.in"):
                self.refuses("solve", sample, saying=f"judge solve {problem}")
