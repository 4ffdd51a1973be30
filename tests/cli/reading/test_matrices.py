"""Matrices as wiring, and nauty's sparse6 and digraph6."""
import json
import random
import shutil
import subprocess
import unittest

from harness import CommandTest, rounds

BANNER = "%%MatrixMarket matrix "
HAMMING = [[1, 0, 1, 0, 1, 0, 1], [0, 1, 1, 0, 0, 1, 1], [0, 0, 0, 1, 1, 1, 1]]


def table(rows, between=" "):
    return "".join(between.join(map(str, row)) + "\n" for row in rows)


def alist(rows, padded):
    sides = [[[place + 1 for place, entry in enumerate(line) if entry] for line in lines]
             for lines in (zip(*rows), rows)]
    widest = [max(map(len, side)) for side in sides]
    return table([map(len, sides), widest, *(map(len, side) for side in sides),
                  *(line + [0] * (width - len(line)) * padded
                    for side, width in zip(sides, widest) for line in side)])


def coordinates(rows, kind, keep=lambda row, col: True):
    entries = [(row + 1, col + 1, *[entry] * ("pattern" not in kind))
               for row, line in enumerate(rows) for col, entry in enumerate(line)
               if entry and keep(row, col)]
    return f"{BANNER}coordinate {kind}\n% note\n" + table([(len(rows), len(rows[0]), len(entries)),
                                                           *entries])


class WiringTest(CommandTest):
    def matrices(self, text, *options, states=2):
        printed = self.lightsout("convert", "--each", "--states", states, *options, stdin=text)
        for puzzle in map(json.loads, printed.stdout.splitlines()):
            steps = [[button.count(light) for light in range(len(puzzle["start"]))]
                     if isinstance(button, list) else button["steps"]
                     for button in puzzle["buttons"]]
            yield [[step % states for step in row] for row in zip(*steps)]

    def check(self, text, rows, *options, states=2):
        self.assertEqual(list(self.matrices(text, *options, states=states)),
                         [[[entry % states for entry in row] for row in rows]], text)


class Matrices(WiringTest):
    def test_plain_forms(self):
        for text in [table(HAMMING, ""), table(HAMMING), table(HAMMING, ","), json.dumps(HAMMING),
                     "3 7\n" + table(HAMMING), "H = [" + table(HAMMING).replace("\n", ";") + "]",
                     table([[f"{entry:.3e}" for entry in row] for row in HAMMING])]:
            self.check(text, HAMMING, "--format", "matrix")

    def test_signed_forms(self):
        for text in ['"1","-1"\n"0","2"\n', "(1, -1)\n(0, 2)\n", "\t1 -1 #a\n\t0 2 % b\n",
                     "1,\t-1,\n0,\t2,\n", "A = np.array([[1, -1],\n [0, 2]])", "1\t−1\n0\t2"]:
            self.check(text, [[1, -1], [0, 2]], "--format", "matrix", states=5)

    def test_random_matrices_in_every_form(self):
        generator = random.Random(1)
        for _ in range(rounds(25)):
            states, side = generator.choice([2, 3, 5, 12]), generator.randint(2, 6)
            rows = [[generator.randint(-1, 1) * generator.randrange(states)
                     for _ in range(side + 1)] for _ in range(side)]
            self.check(table(rows), rows, "--format", "matrix", states=states)
            self.check(coordinates(rows, "integer general"), rows, states=states)
            entries = table([f"{entry:.16e}"] for column in zip(*rows) for entry in column)
            self.check(f"{BANNER}array real general\n{side} {side + 1}\n{entries}", rows,
                       states=states)
            for kind, sign in (("symmetric", 1), ("skew-symmetric", -1)):
                square = [[rows[i][j] + sign * rows[j][i] for j in range(side)]
                          for i in range(side)]
                self.check(coordinates(square, f"real {kind}", int.__ge__), square, states=states)
            ones = [[entry % 2 for entry in row] for row in rows]
            self.check(coordinates(ones, "pattern general"), ones)
            for padded in (False, True):
                self.check(alist(ones, padded), ones, "--format", "alist")
            exported = self.lightsout("convert", "--format", "matrix", "--states", states,
                                      "--to", "mtx", stdin=table(rows)).stdout
            self.check(exported, rows, states=states)

    def test_the_start_is_a_syndrome(self):
        for form, text in [("matrix", table(HAMMING)), ("alist", alist(HAMMING, True)),
                           ("mtx", coordinates(HAMMING, "pattern general"))]:
            self.assertEqual(self.json("solve", "--format", form, "--board", "101",
                                       stdin=text)["solution"], [0, 0, 0, 0, 1, 0, 0])
            self.assertEqual(self.json("convert", "--format", form, stdin=text)["start"], [1, 1, 1])

    def test_faults(self):
        for form, text, saying in [
            ("matrix", "1 -1\n0 1 1\n", "line 2"), ("matrix", "1 -0.5\n", "-0.5"),
            ("matrix", "#REF!,0\n1,1\n", "line 1"), ("matrix", "#N/A,0\n1,-1\n", "#N/A"),
            ("matrix", "1,(1)\n0,1\n", "(1)"), ("matrix", "1,-1,\n1,,-1\n", "empty"),
            ("matrix", "1\t-1\t\n\t1\t-1\n", "empty"), ("matrix", "\t1\t-1\n1\t-1\n", "empty"),
            ("mtx", BANNER + "coordinate complex general\n1 1 1\n1 1 1 0\n", "integer, real"),
            ("mtx", BANNER + "coordinate integer general\n2 2 2\n1 1 1\n", "2 entries"),
            ("mtx", BANNER + "coordinate integer general\n2 2 1\n3 1 1\n", "line 3"),
            ("mtx", BANNER + "coordinate pattern symmetric\n2 2 2\n1 2\n2 1\n", "twice"),
            ("mtx", BANNER + "array integer general\n99999999999 2\n", "line 2"),
            ("alist", "2 1\n1 2\n1 1\n2\n1\n1\n1", "cut short"),
            ("alist", "2 2\n1 1\n1 1\n1 1\n1\n2\n2\n1\n", "same ones"),
        ]:
            self.refuses("convert", "--format", form, stdin=text, saying=saying)

    def test_what_other_solvers_cannot_be_told(self):
        self.refuses("convert", "--size", 2, "--states", 3, "--to", "cnf", saying="two states")
        self.refuses("convert", "--size", 2, "--rule", "lit-only", "--to", "lp", saying="rule")
        self.refuses("convert", "--each", "--to", "lp", "-o", "a.lp", stdin="Ch\nCh", saying="one")
        self.assertEqual(list(self.folder.iterdir()), [])


def nauty(tool, *options, stdin=None):
    return subprocess.run([f"nauty-{tool}", "-q", *options], input=stdin, text=True,
                          capture_output=True, check=True).stdout


class Nauty(WiringTest):
    def test_an_arc_goes_from_the_button_to_the_light(self):
        self.check("&AO\n", [[1, 0], [1, 1]])

    @unittest.skipUnless(shutil.which("nauty-geng"), "nauty is not installed")
    def test_sparse6_is_the_same_graph(self):
        graphs = "".join(nauty("geng", str(size)) for size in range(1, 6)) + "".join(
            nauty("genrang", "-g", "-S1", "-P1/9", str(size), "40") for size in (8, 16, 17, 64))
        self.assertEqual(list(self.matrices(nauty("copyg", "-s", "-h", stdin=graphs))),
                         list(self.matrices(graphs, "--format", "graph6")))

    @unittest.skipUnless(shutil.which("nauty-geng"), "nauty is not installed")
    def test_digraph6_is_the_same_graph(self):
        graphs = nauty("directg", stdin=nauty("geng", "4"))
        graphs += nauty("genrang", "-z", "-S1", "65", "2")
        listed = iter(nauty("listg", "-a", "-l0", stdin=graphs).split())
        for matrix in self.matrices(graphs):
            rows = [next(listed) for _ in range(int(next(listed)))]
            self.assertEqual(matrix, [[int(row[light]) | (light == button)
                                       for button, row in enumerate(rows)]
                                      for light in range(len(rows))])
        self.assertIsNone(next(listed, None))
