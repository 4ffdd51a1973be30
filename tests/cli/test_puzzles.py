"""The puzzle options, the presets, and puzzles with known answers."""
import collections
import json
import os
import subprocess

from harness import COMMAND, ENVIRONMENT, ROOT, CommandTest

HARDEST_GALE_BERLEKAMP = ("1110011000/1101100010/0111000001/1010100100/1001010100/0100110000/"
                          "0001101000/0100001100/0010000010/1000000001")


def every_board(rows, cols):
    cells = (f"{board:0{rows * cols}b}" for board in range(2 ** (rows * cols)))
    return "".join("/".join(board[at:at + cols] for at in range(0, len(board), cols)) + "/\n\n"
                   for board in cells)


def power_product(text):
    product = 1
    for factor in text.split("*"):
        base, _, exponent = factor.partition("^")
        product *= int(base) ** int(exponent or 1)
    return product


class PuzzleTest(CommandTest):
    def fewest(self, *options, **more):
        return self.json("solve", *options, **more)["presses"]

    def census(self, rows, cols, *options):
        done = self.lightsout("solve", "--each", "--count", *options, stdin=every_board(rows, cols),
                              code=None)
        return collections.Counter(map(int, done.stdout.split()))


class Presets(PuzzleTest):
    def test_solvable_boards(self):
        for name, boards in [("classic", 2**23), ("mini", 2**16), ("2000", 3**22),
                             ("deluxe", 2**36),
                             ("deluxe-x", 2**36), ("cube", 2**48), ("merlin", 512),
                             ("xl25-knight", 2**25), ("orbix", 4096), ("alien-tiles", 2**86)]:
            found = self.json("analyze", "--preset", name)["solvable_boards"]
            self.assertEqual(power_product(found), boards, name)

    def test_worst_cases(self):
        for name, rows, cols, worst in [("mini", 4, 4, 16), ("merlin", 3, 3, 9),
                                        ("orbix", 1, 12, 12)]:
            self.assertEqual(max(self.census(rows, cols, "--preset", name)), worst)

    def test_boards_that_need_every_button(self):
        for name, side in [("deluxe", 6), ("deluxe-x", 6), ("xl25-knight", 5)]:
            moves = {"deluxe": [(0, 1), (1, 0)], "deluxe-x": [(1, 1)]}.get(name, [(1, 2), (2, 1)])
            cells = [divmod(cell, side) for cell in range(side * side)]
            lit = [sum((abs(row - y), abs(col - x)) in [(0, 0), *moves] for y, x in cells) % 2
                   for row, col in cells]
            board = json.dumps([lit[at:at + side] for at in range(0, len(lit), side)])
            self.assertEqual(self.fewest("--preset", name, "--target", "off", stdin=board), side**2)

    def test_known_counts(self):
        self.assertEqual(self.fewest("--preset", "classic"), 15)
        self.assertEqual(self.fewest("--preset", "cube"), 14)
        for target, presses in [(1, 49), (2, 14), (3, 63)]:
            self.assertEqual(self.fewest("--preset", "alien-tiles", "--target", target), presses)
        result = self.json("solve", "--preset", "gale-berlekamp", "--board", HARDEST_GALE_BERLEKAMP)
        self.assertEqual((result["status"], result["wrong"]), ("optimal", 35))

    def test_numbering(self):
        for name, lights, button, reach in [
            ("cube", 54, 0, {0, 1, 3, 9, 38}), ("cube", 54, 26, {23, 25, 26, 33, 47}),
            ("orbix", 12, 0, {1, 2, 3, 4, 5}), ("orbix", 12, 1, {0, 2, 5, 6, 10}),
            ("orbix", 12, 6, {1, 2, 7, 10, 11}), ("merlin", 9, 0, {0, 1, 3, 4}),
            ("merlin", 9, 5, {2, 5, 8}), ("gale-berlekamp", 100, 1, range(10, 20)),
            ("gale-berlekamp", 100, 12, range(2, 100, 10)),
        ]:
            board = "".join("01"[light in reach] for light in range(lights))
            options = ["--preset", name, "--board", board, "--target", "off"]
            solution = self.json("solve", *options)["solution"]
            self.assertEqual([at for at, count in enumerate(solution) if count], [button])

    def test_targets(self):
        self.assertEqual(self.fewest("--preset", "merlin", "--board", "111/101/111"), 0)
        self.assertEqual(self.fewest("--preset", "xl25-knight", stdin="11111\n" * 5), 0)
        self.assertEqual(self.fewest("--preset", "orbix"), 12)

    def test_options_override(self):
        self.assertEqual(self.json("solve", "--preset", "2000", "--size", 3, "--pattern", "1"),
                         self.json("solve", "--states", 3, "--size", 3, "--pattern", "1"))
        self.assertEqual(self.fewest("--preset", "gale-berlekamp", "--size", "3x4"), 3)
        self.refuses("solve", "--preset", "classic", "--board", "01/10", saying="--size 2x2")
        self.refuses("solve", "--preset", "merlin", "--board", "01/10", saying="3x3")
        for option in (["--wrap"], ["--size", 3], ["--pattern", "x"], ["--locked", "0/"]):
            self.refuses("solve", "--preset", "cube", *option, saying="needs a grid")
        self.refuses("solve", "--preset", "clasic", saying="classic, mini")


class KnownPuzzles(PuzzleTest):
    def test_4x4_boards_by_fewest_presses(self):
        census = self.census(4, 4)
        self.assertEqual([census[presses] for presses in range(9)],
                         [1, 16, 120, 560, 1387, 1440, 540, 32, 0])

    def test_quiet_patterns_change_nothing(self):
        for pattern in ["10101/10101/00000/10101/10101", "11011/00000/11011/00000/11011",
                        "01110/10101/11011/10101/01110"]:
            self.assertTrue(self.json("verify", "--board", "00000/" * 5, "-",
                                      stdin=pattern)["valid"])

    def test_chase_table(self):
        for bottom, top in [("10001", "11000"), ("01010", "10010"), ("11100", "01000"),
                            ("00111", "00010"), ("10110", "00001"), ("01101", "10000"),
                            ("11011", "00100")]:
            rows = [0, int(top, 2)]
            while len(rows) < 6:
                rows.append((rows[-2] ^ rows[-1] ^ rows[-1] << 1 ^ rows[-1] >> 1) & 31)
            presses = "/".join(f"{row:05b}" for row in rows[1:])
            self.lightsout("verify", "--board", "00000/" * 4 + bottom, "-", stdin=presses)

    def test_numbers_of_solutions(self):
        for size, states, solutions in [(4, 4, "64"), (5, 4, "16"), (5, 6, "108")]:
            result = self.json("analyze", "--states", states, stdin=("0" * size + "\n") * size)
            self.assertEqual(result["solutions"], solutions)

    def test_puzzles_that_others_get_wrong(self):
        dials = [ROOT / "examples/dials.txt", "--states", 4, "--pattern", "rowcol"]
        self.assertEqual(self.fewest(*dials), 8)
        self.assertEqual(self.json("analyze", *dials)["solutions"], "16")
        self.assertEqual(self.fewest("--size", "2x3", "--states", 4, "--target", "112/001"), 6)
        self.assertEqual(self.json("solve", ROOT / "examples/wiring.json")["solution"],
                         [0, 0, 1, 3, 2])
        self.assertEqual(self.json("solve", "--board", "01000/00100/11000/00100/01110",
                                   code=1)["status"], "impossible")
        self.assertEqual(self.fewest("--board", "0101/1001/1101/1101", "--target", "on"), 5)


class Options(PuzzleTest):
    def changes(self, *options, **more):
        """What has to change, since a press steps only its own cell."""
        return self.json("solve", "--pattern", "1", *options, **more)["solution"]

    def test_targets(self):
        self.write("goal.txt", "2 ? 0\n")
        self.write("same", "000\n")
        for target, expected in [("off", [0, 2, 2]), ("on", [1, 0, 0]), ("same", [1, 0, 0]),
                                 ("2", [2, 1, 1]), ("1?2/", [1, 0, 1]), ("goal.txt", [2, 0, 2]),
                                 ("./same", [0, 2, 2]), ("[1,1,2]", [1, 0, 1])]:
            self.assertEqual(self.changes("--board", "011", "--states", 3, "--target", target),
                             expected, target)

    def test_target_follows_the_symbols_of_the_board(self):
        self.assertEqual(self.changes("--board", "O#", "--target", "##/"), [1, 0])
        self.assertEqual(self.changes("--board", ".#", "--target", "##/"), [1, 0])
        self.assertEqual(self.changes("--board", "HT", "--on", "H", "--target", "TT/"), [1, 0])

    def test_start_with_no_board(self):
        self.assertEqual(self.changes("--size", "1x2", "--states", 3), [2, 2])
        self.assertEqual(self.changes("--size", "1x2", "--states", 3, "--target", "on"), [1, 1])
        self.assertEqual(self.changes("--size", "1x2", "--target", self.write("t.txt", "01")),
                         [0, 1])

    def test_locked_holes_and_wrap(self):
        for mask in ("01", "01/", self.write("mask.txt", "0 1\n")):
            self.assertEqual(self.json("solve", "--board", "11", "--locked", mask)["solution"],
                             [1, 0])
        self.assertEqual(self.fewest("--board", "1_1"), 2)
        self.assertEqual(self.fewest("--board", "1_1", "--pattern", "rowcol"), 1)
        self.assertEqual(self.fewest("--board", "11001", "--wrap"), 1)

    def test_bad_options(self):
        for options, saying in [
            (["--size", "0"], "--size"), (["--size", "2147483648x1"], "--size"),
            (["--size", "3x"], "--size"), (["--size", "3"], "--size says 3x3"),
            (["--states", "1"], "--states"), (["--states", "257"], "--states"),
            (["--pattern", "11"], "odd"), (["--on", "ab"], "--on"),
            (["--format", "yaml"], "graph6"),
            (["--target", "2"], "0 to 1"), (["--target", "01"], "01/"),
            (["--target", "0/1"], "2x1"),
            (["--target", "0_/"], "hole"), (["--target", "none.txt"], "none.txt"),
            (["--locked", "02/"], "--locked"), ([self.write("other.txt", "11")], "two boards"),
        ]:
            self.refuses("solve", "--board", "10", *options, saying=saying)
        self.refuses("solve", "--size", 2 * 10**9, "--states", 3, saying="too big")

    def test_an_idle_pipe_does_not_hang_it(self):
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        self.addCleanup(os.close, writing)
        done = subprocess.run([COMMAND, "solve", "--size", "3", "--json"], stdin=reading,
                              capture_output=True, text=True, env=ENVIRONMENT, timeout=300)
        self.assertEqual(json.loads(done.stdout)["presses"], 5)
        self.assertIn("standard input", done.stderr)
