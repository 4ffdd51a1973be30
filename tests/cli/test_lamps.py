"""The lamps command."""
import json

from harness import CommandTest

WIDE = "01" * 20


class Lamps(CommandTest):
    def answer(self, *options, **more):
        result = self.json("lamps", *options, **more)
        return result["lit_rows"], result["flips"]

    def test_forms(self):
        for text in ["01\n10\n10\n", "3 2\n01\n10\n10\n", "Lamps\n.#\n#.\n#.",
                     "[[0,1],[1,0],[1,0]]",
                     "P1 2 3 01 10 10", b"P4 2 3\n\x40\x80\x80", "3 2\n01\n10\n10\n8\n"]:
            self.assertEqual(self.answer("--presses", 1, stdin=text), (2, [0, 1]), text)
        self.assertEqual(self.answer("--presses", 1, "--board", "TH/HT/HT", "--on", "H"),
                         (2, [0, 1]))

    def test_the_contest_form_holds_the_presses(self):
        self.assertEqual(self.answer(stdin="3 2\r\n01\r\n10\r\n10\r\n5".encode("utf-16")),
                         (2, [4, 1]))
        self.assertEqual(self.answer(stdin="1 1\n1\n1\n"), (0, [1]))
        self.assertEqual(self.answer(stdin="2 1\n0\n1\n0\n"), (1, [0]))
        self.assertEqual(self.answer(stdin=f"1 40\n{WIDE}\n20\n"), (1, [1, 0] * 20))

    def test_huge_presses(self):
        self.assertEqual(self.answer("--presses", 10**18, "--board", "100/100"),
                         (2, [10**18 - 2, 1, 1]))
        self.assertEqual(self.answer("--presses", 10**18, "--board", "10"), (0, [10**18, 0]))

    def test_output(self):
        board = ["lamps", "--presses", 3, "--board", "01/10/10"]
        self.assertEqual(self.lightsout(*board, "--count").stdout, "2\n")
        self.assertIn("2 of 3", self.lightsout(*board, "-o", "flips.txt").stdout)
        self.assertEqual((self.folder / "flips.txt").read_text(), "2 1\n")
        self.assertNotIn("flips", self.json(*board, "-o", "flips.json"))
        self.assertEqual(json.loads((self.folder / "flips.json").read_text()), self.json(*board))
        self.refuses(*board, "-o", "flips.png", saying=".txt or .json")
        self.refuses(*board, "-o", "missing/flips.txt", saying="cannot write")

    def test_faults(self):
        self.refuses("lamps", stdin="01\n10\n", saying="--presses")
        self.refuses("lamps", "--presses", -1, "--board", "01", saying="--presses")
        for text, saying in [("", "empty"), ("0_\n11", "holes"), ("02\n11", "line 1"),
                             ("1 2\n01\n" + "9" * 25, "line 3"), ('{"rows": 1}', "json"),
                             (f"{WIDE}\n{WIDE}1\n{WIDE}\n", "line 2"),
                             (f"{WIDE}\n{WIDE}\n1\n", "line 3"),
                             (f"{WIDE}\n{WIDE[:-1]}2\n", "line 2, column 40"),
                             (f"3 40\n{WIDE}\n{WIDE}\n", "line 1"),
                             (f"3 40\n{WIDE}\n{WIDE}\n7\n", "line 4")]:
            self.refuses("lamps", "--presses", 1, stdin=text, saying=saying)
