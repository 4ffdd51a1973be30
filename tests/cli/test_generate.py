"""generate: its packs go back into solve, and what cannot be made is said clearly."""
import json

from harness import CommandTest


def boards(text):
    return text.strip().split("\n\n")


class GenerateTest(CommandTest):
    def test_every_kind_of_pack_solves_at_its_par(self):
        wiring = self.write("wiring.json", json.dumps(
            {"states": 4, "start": [0, 0, 0], "buttons": [[0, 1], [0, 1, 2], [1, 2]],
             "costs": [1, 2, 1]}))
        shapes = ["", "--size 2x2", "--size 3x2", "--size 1x7", "--size 7x1", "--size 11x10",
                  "--size 4 --states 12", "--size 4 --wrap", "--size 4 --pattern king",
                  "--size 3 --target same", "--size 3 --target 1?0/010/001", "--board 00_/000/_00",
                  "--size 3 --locked 100/000/000", "--preset merlin", "--preset cube",
                  "--preset orbix", "--preset gale-berlekamp", "--preset alien-tiles", str(wiring)]
        for shape in shapes:
            for form in ([], ["--json"]):
                with self.subTest(shape=shape, form=form):
                    pack = self.lightsout("generate", *shape.split(), *form, "--par", 2,
                                          "--levels", 3).stdout
                    counts = self.lightsout("solve", "--each", "--count", stdin=pack).stdout
                    self.assertEqual(counts, "2\n2\n2\n")

    def test_json_levels_are_whole_puzzles(self):
        level = self.json("generate", "--par", 6)
        self.assertEqual((level["rows"], level["cols"], level["par"]), (5, 5, 6))
        self.assertEqual(self.json("solve", stdin=json.dumps(level))["cost"], 6)

    def test_the_seed_alone_decides(self):
        def pack(*options):
            return self.lightsout("generate", "--size", 9, "--par", 30, "--levels", 5,
                                  *options).stdout
        first = pack("--seed", 5)
        self.assertEqual(first, pack("--seed", 5, "--threads", 3, "--cpu", "portable"))
        self.assertFalse(set(boards(first)) & set(boards(pack("--seed", 6))))

    def test_symmetry(self):
        pack = self.lightsout("generate", "--par", 9, "--levels", 5, "--symmetry", "left-right")
        for row in pack.stdout.split():
            self.assertEqual(row, row[::-1])

    def test_a_par_that_cannot_exist(self):
        self.refuses("generate", "--par", 16, saying="the maximum is 15")
        self.refuses("generate", "--size", 4, "--par", 8, saying="the maximum is 7")
        self.refuses("generate", "--preset", "merlin", "--par", 10, saying="the maximum is 9")
        self.refuses("generate", "--par", -1, saying="--par needs a whole number")

    def test_more_levels_than_exist(self):
        done = self.lightsout("generate", "--size", 4, "--par", 7, "--levels", 33, code=2)
        self.assertEqual(len(set(boards(done.stdout))), 32)
        self.assertIn("only 32 such levels exist", done.stderr)

    def test_the_time_limit_ends_a_hopeless_search(self):
        done = self.lightsout("generate", "--size", 19, "--par", 175, "--time-limit", 0.1, code=3)
        self.assertEqual(done.stdout, "")
        self.assertIn("time limit", done.stderr)
