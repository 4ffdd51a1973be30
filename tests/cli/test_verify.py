"""verify accepts what solve writes, and nothing that is wrong."""
import json

from harness import ROOT, CommandTest

BOARD = ["--board", "010/110/011"]
RESULT = {"format": 1, "status": "optimal", "presses": 4, "cost": 4, "lower_bound": 4,
          "solution": [1, 1, 1, 0, 0, 0, 0, 0, 1]}
IMPOSSIBLE = ["--board", "10"]


class Verify(CommandTest):
    def verdict(self, puzzle, answer, *options, code=0):
        text = answer if isinstance(answer, (str, bytes)) else json.dumps(answer)
        return self.json("verify", *puzzle, "-", *options, stdin=text, code=code)

    def test_round_trips(self):
        for puzzle, forms in [
            ([ROOT / "examples/cross.txt"], "json txt pbm"), (["--size", "3x1"], "json txt pbm"),
            ([ROOT / "examples/wiring.json"], "json txt"), (["--preset", "cube"], "json txt pbm"),
            ([ROOT / "examples/petersen.edges"], "json txt pbm"),
            (["--board", "11 5/0 7", "--states", 13], "json txt"),
            (["--board", "1/1", "--size", "2x1", "--pattern", "1"], "txt"),
            (["--preset", "gale-berlekamp"], "json txt"),
        ]:
            for form in forms.split():
                presses = self.json("solve", *puzzle, "-o", f"answer.{form}")["presses"]
                self.assertEqual(self.json("verify", *puzzle, f"answer.{form}"),
                                 {"format": 1, "valid": True, "kind": "solution",
                                  "presses": presses, "cost": presses, "wrong": 0})

    def test_witnesses(self):
        for puzzle in [IMPOSSIBLE, ["--board", "0_1/111"], ["--board", "10", "--target", "same"]]:
            for form in ("json", "txt", "pbm"):
                self.lightsout("solve", *puzzle, "--witness", f"proof.{form}", code=1)
                for flag in ([], ["--witness"]):
                    verdict = self.json("verify", *puzzle, f"proof.{form}", *flag)
                    self.assertEqual((verdict["valid"], verdict["kind"]), (True, "witness"))

    def test_false_witnesses(self):
        self.assertIn("button", self.verdict(IMPOSSIBLE, "10", "--witness", code=1)["reason"])
        self.assertFalse(self.verdict(IMPOSSIBLE, {"witness": [0, 0]}, code=1)["valid"])
        self.assertFalse(self.verdict(["--board", "11"], {"witness": [1, 1]}, code=1)["valid"])

    def test_says_that_fewest_is_not_checked(self):
        done = self.lightsout("verify", "--board", "00000", "-", stdin="XX.XX")
        self.assertIn("4 presses (not checked: that it is the fewest)", done.stdout)

    def test_wrong_presses(self):
        self.assertEqual(self.verdict(BOARD, "111/000/000", code=1)["wrong"], 3)
        self.assertIn("cannot be pressed",
                      self.verdict(["--board", "11", "--locked", "10"], "10", code=1)["reason"])

    def test_claims(self):
        for claim in [{"presses": 3}, {"cost": 5}, {"wrong": 1}, {"lower_bound": 5}]:
            self.assertFalse(self.verdict(BOARD, {**RESULT, **claim}, code=1)["valid"])
        self.assertTrue(self.verdict(IMPOSSIBLE, {"solution": [0, 0], "wrong": 1})["valid"])
        self.assertFalse(self.verdict(IMPOSSIBLE, {"solution": [0, 0]}, code=1)["valid"])
        costly = self.write("p.json", '{"start":[1],"buttons":[[0]],"costs":[7]}')
        self.assertEqual(self.verdict([costly], {"solution": [1], "cost": 7})["cost"], 7)

    def test_results_as_other_programs_write_them(self):
        for text in [json.dumps(RESULT, indent=2).encode("utf-16"), {**RESULT, "later": True},
                     {"note": {"solution": [0]}, **RESULT},
                     {"solution": list(map(float, RESULT["solution"]))}]:
            self.assertTrue(self.verdict(BOARD, text)["valid"])

    def test_answers_that_do_not_fit(self):
        for answer, saying in [
            ("11/00", "2x2"), ("11100001", "1x8"), ("111/020/001", "not a state"), ("", "empty"),
            ({"solution": [1]}, "needs 9"), ({"solution": [2] * 9}, "solution[0]"),
            ({"status": "unknown"}, "either"), ({**RESULT, "status": "impossible"}, "status"),
            ({**RESULT, "format": 2}, "later"), ({**RESULT, "rows": 1, "cols": 9}, "1x9"),
            ('{"solution": [1,1,1,0,0,0,0,0,1,]}', "JSON"),
        ]:
            text = answer if isinstance(answer, str) else json.dumps(answer)
            self.refuses("verify", *BOARD, "-", stdin=text, saying=saying)
        self.refuses("verify", "answer.txt", saying="FILE ANSWER")
        self.refuses("verify", "-", "-", saying="only one")

    def test_packs(self):
        pack = ROOT / "examples/pack.txt"
        results = self.lightsout("solve", "--each", "--json", pack, code=1).stdout.splitlines(True)
        done = self.lightsout("verify", "--each", "--json", pack, "-", stdin="".join(results))
        self.assertEqual([json.loads(line)["kind"] for line in done.stdout.splitlines()],
                         ["solution", "witness", "solution"])
        self.lightsout("verify", "--each", pack, "-", stdin="".join(results[::-1]), code=1)
        self.refuses("verify", "--each", pack, "-", stdin="".join(results[:2]), saying="level 3")
        self.refuses("verify", "--each", pack, "-", stdin="".join(results * 2), saying="result 4")
        self.refuses("verify", "--each", pack, "-", stdin=results[0] + "{}\n" + results[2],
                     saying="line 2")
