"""Board text as people save or type it, and the messages for text that is wrong or in doubt."""
import json

from harness import CommandTest

CLEAN = "010\n110\n011\n"
PRESSES = [1, 1, 1, 0, 0, 0, 0, 0, 1]


class Forms(CommandTest):
    def same(self, text, *options):
        with self.subTest(text=text):
            self.assertEqual(self.json("solve", *options, stdin=text)["solution"], PRESSES)

    def test_separators_and_brackets(self):
        for text in ["0 1 0\n1 1 0\n0 1 1", "0;1;0\n1;1;0\n0;1;1", "0,1,0,\n1,1,0,\n0,1,1,\n,,,\n",
                     "[[0,1,0],[1,1,0],[0,1,1]]", "[0 1 0; 1 1 0; 0 1 1]", "010/110/011",
                     "[0;1;0]\n[1;1;0]\n[0;1;1]", "{{0,1,0},{1,1,0},{0,1,1}}",
                     '["010", "110", "011"]', '"0","1","0"\n"1","1","0"\n"0","1","1"',
                     "|0|1|0|\n|1|1|0|\n|0|1|1|", "[[0. 1. 0.]\n [1. 1. 0.]\n [0. 1. 1.]]",
                     json.dumps([[0, 1, 0], [1, 1, 0], [0, 1, 1]], indent="\t"),
                     "".join(" ".join(f"{int(cell):.18e}" for cell in row) + "\n"
                             for row in CLEAN.split())]:
            self.same(text)

    def test_symbols(self):
        for off, lit in ["#O", "#o", ".#", ".*", ".X", ".O", "-x", "-#", "０１"]:
            self.same(CLEAN.translate({48: off, 49: lit}))
        for off, lit in ["OX", "XO", "O#", "#.", "10", "TH", "wb", "-+", "□■", "⬛🟨", "0X", "+*"]:
            self.same(CLEAN.translate({48: off, 49: lit}), "--on", lit)
        self.same("Coins\n3\nTHT\nHHT\nTHH", "--on", "h")

    def test_encodings(self):
        for encoding in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"]:
            self.same(("첫째 판\r\n" + CLEAN.replace("\n", "\r\n")).encode(encoding))
        self.same("0\xa01\xa00\n1 1 0\n0 1 1".encode("latin-1"))
        for line_end in ["\r", "\r\r\n", "\n\n", " \t\n\u3000"]:
            self.same(CLEAN.replace("\n", line_end))

    def test_titles_and_sizes(self):
        for head in ["Level 1", "# 3x3 board", "a,b,c", "Q7", "3", "3 3", "3x3", "3,3,",
                     "Easy\n===",
                     "Puzzle 10\n\n3 3\n", "Easy\n----", "saved at 12:30", "EASY", "Level,1,,"]:
            self.same(f"{head}\n{CLEAN}")
        self.same(f"```text\n{CLEAN}```\n")
        self.same(f"{CLEAN}\n# the end\n")

    def test_many_states(self):
        result = self.json("solve", "--states", 12, "--pattern", "1", stdin="11 0\n03,10\n")
        self.assertEqual(result["solution"], [1, 0, 9, 2])
        self.refuses("solve", "--states", 12, stdin="0110\n1011\n", saying="spaces or commas")


class Doubts(CommandTest):
    def test_symbols(self):
        for text in ["##\n##", "XO\nOO", "#*\n**", ".-\n.."]:
            self.refuses("solve", stdin=text, saying="--on")
        self.assertEqual(self.json("solve", "--on", "#", stdin="##\n##")["presses"], 4)
        self.assertEqual(self.json("solve", "--on", "O", stdin="##\n##")["presses"], 0)
        self.assertEqual(self.json("solve", stdin="OO\nOO")["presses"], 4)

    def test_first_line(self):
        text = "2 2\n1 0\n0 1\n"
        self.refuses("solve", "--states", 3, stdin=text, saying="--size 2x2")
        for rows in (2, 3):
            result = self.json("solve", "--states", 3, "--size", f"{rows}x2", "--pattern", "1",
                               stdin=text)
            self.assertEqual(result["rows"], rows)
        self.assertEqual(self.json("solve", stdin=text)["rows"], 2)
        self.assertEqual(self.json("solve", stdin="1 1\n0 1\n")["rows"], 2)

    def test_blocks(self):
        for text in ["01\n10\n\n11\n00", "01\n10\n\n111", "01/10\n11/00", "[[0,1]]\n[[1,1]]",
                     "[[0,1]] [[1,1]]", "[[0,1],\n[1,1]]\n[[0,1],\n[1,1]]",
                     "[0 1\n1 1]\n[0 1\n1 1]", "One\n01\nTwo\n11"]:
            self.refuses("solve", stdin=text, saying="--each")
        self.assertEqual(self.json("solve", "--size", "4x2", stdin="01\n10\n\n11\n00")["rows"], 4)

    def test_contest_input(self):
        for problem, text in [("boj-2138", "4\n0000\n0110\n"), ("boj-1034", "2 2\n01\n10\n5\n"),
                              ("boj-1080", "1 3\n111\n010\n"), ("boj-1285", "2\nHT\nTT\n"),
                              ("boj-10472", "1\n*..\n...\n..*\n")]:
            self.refuses("solve", stdin=text, saying=f"judge solve {problem}")


class Faults(CommandTest):
    def test_each_names_its_place_and_cause(self):
        for text, saying in [
            ("101\n01\n110", "line 2: the rows differ"), ("110\n01", "line 2: the rows differ"),
            ("", "empty"), ("\n \n", "empty"),
            ("01\n110\n011", "line 1: the rows differ"), ("010\n\n11\n\n011", "line 3: the rows"),
            ("Title\n010\n110\n0110", "line 4: the rows differ"),
            ("0l0\n110", "line 1, column 2: unknown symbol 'l'"),
            ("010\n1?0", "line 2, column 2"), ("010\n1\x000", "U+0000"),
            ("010\n120", "line 2, column 2: 2 is not a state"),
            ("010\n1O0", "line 2, column 2: the symbol 'O'"), ("#.\nX.", "line 2, column 1"),
            ("NaN,1,0\n1,1,0", "line 1"), ("0 error 0\n1 1 0", "line 1"),
            ("+++\n---\n---", "line 1"), ("010 <- top\n1100", "line 1"),
            ("0,,1\n1,0,", "empty"), (",1,0\n1,0,", "empty"), ("1\t\t1\n1\t1", "empty"),
            ("010 110\n011 101", "run together"), ("0 1; 1 0\n0 1; 1 1", "mixes separators"),
            ("4 4\n010\n110", "line 1: this line is neither"),
            ("2000000000 2000000000\n010\n110", "line 1"),
            ("[[0,1],[1,0]", "never closed"), ("[0,1]]", "closes nothing"),
            ("[" * 10**6, "too deep"), ("HHT\nTHT", "--on"), ("3\nHHT\nTHT", "--on"),
        ]:
            with self.subTest(text=text[:40]):
                self.refuses("solve", self.write("board.txt", text), saying=saying)

    def test_file_is_named(self):
        self.refuses("solve", self.write("mine.txt", "01\n1"), saying="mine.txt: line 2")
        self.refuses("solve", "--board", "01/11", "--target", self.write("goal.txt", "01\n1"),
                     saying="goal.txt: line 2")
        self.refuses("solve", "--board", "01/1", saying="--board")


class Packs(CommandTest):
    def counts(self, text, *options, code=0):
        return self.lightsout("solve", "--each", "--count", *options, stdin=text,
                              code=code).stdout.split()

    def test_forms(self):
        for text in ["11\n11\n\n10\n00\n", "A\n2\n\n11\n11\n\n\nLevel 2\n\n10\n00\n\n# the end",
                     "11/11\n10/00", "[[1,1],[1,1]]\n[[1,0],[0,0]]", "11\n\n11\n\n\n\n10\n\n00",
                     "1,1\n1,1\n,\n1,0\n0,0", "P1 2 2 1111 P1 2 2 1000", "2:edb7,f\n2:edb7,8"]:
            with self.subTest(text=text):
                self.assertEqual(self.counts(text), ["4", "3"])
        self.assertEqual(self.counts("111\n\n101\n"), ["1", "2"])

    def test_symbols_are_decided_once(self):
        self.assertEqual(self.counts("##\n##\n\nO#\n##"), ["0", "3"])
        self.assertEqual(self.counts("##\n##\n\n#.\n.."), ["4", "3"])
        self.assertEqual(self.counts("O#\n##\n\n#.\n..", code=2), ["?", "?"])

    def test_reading_goes_on_after_a_bad_board(self):
        for text, line in [("11\n11\n\n10\n0\n\n10\n00", 5), ("11\n11\n\n1a\n0b\n\n10\n00", 4),
                           ("2:edb7,f\n\n2:edb,8\n2:edb7,8", 3),
                           ('{"rows":2,"cols":2,"start":[1,1,1,1]}\n\n{"rows":2,\n'
                            '{"rows":2,"cols":2,\n"start":[1,0,0,0]}\n', 3)]:
            done = self.lightsout("solve", "--each", "--count", stdin=text, code=2)
            self.assertEqual(done.stdout.split(), ["4", "?", "3"])
            self.assertIn(f"line {line}", done.stderr)


class SizeLinesAndSlashes(CommandTest):
    def shapes(self, text):
        lines = self.lightsout("solve", "--each", "--nearest", "--json", stdin=text).stdout
        return [(level["rows"], level["cols"]) for level in map(json.loads, lines.splitlines())]

    def test_a_last_slash_ends_a_level(self):
        self.assertEqual(self.shapes("10/\n11/\n"), [(1, 2), (1, 2)])
        self.assertEqual(self.shapes("10/01\n11/\n101/"), [(2, 2), (1, 2), (1, 3)])

    def test_a_size_over_a_blank_line_joins_a_board_that_agrees(self):
        row = "0110100101\n"
        self.assertEqual(self.shapes("10\n\n" + row * 10 + "\n11\n01\n"), [(10, 10), (2, 2)])
        self.assertEqual(self.shapes("12 10\n\n" + row * 12), [(12, 10)])
        self.assertEqual(self.shapes("10\n\n" + row * 9), [(1, 2), (9, 10)])

    def test_a_size_with_its_sides_swapped(self):
        self.refuses("solve", stdin="2 3\n10\n01\n11\n", saying="size of the 3x2 board")
