"""The analyze command."""
import json

from harness import CommandTest


def digits(values):
    return "".join(map(str, values))


class AnalyzeTest(CommandTest):
    def test_classic_board(self):
        found = self.json("analyze", "--size", 5)
        keys = "rank", "nullity", "solutions", "solvable_one_in"
        self.assertEqual([found[key] for key in keys], [23, 2, "4", "4"])
        first, second = found["quiet_patterns"]
        self.assertEqual(
            {digits(first), digits(second), digits(a ^ b for a, b in zip(first, second))},
            {"1010110101000001010110101", "1101100000110110000011011", "0111010101110111010101110"})
        chase = found["chase"]
        self.assertEqual((chase["step"], chase["end_lights"], chase["start_buttons"]),
                         ([1, 0], [20, 21, 22, 23, 24], [0, 1, 2, 3, 4]))
        published = {"10001": "11000", "01010": "10010", "11100": "01000", "00111": "00010",
                     "10110": "00001", "01101": "10000", "11011": "00100"}
        ours = {digits(line["ending"]): digits(line["presses"]) for line in chase["lines"]}
        self.assertEqual(ours.keys(), published.keys())
        for ending, presses in ours.items():
            # Right answers differ by the top row of a quiet pattern.
            self.assertIn(int(presses, 2) ^ int(published[ending], 2),
                          (0, 0b10101, 0b11011, 0b01110))

    def test_solvable_boards_of_the_toys(self):
        for preset, boards in {"classic": 2**23, "mini": 2**16, "2000": 3**22, "deluxe": 2**36,
                               "deluxe-x": 2**36, "cube": 2**48, "merlin": 512, "orbix": 4096,
                               "xl25-knight": 2**25, "alien-tiles": "2^86",
                               "gale-berlekamp": 2**19}.items():
            with self.subTest(preset):
                self.assertEqual(self.json("analyze", "--preset", preset)["solvable_boards"],
                                 str(boards))
                self.assertIn(str(boards), self.lightsout("analyze", "--preset", preset).stdout)

    def test_composite_states_have_solutions_but_no_nullity(self):
        for size, states, solutions in ((4, 4, "64"), (5, 4, "16"), (5, 6, "108")):
            found = self.json("analyze", "--size", size, "--states", states)
            self.assertEqual(found["solutions"], solutions)
            self.assertNotIn("nullity", found)
        found = self.json("analyze", "--size", 3, "--states", 4, "--pattern", "rowcol")
        self.assertEqual(found["solutions"], "16")

    def test_huge_counts_are_powers(self):
        for buttons, states, solutions in ((63, 2, str(2**63)), (64, 2, "2^64"),
                                           (40, 12, "2^80*3^40"), (0, 6, "1")):
            puzzle = json.dumps({"states": states, "start": [0], "buttons": [[]] * buttons})
            self.assertEqual(self.json("analyze", stdin=puzzle)["solutions"], solutions)

    def test_giant_boards_are_not_built(self):
        # d(2k + 1) = 2 d(k), plus 2 when 3 divides k + 1, from d(4) = 4.
        side = 5 * 2**14 - 1
        found = self.json("analyze", "--size", side)
        self.assertEqual((found["nullity"], found["rank"], found["solutions"]),
                         (2**16, side * side - 2**16, "2^65536"))
        self.assertEqual(found["no_chase"], "too-big")
        self.assertNotIn("quiet_patterns", found)
        self.assertIn("too big", self.lightsout("analyze", "--size", side).stdout)

    def test_the_board_gives_the_shape_alone(self):
        self.assertEqual(self.json("analyze", stdin="_10\n011\n110\n"),
                         self.json("analyze", "--board", "_00/000/000"))

    def test_says_why_there_is_no_chase_table(self):
        for reason, words, arguments in (
                ("no-grid", "needs a grid", ["--preset", "merlin"]),
                ("no-order", "no order", ["--size", 4, "--pattern", "rowcol"]),
                ("same", "fixed target", ["--size", 4, "--target", "same"]),
                ("too-big", "too big", ["--size", "3x129"])):
            self.assertEqual(self.json("analyze", *arguments)["no_chase"], reason)
            self.assertIn(words, self.lightsout("analyze", *arguments).stdout)

    def test_text_has_the_same_table_as_json(self):
        for arguments in (["--size", 5], ["--size", 7], ["--size", 5, "--states", 3],
                          ["--size", 4, "--wrap"], ["--size", "1x300"], ["--board", "0_0/000/000"],
                          ["--size", 4, "--pattern", "king", "--states", 12, "--target", 3]):
            lines = self.json("analyze", *arguments)["chase"]["lines"]
            text = self.lightsout("analyze", *arguments).stdout
            shown = text.split("Presses\n")[1].splitlines()
            self.assertEqual(["".join(line.split()) for line in shown],
                             [digits(line["ending"] + line["presses"]) for line in lines])

    def test_korean(self):
        self.assertIn("영공간 차원: 2", self.lightsout("analyze", "--size", 5, "--lang", "ko").stdout)

    def test_bad_input(self):
        self.refuses("analyze", stdin="010\n01\n010\n", saying="line 2")
        self.refuses("analyze", "--size", 9000, "--pattern", "king", saying="only a plain")
