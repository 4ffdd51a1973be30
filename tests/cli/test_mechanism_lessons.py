"""generate, explain, analyze and sequence on mechanisms, as a user meets them."""
import json
import re

from harness import CommandTest

LOCK = json.dumps({"states": 10, "start": [2, 3], "both_ways": True, "buttons": [
    {"name": "Red lever", "steps": [1, 1]}, {"name": "Blue lever", "steps": [0, -1]}]})
SHAPES = ["--size 2x3 --states 2,3,4,5,4,3", "--size 5 --states 5 --both-ways",
          "--size 5 --states 4 --max-presses 1", "--size 4 --rule lit-only",
          "--size 5 --rule lit-only", "--size 3 --rule alternating", "--size 4 --pattern hex",
          "--size 3 --rule unlit-only --target on", "--size 3x5 --pattern triangle",
          "--size 4 --cylinder", "--size 2x3x3", "--size 4 --pattern neighbours",
          "--size 3 --labels NESW", "--size 3 --labels shut,open", "--size 4 --both-ways",
          "--size 3 --states 5 --pattern 0,-1,0/1,1,1/0,-1,0"]


class MechanismLessonsTest(CommandTest):
    def steps(self, *words, **more):
        return {step["kind"]: step for step in self.json("explain", *words, **more)["steps"]}

    def test_a_light_listed_twice_takes_two_steps(self):
        puzzle = json.dumps({"states": 5, "start": [3, 4], "buttons": [[0, 1, 0]]})
        lesson = self.lightsout("explain", stdin=puzzle).stdout
        self.assertIn("(+2)", lesson)
        self.assertNotIn("adds 1", lesson)

    def test_levels_keep_their_mechanism_and_their_par(self):
        for shape in SHAPES:
            with self.subTest(shape=shape):
                pack = self.lightsout("generate", *shape.split(), "--par", 3, "--levels", 3).stdout
                self.assertEqual(self.lightsout("solve", "--each", "--count", stdin=pack).stdout,
                                 "3\n3\n3\n")
                model = self.json("convert", *shape.split())
                for level in map(json.loads, pack.splitlines()):
                    self.assertEqual({**level, "start": None}, {**model, "start": None, "par": 3})

    def test_every_level_is_explained_in_both_languages(self):
        for shape in SHAPES:
            with self.subTest(shape=shape):
                level = self.lightsout("generate", *shape.split(), "--par", 3).stdout
                english = self.lightsout("explain", stdin=level).stdout
                self.assertIn("The answer: 3 presses", english)
                korean = self.lightsout("explain", "--lang", "ko", stdin=level).stdout
                self.assertLessEqual(set(re.findall("[A-Za-z]{2,}", korean)),
                                     {"mod", "shut", "open"})

    def test_symmetry_must_be_that_of_the_shape(self):
        for shape in ("--size 4 --pattern hex", "--size 4 --pattern triangle",
                      "--size 1x3 --states 2,3,4"):
            refusal = self.lightsout("generate", *shape.split(), "--symmetry", "left-right", code=2)
            self.assertIn("lack the symmetry", refusal.stderr)
        level = self.json("generate", "--size", "2x3x3", "--symmetry", "top-bottom", "--par", 5)
        cells = re.findall(r"\d", json.dumps(level["start"]))
        self.assertEqual((cells[0:3], cells[9:12]), (cells[6:9], cells[15:18]))

    def test_a_rule_that_leaves_no_level_is_refused(self):
        refusal = self.lightsout("generate", "--size", 3, "--rule", "unlit-only", code=2)
        self.assertIn("choose another target", refusal.stderr)

    def test_the_answer_is_in_the_users_names(self):
        steps = self.steps(stdin=LOCK)
        self.assertIn("- Red lever: twice backwards\n- Blue lever: once", steps["answer"]["text"])
        self.assertIn("brings 9 presses down to 3 presses", steps["backwards"]["text"])

    def test_a_long_name_is_cut_between_characters(self):
        steps = self.steps(stdin=LOCK.replace("Red lever", "a" + "가" * 100))
        self.assertIn("가: twice backwards", steps["answer"]["text"])

    def test_a_rule_gets_a_bound_and_an_order(self):
        words = "--board", "101/000/101", "--rule", "lit-only"
        steps = self.steps(*words)
        self.assertFalse({"order"} & set(steps))
        self.assertEqual(steps["sequence"]["numbers"], {
            "cost": self.json("solve", *words)["cost"],
            "bound": self.json("solve", *words[:2])["cost"]})
        for turn, button in zip(steps["sequence"]["drawings"], self.json("solve", *words)["order"]):
            self.assertEqual((turn["presses"].index(1), turn["lights"][button]), (button, 1))

    def test_a_search_can_be_the_proof(self):
        for trait in ("--max-presses 0", "--rule unlit-only"):
            steps = self.steps("--board", "010/111/010", *trait.split(), code=1)
            self.assertEqual(list(steps)[-1], "search")

    def test_an_analysis_says_what_it_leaves_aside(self):
        plain = self.json("analyze", "--size", 5)
        self.assertEqual(self.json("analyze", "--size", 5, "--both-ways"), plain)
        del plain["chase"]
        for trait in ("--max-presses 1", "--rule lit-only"):
            words = "analyze", "--size", 5, *trait.split()
            self.assertEqual(self.json(*words),
                             {**plain, "unrestricted": True, "no_chase": "mechanism"})
            self.assertIn("unrestricted play", self.lightsout(*words).stdout)

    def test_states_with_a_long_period_are_counted(self):
        dials = json.dumps({"states": [5, 7, 8, 12], "start": [0] * 4,
                            "buttons": [{"steps": [1, 1, 2, 0]}, {"steps": [0, 1, 0, -1]}]})
        report = self.json("analyze", stdin=dials)
        boards = {(a % 5, (a + b) % 7, 2 * a % 8, -b % 12) for a in range(140) for b in range(84)}
        self.assertEqual((report["period"], report["solvable_boards"], report["solutions"]),
                         (840, str(len(boards)), str(840 ** 2 // len(boards))))

    def test_the_chase_table_of_a_cylinder_solves_its_levels(self):
        shape = "--size", "4x5", "--cylinder"
        table = self.json("analyze", *shape)["chase"]
        lines = {tuple(line["ending"]): line["presses"] for line in table["lines"]}

        def press(cells, cell):
            row, col = divmod(cell, 5)
            for light in cell, cell - 5, cell + 5, row * 5 + (col + 1) % 5, row * 5 + (col - 1) % 5:
                if 0 <= light < 20:
                    cells[light] ^= 1

        def chase(cells):
            for light in range(15):
                if cells[light]:
                    press(cells, light + 5)

        for level in self.lightsout("generate", *shape, "--levels", 20).stdout.splitlines():
            cells = [int(digit) for digit in re.findall(r"\d", str(json.loads(level)["start"]))]
            chase(cells)
            for button, count in zip(table["start_buttons"], lines.get(tuple(cells[15:]), [])):
                if count:
                    press(cells, button)
            chase(cells)
            self.assertEqual(cells, [0] * 20)

    def test_sequences_take_the_new_patterns(self):
        for pattern in "hex", "triangle", "neighbours":
            terms = self.lightsout("sequence", "nullity", "1..6", "--pattern", pattern).stdout
            for side, nullity in (map(int, line.split()) for line in terms.splitlines()):
                matrix = self.json("analyze", "--size", side, "--pattern", pattern)
                self.assertEqual(nullity, matrix["nullity"])
        self.assertEqual(self.lightsout("sequence", "nullity", 7, "--pattern", "neighbours").stdout,
                         "7 7\n")
        refusal = self.lightsout("sequence", "nullity", 3, "--pattern", "hex", "--wrap", code=2)
        self.assertIn("even number of rows", refusal.stderr)
