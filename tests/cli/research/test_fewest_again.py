"""verify --fewest."""
import json

from boards import scrambled
from harness import CommandTest

# The third button does what the other two do together.
WIRING = {"start": [1, 1], "buttons": [[0], [1], [0, 1]]}
FORGED = {"format": 1, "status": "optimal", "presses": 2, "cost": 2, "lower_bound": 2,
          "solution": [1, 1, 0]}


class Fewest(CommandTest):
    def verdict(self, puzzle, answer, *options, code):
        self.write("answer", answer if isinstance(answer, str) else json.dumps(answer))
        return self.json("verify", "-", "answer", "--fewest", *options, code=code,
                         stdin=puzzle if isinstance(puzzle, str) else json.dumps(puzzle))

    def test_a_forged_optimum_is_caught(self):
        verdict = self.verdict(WIRING, FORGED, code=1)
        self.assertEqual((verdict["valid"], verdict["fewest"]), (False, False))
        self.assertIn("costs only 1", verdict["reason"])

    def test_a_map_claims_nothing_but_may_be_dearer(self):
        verdict = self.verdict(WIRING, "110", code=1)
        self.assertEqual((verdict["valid"], verdict["fewest"]), (True, False))
        self.assertTrue(self.verdict(WIRING, "001", code=0)["fewest"])
        self.assertTrue(self.verdict({**WIRING, "costs": [1, 1, 3]}, "110", code=0)["fewest"])

    def test_wrong_presses_and_witnesses_have_no_fewest(self):
        self.assertIsNone(self.verdict(WIRING, "100", code=1)["fewest"])
        impossible = self.json("solve", stdin="10", code=1)
        self.assertIsNone(self.verdict("10", impossible, code=0)["fewest"])

    def test_grids(self):
        for side in (30, 39, 61):
            board = scrambled(side, side)
            self.assertTrue(self.verdict(board, self.json("solve", stdin=board), code=0)["fewest"])
            self.assertIs(self.verdict(board, self.json("solve", "--any", stdin=board),
                                       code=1)["fewest"], False)

    def test_what_is_beyond_it_exits_with_3(self):
        board = scrambled(61, 61)
        verdict = self.verdict(board, self.json("solve", stdin=board), "--time-limit", 1e-6, code=3)
        self.assertEqual((verdict["valid"], verdict["fewest"]), (True, None))
        nearest = self.json("solve", "--nearest", stdin="10")
        self.assertIn("nearest", self.verdict("10", nearest, code=3)["reason"])

    def test_packs(self):
        self.write("pack", self.lightsout("generate", "--par", "9..12").stdout)
        results = self.lightsout("solve", "--each", "--json", "pack").stdout
        printed = self.lightsout("verify", "--each", "--fewest", "pack", "-", stdin=results).stdout
        self.assertEqual(printed.count("no solution costs less"), 4)
