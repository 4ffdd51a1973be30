"""`convert`, notes, stated pars, and the files and pipes that a command reads."""
import json
import os
import subprocess
import time

from harness import COMMAND, ENVIRONMENT, CommandTest

BOARD = "010\n110\n011\n"
PUZZLE = {"format": 1, "rows": 3, "cols": 3, "start": [0, 1, 0, 1, 1, 0, 0, 1, 1]}


class Convert(CommandTest):
    def test_json_is_read_back_unchanged(self):
        printed = self.lightsout("convert", "--states", 3, "--wrap", stdin=BOARD).stdout
        self.assertEqual(json.loads(printed), {**PUZZLE, "states": 3, "wrap": True})
        self.assertEqual(self.lightsout("convert", stdin=printed).stdout, printed)

    def test_each_form_holds_a_pack(self):
        pack = self.write("pack.txt", f"{BOARD}\n11\n10\n")
        for form in ("json", "text"):
            self.lightsout("convert", pack, "--each", "--to", form, "-o", "out")
            self.assertEqual(self.lightsout("solve", "out", "--each", "--count").stdout, "4\n1\n")

    def test_a_form_that_cannot_hold_the_puzzle_leaves_no_file(self):
        self.lightsout("convert", "--preset", "cube", "--to", "text", "-o", "out", code=2)
        self.assertFalse((self.folder / "out").exists())
        self.refuses("convert", "--size", 3, "--to", "yaml", saying="yaml")

    def test_a_note_says_what_was_passed_over_unless_quiet(self):
        table = ",a,b,c\nx,0,1,0\ny,1,1,0\nz,0,1,1\n"
        for command in (["convert"], ["solve"], ["lamps", "--presses", 1]):
            note = self.lightsout(*command, stdin=table).stderr
            self.assertRegex(note, r"\Alightsout: standard input: .*3x3.*header.*\n\Z")
            self.assertEqual(self.lightsout(*command, "--quiet", stdin=table).stderr, "")
            self.assertEqual(self.lightsout(*command, stdin=BOARD).stderr, "")

    def test_names_cannot_drive_the_terminal(self):
        level = json.dumps({**PUZZLE, "name": "a\x1b[2Jb\u202ec\u2066d\x9be\u200ff\u061cg"})
        for command in (["solve"], ["solve", "--json"], ["solve", "--each"], ["convert"],
                        ["convert", "--to", "text"], ["convert", "--to", "wiring"]):
            done = self.lightsout(*command, stdin=level, code=None)
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x9b\u202e\u2066\u200f\u061c]")


class Pars(CommandTest):
    def test_a_wrong_par_is_remarked_on_and_fails_only_when_checked(self):
        right, wrong = (json.dumps({**PUZZLE, "par": par}) + "\n" for par in (4, 6))
        self.assertEqual(self.lightsout("solve", "--check-par", stdin=right).stderr, "")
        self.assertIn("par is 6, but the proven fewest is 4",
                      self.lightsout("solve", stdin=wrong).stderr)
        self.lightsout("solve", "--check-par", stdin=wrong, code=1)
        done = self.lightsout("solve", "--each", "--check-par", stdin=right + wrong, code=1)
        self.assertRegex(done.stderr, r"\Alightsout: level 2: the stated par is 6.*\n\Z")
        self.assertIn("Impossible: 0", done.stdout)

    def test_a_check_with_no_par_says_so(self):
        self.assertIn("no par", self.lightsout("solve", "--check-par", stdin=BOARD).stderr)
        self.refuses("solve", "--check-par", "--any", stdin=BOARD, saying="together")


class Inputs(CommandTest):
    def test_no_output_goes_over_an_input(self):
        self.write("in.txt", BOARD)
        (self.folder / "link.txt").symlink_to("in.txt")
        os.link(self.folder / "in.txt", self.folder / "twin.txt")
        for name in ("in.txt", "./in.txt", "link.txt", "twin.txt"):
            for command in (["solve", "in.txt", "-o"], ["solve", "in.txt", "--witness"],
                            ["solve", "in.txt", "--checkpoint"], ["convert", "in.txt", "-o"],
                            ["lamps", "in.txt", "--presses", 1, "-o"],
                            ["solve", "--size", 3, "--target", "in.txt", "-o"],
                            ["solve", "--size", 3, "--locked", "in.txt", "-o"]):
                self.refuses(*command, name, saying="write over")
        with open(self.folder / "in.txt") as board:
            done = subprocess.run([COMMAND, "solve", "-o", "in.txt"], stdin=board, cwd=self.folder,
                                  capture_output=True)
        self.assertEqual(done.returncode, 2)
        self.assertEqual((self.folder / "in.txt").read_text(), BOARD)

    def test_start_leaves_standard_input_alone(self):
        for size in (3, 3000):
            solve = ("solve", "--size", size, "--any", "--count")
            done = self.lightsout(*solve, "--start", "on", stdin=BOARD)
            self.assertEqual((done.stdout, done.stderr), (self.lightsout(*solve).stdout, ""))
        self.assertEqual(
            self.lightsout("solve", "--size", 3000, "--start", "off", "--count").stdout, "0\n")

    def test_a_pack_is_waited_for(self):
        with subprocess.Popen([COMMAND, "solve", "--each", "--size", "3", "--count"], text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              env=ENVIRONMENT) as solving:
            time.sleep(1.5)
            self.assertEqual(solving.communicate(BOARD)[0], "4\n")
