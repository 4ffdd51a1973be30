"""How the answer to a mechanism is shown, filed and verified."""
import itertools
import json
import math
import random
from xml.etree import ElementTree

from harness import CommandTest, rounds

SVG = "{http://www.w3.org/2000/svg}"
WHEELS = {"states": 10, "names": ["Left", "Right"], "start": [2, 7], "both_ways": True,
          "buttons": [{"name": "Red lever", "lights": [0]}, {"name": "Blue", "lights": [1]}]}
GEARS = {"states": [4, 6], "start": [1, 0], "buttons": [[0, 1]]}
LIT_ONLY = ["--board", "010/110/011", "--rule", "lit-only"]
LIMITED = ["--board", "1/", "--states", 4, "--max-presses", 2]


class Shown(CommandTest):
    def shown(self, puzzle, *options, **more):
        return self.lightsout("solve", *options, stdin=json.dumps(puzzle), **more).stdout

    def test_the_users_own_words(self):
        self.assertEqual(self.shown(WHEELS), """5 presses (proven fewest)

Dial    States   Start   Target
Left    10       2       0
Right   10       7       0

Press, in any order:
  Red lever: twice backwards
  Blue: 3 times
""")

    def test_labels_on_a_board(self):
        puzzle = {"rows": 1, "cols": 3, "labels": ["빨강", "g", "blue"], "start": [1, 0, 2],
                  "pattern": "1", "both_ways": True}
        self.assertIn("   g 빨강 blue    -1  .  1\nA negative count", self.shown(puzzle))

    def test_a_count_past_255(self):
        puzzle = {"states": [16, 17], "start": [1, 1], "buttons": [[0, 1]]}
        self.assertIn("Button 1: 271 times\n", self.shown(puzzle))

    def test_names_stay_text(self):
        name = "<b>&\x1b[2J"
        puzzle = {"labels": [name, "b", "c"], "names": [name], "start": [1],
                  "buttons": [{"name": name, "lights": [0]}]}
        text = self.shown(puzzle)
        self.assertEqual((text.count("<b>&"), text.count("\x1b")), (3, 0))
        self.shown(puzzle, "-o", "x.svg")
        words = [text.text for text in ElementTree.parse(self.folder / "x.svg").iter(SVG + "text")]
        self.assertEqual(sum(word.startswith("<b>&") for word in words), 2)

    def test_steps_are_numbered(self):
        order = self.json("solve", *LIT_ONLY)["order"]
        steps = self.lightsout("solve", *LIT_ONLY).stdout.split("in this order:\n")[1]
        self.assertEqual([line.strip() for line in steps.splitlines()],
                         [f"{step}. Row {cell // 3 + 1}, column {cell % 3 + 1}"
                          for step, cell in enumerate(order, 1)])

    def test_a_witness_has_its_modulus(self):
        modulus = self.json("solve", stdin=json.dumps(GEARS), code=1)["modulus"]
        self.assertIn(f"Modulo {modulus}, no press", self.shown(GEARS, code=1))

    def test_a_proof_by_search_has_no_witness(self):
        done = self.lightsout("solve", *LIMITED, "--witness", "w.txt", code=1)
        self.assertIn("Impossible within the limits (shown by search)", done.stdout)
        self.assertIn("has no witness", done.stderr)
        self.assertFalse((self.folder / "w.txt").exists())
        done = self.lightsout("solve", "--board", "1/", "--rule", "unlit-only", code=1)
        self.assertIn("Impossible under the rule (shown by search)", done.stdout)

    def test_shapes_in_text(self):
        for options, drawing in [
                ("--board 001/011 --pattern hex", ". . #     . . .\n . # #     . . X\n"),
                ("--board 110/100 --pattern triangle",
                 "/#\\#/.\\    /X\\./.\\\n\\#/.\\./    \\./.\\./\n"),
                ("--board 1101/ --cylinder", "~ # # . # ~    ~ X . . . ~\nThe edges marked ~"),
                ("--board 110/100 --size 2x1x3",
                 "Layer 1    Layer 1\n# # .      X . .\nLayer 2    Layer 2\n# . .      . . .\n")]:
            self.assertIn(drawing, self.lightsout("solve", *options.split()).stdout)


class Filed(CommandTest):
    def picture(self, *options, **more):
        self.lightsout("solve", *options, "-o", "x.svg", **more)
        return ElementTree.parse(self.folder / "x.svg").getroot()

    def test_the_tiles_that_touch_are_those_that_a_press_reaches(self):
        for pattern, sides in ("hex", 6), ("triangle", 3):
            root = self.picture("--size", "4x5", "--pattern", pattern)
            tiles = [[tuple(map(float, point.split(","))) for point in tile.get("points").split()]
                     for tile in root.iter(SVG + "polygon")]
            self.assertEqual([len(tile) for tile in tiles], [sides] * 20)
            for x, y in itertools.chain(*tiles):
                self.assertTrue(0 < x < int(root.get("width")) and 0 < y < int(root.get("height")))
            for cell, tile in enumerate(tiles):
                lit = [int(sum(math.dist(a, b) < 9 for a in tile for b in other) >= 2)
                       for other in tiles]
                puzzle = {"rows": 4, "cols": 5, "pattern": pattern, "start": lit}
                answer = {"solution": [int(at == cell) for at in range(20)]}
                self.lightsout("verify", "-", self.write("a.json", json.dumps(answer)),
                               stdin=json.dumps(puzzle))

    def test_dials_layers_and_seams(self):
        root = self.picture(stdin=json.dumps(WHEELS))
        self.assertEqual([path.get("transform").split()[0] for path in root.iter(SVG + "path")
                          if path.get("stroke-width") == "4"], ["rotate(72", "rotate(252"])
        self.assertLessEqual({"Left: 2/10", "Red lever", "-2"},
                             {text.text for text in root.iter(SVG + "text")})
        root = self.picture("--size", "2x2x3", "--cylinder")
        self.assertEqual([text.text for text in root.iter(SVG + "text")], ["Layer 1", "Layer 2"])
        self.assertEqual([len(seam) for seam in root.iter(SVG + "g")], [2] * 4)

    def test_what_a_form_cannot_hold_is_refused(self):
        for name in "x.txt", "x.pbm", "x.png", "x.svg":
            self.refuses("solve", *LIT_ONLY, "-o", name, saying="cannot hold the order")
        self.refuses("solve", "--size", 3, "--pattern", "hex", "-o", "x.png",
                     saying="use .svg")
        self.refuses("solve", "--size", "1x101", "--states", 3, "--both-ways",
                     "-o", "x.svg", saying="cannot hold these counts")
        self.refuses("solve", "--witness", "x.svg", stdin=json.dumps(GEARS), saying="modulus")
        self.refuses("solve", *LIT_ONLY, "--checkpoint", "x", saying="rule of order")
        for change in {"target": "same"}, {"states": [16, 17]}:
            self.refuses("solve", "--checkpoint", "x", stdin=json.dumps({**GEARS, **change}),
                         saying="--checkpoint needs")
        self.assertEqual(list(self.folder.iterdir()), [])
        self.lightsout("solve", "--checkpoint", "x", stdin=json.dumps(GEARS), code=1)


class Verified(CommandTest):
    def verdict(self, puzzle, answer, code):
        self.write("a.json", json.dumps(answer))
        if isinstance(puzzle, dict):
            puzzle = [self.write("p.json", json.dumps(puzzle))]
        return self.lightsout("verify", *puzzle, "a.json", code=code).stdout

    def test_every_file_is_read_back(self):
        pick = random.Random(13)
        seen = set()
        for _ in range(rounds(40)):
            states = [pick.choice([2, 3, 4, 6, 12]) for _ in range(pick.randint(1, 4))]
            puzzle = {"states": states, "start": [pick.randrange(n) for n in states], "buttons": [
                {"steps": [pick.randint(-1, 1) for _ in states], "both_ways": pick.random() < .7}
                for _ in range(pick.randint(1, 4))]}
            path = self.write("p.json", json.dumps(puzzle))
            for name in "a.txt", "a.json":
                code = self.lightsout("solve", path, "-o", name, "--witness", "w" + name,
                                      code=None).returncode
                verdict = self.json("verify", path, "w" + name if code else name)
                seen.add(verdict["kind"])
                if code == 0:
                    self.assertEqual(verdict["cost"], self.json("solve", path)["cost"])
        self.assertTrue(rounds(40) < 40 or seen == {"solution", "witness"})

    def test_signs_limits_and_sizes(self):
        answer = {"solution": [-2, 3], "presses": 5, "cost": 5}
        self.assertIn("Valid: 5 presses", self.verdict(WHEELS, answer, 0))
        self.assertIn('"presses" as 1', self.verdict(WHEELS, {**answer, "presses": 1}, 1))
        self.assertIn("1 light wrong", self.verdict(WHEELS, {"solution": [2, 3]}, 1))
        self.assertIn("limit", self.verdict({**WHEELS, "max_presses": 2}, answer, 1))
        self.assertIn("backwards",
                      self.verdict({**WHEELS, "both_ways": False, "max_presses": 9}, answer, 1))

    def test_a_fault_gives_the_name_of_its_button(self):
        puzzle = {"start": [1, 0], "buttons": [[1], {"name": "Red", "lights": [0]}]}
        for more, answer in (({"max_presses": 0}, {"solution": [0, 1]}),
                             ({"rule": "lit-only"}, {"solution": [0, 1], "order": [1]}),
                             ({}, {"status": "impossible", "witness": [1, 0]})):
            self.assertIn("button 2 is 'Red'", self.verdict({**puzzle, **more}, answer, 1))

    def test_an_order_is_replayed_and_counted(self):
        answer = self.json("solve", *LIT_ONLY)
        self.assertIn(f"Valid: {len(answer['order'])} presses", self.verdict(LIT_ONLY, answer, 0))
        self.assertIn("whose light is off",
                      self.verdict(LIT_ONLY, {**answer, "order": sorted(answer["order"])}, 1))
        more = [answer["solution"][0] + 2, *answer["solution"][1:]]
        self.assertIn("does not count", self.verdict(LIT_ONLY, {**answer, "solution": more}, 1))
        self.verdict(LIT_ONLY, {"solution": answer["solution"]}, 2)

    def test_a_witness_is_held_to_its_modulus(self):
        self.verdict(GEARS, {"witness": [1, 1], "modulus": 2}, 0)
        self.assertIn("full turn", self.verdict(GEARS, {"witness": [1, 3], "modulus": 4}, 1))

    def test_a_proof_by_search_is_not_called_valid(self):
        answer = self.json("solve", *LIMITED, code=1)
        self.assertIn("cannot be replayed", self.verdict(LIMITED, answer, 3))
        verdict = self.json("verify", *LIMITED, "a.json", code=3)
        self.assertEqual((verdict["valid"], verdict["kind"]), (False, "search"))
