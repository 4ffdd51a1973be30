"""Boards in forum text, tables and packs: what is read, what the note says, and what is refused."""
import json

from harness import CommandTest

BOARD = (3, 3, [0, 1, 0, 1, 1, 0, 0, 1, 1])
CLEAN = "010\n110\n011\n"


def spelled(off, lit, separator=""):
    return "".join(separator.join(lit if cell == "1" else off for cell in row) + "\n"
                   for row in CLEAN.split())


class Reading(CommandTest):
    def puzzles(self, text, *options):
        done = self.lightsout("convert", *options, stdin=text)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def same(self, texts, *options, board=BOARD):
        for text in texts:
            with self.subTest(text=text):
                read, = self.puzzles(text, *options)
                self.assertEqual((read["rows"], read["cols"], read["start"]), board)

    def refused(self, cases, *options):
        for text, saying in cases:
            with self.subTest(text=text):
                self.refuses("convert", *options, stdin=text, saying=saying)


class Forums(Reading):
    def test_words_around_and_beside(self):
        self.same(["Can anyone solve this? 010\n110\n011", "Here is my board 010\n110\n011",
                   "Hi all,\n\nI'm stuck on level 10:\n\n010\n110\n011\n\nThanks!\n-- \nSam",
                   "010 <- top\n110\n011 (bottom)", "010 # top\n110 // middle\n011.",
                   "Row 1: 010\nRow 2: 110\nRow 3: 011", "top: 0 1 0\nmiddle: 1 1 0\nbottom: 0 1 1",
                   "Row 1 0 1 0\nRow 2 1 1 0\nRow 3 0 1 1", "My board is 010/110/011, any idea?",
                   "Posted 2024-01-05 12:30\n010\n110\n011\nI tried 11 times.",
                   "1 = on, 0 = off\n0 1 0\n1 1 0\n0 1 1", "this one: 010 110 011 thanks"])

    def test_korean_and_chat(self):
        self.same(["010\n110\n011입니다", "1행: 010\n2행: 110\n3행: 011",
                   "[10:01] Sam: 010\n[10:01] Sam: 110\n[10:02] Sam: 011"])

    def test_cells_within_a_sentence_may_be_no_row(self):
        self.refused([("I tried x = [1,0,1] on this\n" + CLEAN, "text or a row"),
                      ("I pressed 1,0,1 and failed\n" + CLEAN, "text or a row")])

    def test_levels_under_numbers_and_names(self):
        for text, options in [("Level 1: " + CLEAN + "Level 2: " + CLEAN, []),
                              (f"1.\n{CLEAN}2)\n{CLEAN}", []), ("1 010/110/011\n2 010/110/011", []),
                              ("a: 010110011\nb: 010110011", ["--size", 3])]:
            self.assertEqual([level["start"] for level in self.puzzles(text, "--each", *options)],
                             [BOARD[2]] * 2, text)
        self.refused([("1: 010110011\n2: 010110011", "--size 3x3")], "--each")
        done = self.lightsout("convert", "--each", stdin=f"One\n{CLEAN}Solution\n{CLEAN}", code=2)
        self.assertIn("no level", done.stderr)

    def test_a_named_index_of_small_numbers(self):
        self.same(["id,a,b\n1,0,2\n2,2,1\n3,0,0"], "--states", 3, board=(3, 2, [0, 2, 2, 1, 0, 0]))

    def test_markup(self):
        self.same(["> 010\n> 110\n> 011", ">> Sam wrote:\n>>\n>> 010\n>> 110\n>> 011\n\nNo idea.",
                   "[quote=Sam][code]010\n110\n011[/code][/quote]", "<pre>\n010\n110\n011\n</pre>",
                   "<p>Help<br>010<br/>110<br />011</p>", "Look:\n```\n010\n110\n011\n```\nthx",
                   "`010`\n`110`\n`011`", "0**1**0\n110\n011", "- 010\n- 110\n- 011",
                   "/*\n * 111\n */\n010\n110\n011", "0 & 1 & 0 \\\\\n1 & 1 & 0 \\\\\n0 & 1 & 1",
                   "010\\n110\\n011", "# 0 1 0\n# 1 1 0\n# 0 1 1", "***\n010\n110\n011\n***"])

    def test_cells_as_words_and_pictures(self):
        self.same([spelled(*form) for form in [
            ("⬛", "🟨"), ("⬜", "🟩", " "), ("○", "●"), ("□", "■"), ("⚫", "💡"), ("❌", "✅"),
            (".", "█"), ("☐", "☑"), ("off", "on", " "), ("False", "True", ", "),
            ("no", "yes", "\t"),
            ("FALSCH", "WAHR", ";"), ("[ ]", "[x]"), ("[ ]", "[X]", " "), ("( )", "(*)"),
            ("0E+00", "1.0e0", ","), ("[0]", "[1]"),
            (":black_large_square:", ":yellow_square:")]])
        self.same(["Turn them all off 💡\n" + spelled("⬜", "⬛") + "Thanks 🙂"], "--on", "⬛")
        self.refused([(spelled("⬜", "⬛"), "'⬛' could"), (spelled("🟥", "🟩"), "'🟩' could"),
                      ("🟨⬛\n🟩⬛", "third symbol"), ("on of on\non on off", "line 1")])

    def test_labels_layers_and_hexagons(self):
        self.same(["Level 1\nNE\nSW", "n e\ns w"], "--labels", "NESW", board=(2, 2, [0, 1, 2, 3]))
        self.same(["red green\nBlue red\nthanks"], "--labels", "red,green,blue",
                  board=(2, 2, [0, 1, 2, 0]))
        self.same(["0 1 0\n 1 1 0\n0 1 1", "Hex\n.#.\n ##.\n.##"])
        self.same(["X X\n X X\nX X"], board=(3, 2, [1] * 6))
        for text in ["01\n11\n\n10\n00", "Layer 1\n01\n11\nLayer 2\n10\n00"]:
            for each in [], ["--each"]:
                read, = self.puzzles(text, "--size", "2x2x2", *each)
                self.assertEqual(read["start"], [0, 1, 1, 1, 1, 0, 0, 0])

    def test_no_row_is_dropped(self):
        self.refused([("Can anyone solve this? 0l0\n110\n011", "line 1"),
                      ("solve this? 01\n110\n011", "line 1"), ("010\n110\n01l thanks", "line 3"),
                      ("Seed: 101\n" + CLEAN, "--size 3x3"), (CLEAN + "Target: 111", "--size 4x3"),
                      ("Start: 010\nTarget: 111", "--each"), ("from 010/110 to 111/111", "line 1"),
                      ("Level 2: 0l0/110/011", "line 1"), ("1 010\n2 110\n4 011", "out of step"),
                      ("Top\n---\n-X-\nXX-\n-XX", "--size 3x3"), ("XX \n XX", "empty")])


class Tables(Reading):
    def test_headers_and_indexes(self):
        self.same([",A,B,C\n1,0,1,0\n2,1,1,0\n3,0,1,1", "Easy,0,1,0\n,1,1,0\n,0,1,1",
                   "   0  1  2\n0  0  1  0\n1  1  1  0\n2  0  1  1\n\n[3 rows x 3 columns]",
                   "     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    1    1    0\n[3,] 0 1 1",
                   "  V1 V2 V3\n1  0  1  0\n2  1  1  0\n3  0  1  1", "0,1,2\n0,1,0\n1,1,0\n0,1,1",
                   "  1 2 3\nA . # .\nB # # .\nC . # #", "3 010\n2 110\n1 011\n  abc",
                   "1. 0 1 0\n2. 1 1 0\n3. 0 1 1", "1) .#.\n2) ##.\n3) .##",
                   " 123\n1 010\n2 110\n3 011",
                   "  | 1 2 3\n--+------\n1 | 0 1 0\n2 | 1 1 0\n3 | 0 1 1",
                   ",0,1,2\n0,False,True,False\n1,True,True,False\n2,False,True,True",
                   "id;a;b;c\n1;0,0;1,0;0,0\n2;1,0;1,0;0,0\n3;0,0;1,0;1,0"])

    def test_rules(self):
        self.same(["|a|b|c|\n|:-:|:-:|:-:|\n|0|1|0|\n|1|1|0|\n|0|1|1|",
                   "|0|1|0|\n|-|-|-|\n|1|1|0|\n|0|1|1|", "+---+\n|010|\n|110|\n|011|\n+---+",
                   "┌─┬─┬─┐\n│0│1│0│\n├─┼─┼─┤\n│1│1│0│\n├─┼─┼─┤\n│0│1│1│\n└─┴─┴─┘",
                   "Level\n-----\n-X-\nXX-\n-XX",
                   "|1|2|3|\n|---|---|---|\n|-|X|-|\n|X|X|-|\n|-|X|X|"])

    def test_blank_cells(self):
        self.same([",1,\n1,1,\n,1,1", "\tx\t\nx\tx\t\n\tx\tx", ",A,B,C\n1,,x,\n2,x,x,\n3,,x,x",
                   "| | | |\n|---|---|---|\n| |X| |\n|X|X| |\n| |X|X|",
                   "+-+-+-+\n| |X| |\n+-+-+-+\n|X|X| |\n+-+-+-+\n| |X|X|\n+-+-+-+"])
        self.same(["1,,1\n,,\n1,,1"], board=(3, 3, [1, 0, 1, 0, 0, 0, 1, 0, 1]))
        self.refused([(",1,\n,1,\n,1,", "--size 3x3"), ("\t0\t1\n1\t0\t", "empty"),
                      ("A,B,C\n0,1,\n1,1,\n0,1,", "empty")])

    def test_error_cells(self):
        self.refused([(text, "an error") for text in [
            "#REF!,1,0\n#REF!,0,1", "1,0\n0,1\n#N/A,#N/A", "1 0 1\n0 1 1\n#DIV/0! 1 0",
            "NaN 1\n0 1"]])

    def test_numbers_that_could_be_states(self):
        header, index = "0,1,2\n0,1,0\n1,1,0\n0,1,1", "1,0,1,0\n2,1,1,0\n3,0,1,1"
        self.refused([(header, "--size 4x3"), (index, "--size 3x4")], "--states", 4)
        self.same([header, index], "--states", 4, "--size", 3)

    def test_one_line(self):
        self.same(["010 110 011", "010,110,011", "010|110|011|", "0 1 0; 1 1 0; 0 1 1"])
        self.same(["010110011", "0, 1, 0, 1, 1, 0, 0, 1, 1", "[0,1,0,1,1,0,0,1,1]"], "--size", 3)


class Packs(Reading):
    def test_names_and_pars(self):
        for text in ["Level 1 (par 4)\n11\n11\nLevel 2 (par 3)\n10\n00",
                     "Level 1: 11/11 par 4\nLevel 2: 10/00 par 3",
                     "Level 1 par 4,1,1\n,1,1\nLevel 2 par 3,1,0\n,0,0",
                     "/* My\n levels */\n\n# Level 1\n11\n11\nPar: 4\n\n# Level 2\n10\n00\nPar: 3",
                     "Level 1, 4 moves\n1 1\n1 1\n-----\nLevel 2, 3 moves\n1 0\n0 0\n\nHave fun!"]:
            with self.subTest(text=text):
                self.assertEqual([(level.get("name"), level.get("par"), level["start"])
                                  for level in self.puzzles(text, "--each")],
                                 [("Level 1", 4, [1, 1, 1, 1]), ("Level 2", 3, [1, 0, 0, 0])])

    def test_a_slip_costs_its_own_level(self):
        for text in ["11\n11\n\n010\n1l0\n011\n\n10\n00", "A: 11/11\nB: 010/1l0/011\nC: 10/00"]:
            done = self.lightsout("solve", "--each", "--count", stdin=text, code=2)
            self.assertEqual(done.stdout.split(), ["4", "?", "3"])


class Notes(Reading):
    def test_targets_locks_and_press_maps_get_theirs(self):
        board = ("--board", "010/110/011")
        for option in "--target", "--locked":
            path = self.write("other.txt", "My pattern\n100\n000\n000\n")
            told = self.lightsout("convert", *board, option, path).stderr
            self.assertRegex(told, f"{option}: .*passed over the text above")
            self.assertEqual(self.lightsout("convert", *board, option, path, "--quiet").stderr, "")
            done = self.lightsout("convert", "--each", option, path, stdin=f"{CLEAN}\n{CLEAN}")
            self.assertEqual(done.stderr.count(option), 1)
        told = self.lightsout("verify", *board, "-", stdin="I pressed\n111\n000\n001\n").stderr
        self.assertRegex(told, r"standard input: .*passed over the text above")

    def test_what_was_passed_over(self):
        for text, note in [
                ("Mine\n,A,B,C\n1,0,1,0\n2,1,1,0\n3,0,1,1", "read a 3x3 board from lines 3 to 5; "
                 "passed over the text above, a header row and an index column"),
                (spelled("⬛", "🟨"), "took 🟨 as lit"), (",1\n1,1", "took empty cells as off")]:
            self.assertIn(note, self.lightsout("convert", stdin=text).stderr)

    def test_a_clean_board_has_none(self):
        for text in [CLEAN, "# mine\n3 3\n" + CLEAN, "[[0,1],[1,1]]", "0;1\n1;1", ".#/##"]:
            self.assertEqual(self.lightsout("convert", stdin=text).stderr, "")


class OtherBoards(Reading):
    def test_targets_lamps_and_press_maps(self):
        goal = self.write("goal.txt", "I want:\n> " + spelled("⬛", "🟨").replace("\n", "\n> "))
        self.assertEqual(self.json("solve", "--target", goal, stdin=CLEAN)["presses"], 0)
        for answer in ["Press these:\n1: 111\n2: 000\n3: 001\nGood luck", "111000001"]:
            self.lightsout("verify", "--board", "010/110/011", "-", stdin=answer)
        table = "|A|B|C|\n|-|-|-|\n|0|1|0|\n|1|1|0|\n|0|1|1|"
        self.assertEqual(self.json("lamps", "--presses", 1, stdin=table),
                         self.json("lamps", "--presses", 1, stdin=CLEAN))

    def test_start(self):
        for start, state in ("on", 1), ("off", 0):
            read, = self.puzzles(CLEAN, "--size", 2, "--start", start)
            self.assertEqual(read["start"], [state] * 4)
        self.refuses("solve", "--start", "on", "--board", "01/11", saying="two starts")
        self.refuses("solve", "--start", "1", "--size", 2, saying="on or off")
