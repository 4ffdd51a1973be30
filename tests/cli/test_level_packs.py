"""generate makes packs that a game can ship."""
import collections
import json

from harness import CommandTest


def images(start, cols):
    rows = [tuple(start[first:first + cols]) for first in range(0, len(start), cols)]
    for _ in range(4):
        rows = list(zip(*rows[::-1]))
        yield from (tuple(rows), tuple(rows[::-1]))


class LevelPacks(CommandTest):
    def pack(self, *options, code=0):
        printed = self.lightsout("generate", "--json", *options, code=code).stdout
        return [json.loads(line) for line in printed.splitlines()]

    def test_pars_rise_evenly_from_end_to_end(self):
        for levels in (1, 2, 5, 12, 13, 14, 39, 50):
            pars = [level["par"] for level in self.pack("--par", "3..15", "--levels", levels)]
            self.assertEqual((len(pars), pars[0], pars[-1]), (levels, 3, 15 if levels > 1 else 3))
            shares = (list(collections.Counter(pars).values()) if levels >= 13
                      else [later - earlier for earlier, later in zip(pars, pars[1:])] or [0])
            self.assertLessEqual(max(shares) - min(shares), 1, pars)
            self.assertEqual(pars, sorted(pars))
        self.assertEqual([level["par"] for level in self.pack("--par", "4..6")], [4, 5, 6])

    def test_a_whole_pack(self):
        for shape in ("--size 5", "--size 9", "--size 4x5 --states 3",
                      "--board 0_00/0000/0000/0000/0000"):
            self.lightsout("generate", *shape.split(), "--par", "3..7", "--levels", 15, "--unique",
                           "--distinct", "--solutions", "-o", "pack.json")
            text = (self.folder / "pack.json").read_text()
            levels = [json.loads(line) for line in text.splitlines()]
            solved = self.lightsout("solve", "--each", "--check-par", "--json", "pack.json")
            self.assertEqual([json.loads(line)["solution"] for line in solved.stdout.splitlines()],
                             [level["solution"] for level in levels])
            self.assertEqual(solved.stderr, "")
            self.assertEqual(len({frozenset(images(level["start"], level["cols"]))
                                  for level in levels}), 15)

    def test_unique_levels_have_no_tie(self):
        patterns = self.json("analyze", "--size", 5)["quiet_patterns"]
        patterns.append([left ^ right for left, right in zip(*patterns)])
        for level in self.pack("--par", 12, "--levels", 200, "--unique", "--solutions"):
            for pattern in patterns:
                self.assertGreater(sum(a ^ b for a, b in zip(level["solution"], pattern)), 12)

    def test_distinct_levels_are_one_of_each_kind(self):
        for size, cols in (("3", 3), ("3x4", 4)):
            options = "--size", size, "--par", 3, "--levels", 999
            kinds = [[frozenset(images(level["start"], cols))
                      for level in self.pack(*options, *more, code=2)]
                     for more in ([], ["--distinct"])]
            self.assertCountEqual(set(kinds[0]), kinds[1])

    def test_under_a_rule_the_order_comes_too(self):
        [level] = self.pack("--size", 3, "--rule", "lit-only", "--par", 5, "--solutions")
        self.assertEqual(self.json("solve", stdin=json.dumps(level))["order"], level["order"])

    def test_a_pack_that_cannot_be_made_leaves_the_old_file(self):
        old = self.write("pack.txt", "old")
        for options, saying in [("--par 13..15 --unique", "par 14 has more than one"),
                                ("--par 1..2 --levels 20 --distinct", "only 6"),
                                ("--par 14..16", "maximum is 15"), ("--par 5..3", "rising"),
                                ("--par 3..", "rising"), ("--unique --rule lit-only", "rule")]:
            done = self.lightsout("generate", *options.split(), "-o", old, code=2)
            self.assertIn(saying, done.stderr)
            self.assertEqual(old.read_text(), "old")
        self.assertEqual(self.lightsout("generate", "--par", "3..4", "-o", old).stdout, "")
        self.assertEqual(old.read_text(), self.lightsout("generate", "--par", "3..4").stdout)
