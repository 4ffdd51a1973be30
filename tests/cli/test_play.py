"""The game, played in a tmux server of its own."""
import json
import os
import re
import signal

from harness import CommandTest
from terminal import LIGHTSOUT, TerminalTest


class PlayTest(TerminalTest):
    def start(self, options, before="", width=80, height=24):
        """Runs the game from a shell that records the terminal's modes before and after."""
        self.write("game.sh", f"echo $$ >pid; exec {LIGHTSOUT} play {options}")
        self.write("shell.sh", "export LC_ALL=C; unset NO_COLOR; ulimit -c 0; trap : INT\n"
                   f"stty -g >before; {before} sh game.sh; code=$?; stty -g >after\n"
                   'echo "exit $code"; read line\n')
        self.open_terminal("sh shell.sh", width, height)

    def click(self, x, y, times=1):
        """Sends a press and a release, in the encoding that the game asked the terminal for."""
        if self.tmux("display-message", "-p", "#{mouse_sgr_flag}").strip() == "1":
            self.keys("-l", "".join(f"\033[<0;{x + 1};{y + 1}{edge}" for edge in "Mm" * times))
        else:
            place = chr(33 + x) + chr(33 + y)
            self.keys("-l", "".join(f"\033[M{edge}{place}" for edge in " #" * times))

    def assert_restored(self, code):
        self.see(f"exit {code}")
        self.assertEqual((self.folder / "before").read_text(), (self.folder / "after").read_text())
        modes = "#{alternate_on}#{mouse_any_flag}#{keypad_cursor_flag}#{cursor_flag}"
        self.assertEqual(self.tmux("display-message", "-p", modes).strip(), "0001")

    def test_keys_undo_and_restart(self):
        self.start("--board 010/111/010")
        self.see(r"Presses 0 +Par 1")
        self.keys("Space", "Right", "Enter")
        self.see("Presses 2")
        self.keys("u")
        self.see("Presses 1")
        self.keys("r", "Down", "Space")
        self.see("Solved in par")
        self.keys("q")
        self.see("Levels solved: 1 of 1")
        self.assert_restored(0)

    def test_hints_recover_from_a_wrong_press(self):
        self.start("--board 000/001/011 --states 3 --target 001/012/022")
        par = int(re.search(r"Par (\d+)", self.see("q quit"))[1])
        self.keys("Space", "h")
        left = int(re.search(r"To go: (\d+)", self.see(r"To go: \d+\."))[1])
        self.assertIn(left, (par - 1, par + 2))
        self.keys(*["Space", "h"] * left)
        self.see(f"Presses {left + 1} ", "Solved")

    def test_the_mouse_presses(self):
        self.play_by_mouse("")

    def test_the_mouse_presses_in_xterm(self):
        self.play_by_mouse("TERM=xterm")

    def play_by_mouse(self, before):
        self.start("--board 000/001/011", before)
        lines = self.see("q quit").splitlines()
        y = max(i for i, line in enumerate(lines) if re.search("O +O", line))
        self.click(0, 0)
        self.click(lines[y].rindex("O"), y)
        self.see("Presses 1", "Solved in par")

    def test_quick_clicks_all_count(self):
        self.start("--board 000/001/011", "TERM=xterm")
        lines = self.see("q quit").splitlines()
        y = next(i for i, line in enumerate(lines) if "[ . ]" in line)
        self.click(lines[y].index("."), y, times=3)
        self.see("Presses 3")

    def test_a_piped_pack(self):
        self.start("", f"{LIGHTSOUT} generate --par 3 --levels 2 |")
        self.see("Level 1 of 2 +Presses 0 +Par 3")
        self.keys(*["h", "Space"] * 3)
        self.see("Solved in par")
        self.keys("n")
        self.see("Level 2 of 2")
        self.keys("n")
        self.see("last level")
        self.keys("q")
        self.see("Levels solved: 1 of 2")

    def test_generated_levels_of_presets(self):
        for preset in ("merlin", "cube", "orbix", "gale-berlekamp", "alien-tiles"):
            with self.subTest(preset):
                self.start(f"--preset {preset} --par 3 --seed 1")
                self.see("Level 1 +Presses 0 +Par 3")
                self.keys("n", *["h", "Space"] * 3)
                self.see("Level 2", "Solved in par")
            self.doCleanups()
            self.setUp()

    def test_an_impossible_board_leads_to_the_nearest(self):
        self.start("--board 10/")
        self.see("cannot be solved, and you are as near")

    def follow_hints(self, presses):
        """Does as each hint says, and expects to win with so many presses in all."""
        before = int(re.search(r"Presses (\d+)", self.screen())[1])
        for made in range(before, presses):
            self.keys("h")
            hint = self.see(f"To go: {presses - made}\\.")
            self.keys("b" if "Hint: press backwards" in hint else "Space")
            self.see(f"Presses {made + 1} ")
        self.see(f"Presses {presses} ", "Solved")

    def test_dials_by_name_and_backwards(self):
        self.write("lock.json", json.dumps({
            "labels": list("NESW"), "names": ["Sun", "Moon"], "start": [1, 3],
            "buttons": [{"name": "Red \x1b[2J", "lights": [0], "both_ways": True},
                        {"name": "Blue", "lights": [1], "max_presses": 1}]}))
        self.start("lock.json")
        self.see(r"(?s)Bring every light to N.*Sun.*Moon.*\( +E +\) +\( +W +\).*Red \?\[2J +Blue")
        self.keys("Right", "b")
        self.see("cannot be pressed backwards")
        self.keys("Space")
        self.see("Blue +Presses left here: 0")
        self.keys("Space")
        self.see("no presses left")
        self.keys("u")
        self.see("Presses left here: 1")
        self.follow_hints(2)

    def test_each_dial_has_its_own_states(self):
        self.write("dials.json", '{"states": [3, 5], "start": [2, 3], "buttons": [[0, 1]]}')
        self.start("dials.json")
        self.see("2/3.*3/5")
        self.keys("Space")
        self.see("0/3.*4/5")
        self.follow_hints(7)

    def test_hints_heed_the_limits_left(self):
        self.start("--board 010/111/010 --max-presses 1")
        self.see("Presses 0")
        self.keys("Space", "h")
        self.see("no way on from here")
        self.keys("u")
        self.see("Presses 0")
        self.follow_hints(1)

    def play_under(self, rule, wanted):
        """Presses the first cell whatever the plan, and then needs just the fewest presses."""
        def after(board, cell):
            return tuple(lit ^ (abs(at // 3 - cell // 3) + abs(at % 3 - cell % 3) < 2)
                         for at, lit in enumerate(board))
        start = (1, 0, 0, 0, 0, 0, 0, 0, 0)
        boards, presses = {after(start, 0)}, 1
        while (0,) * 9 not in boards:
            self.assertLess(presses, 40)
            boards = {after(board, cell) for board in boards for cell in range(9)
                      if board[cell] == wanted(presses)}
            presses += 1
        self.start("--board {}{}{}/{}{}{}/{}{}{} --rule ".format(*start) + rule)
        self.see("Presses 0")
        self.keys("Right", "Space")
        self.see("Presses 0", "Only a light that is on can")
        self.keys("Left", "Space")
        self.see(r"(?s)Presses 1.*Press a light that is " + ("on" if wanted(1) else "off"))
        self.follow_hints(presses)

    def test_lit_only(self):
        self.play_under("lit-only", lambda turn: 1)

    def test_hints_heed_the_alternating_turn(self):
        self.play_under("alternating", lambda turn: 1 - turn % 2)

    def test_a_click_finds_a_shifted_hexagon(self):
        self.start("--board 001/011 --pattern hex")
        lines = self.see("q quit").splitlines()
        upper, lower = (y for y, line in enumerate(lines) if "O" in line and "|" in line)
        self.assertEqual(lines[lower].index("|") - lines[upper].index("|"), 4)
        self.click(lines[lower].rindex("|"), lower)
        self.see("Solved in par")

    def test_triangles_on_a_cylinder(self):
        self.start("--board 1101/1000 --pattern triangle --cylinder")
        self.see(r"(?s)~ +/\[O\]\\ +\\ O / .*~.*~ +\\ O / +/ \. \\")
        self.keys("Space")
        self.see("Solved in par")

    def test_the_cursor_goes_from_layer_to_layer(self):
        self.start("--size 2x1x2 --board 10/11")
        self.see("(?s)Layer 1.*Layer 2")
        self.keys("Down", "Space")
        self.see("Solved in par")

    def test_resizing_and_scrolling(self):
        self.start("--size 40 --par 5 --seed 1")
        self.see("Row 1 of 40, column 1 of 40")
        self.keys("NPage", "NPage", "NPage", "End", "End")
        self.see("Row 40 of 40, column 40 of 40", r"\[.\] *\n\n")
        self.tmux("resize-window", "-x", 30, "-y", 3)
        self.see("too small")
        self.tmux("resize-window", "-x", 130, "-y", 50)
        self.see(r"Turn every light off\.\n(.*\n){45,}.*arrows move")
        self.keys(*["h", "Space"] * 5)
        self.see("Solved in par")

    def colours(self, before):
        self.start("--board 10/01", before)
        self.see(r"\[ O \] +\.", "q quit")
        return re.findall(r"\033\[(?:\d+;)*[34][0-8]m", self.tmux("capture-pane", "-p", "-e"))

    def test_colour(self):
        self.assertTrue(self.colours(""))

    def test_no_colour(self):
        self.assertEqual(self.colours("NO_COLOR=1"), [])

    def test_korean_without_its_locale(self):
        self.start("--board 10/01 --lang ko")
        self.see("기준 횟수 2")

    def test_a_name_stays_text(self):
        self.write("level.json", r'{"rows":1,"cols":1,"start":[1],"name":"a\u001b[2J%s\nb"}')
        self.start("level.json")
        self.see(r"a\?\[2J%s\?b")

    def test_signals_restore_the_terminal(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGABRT):
            with self.subTest(number.name):
                self.start("--size 3")
                self.see("q quit")
                os.kill(int((self.folder / "pid").read_text()), number)
                self.assert_restored(128 + number)
            self.doCleanups()
            self.setUp()

    def test_a_terminal_that_cannot_show_it(self):
        self.start("--size 3", "TERM=dumb")
        self.see("cannot show the game")
        self.assert_restored(2)


class PlayWithoutTerminalTest(CommandTest):
    def test_refusals(self):
        self.refuses("play", "--board", "10/01", saying="needs a terminal", start_new_session=True)
        self.refuses("play", "--board", "10/01", "--par", 2, saying="--par is for generated")
        self.refuses("play", stdin="101\n01\n", saying="2", start_new_session=True)
        self.refuses("play", stdin="101\n\n010\n", saying="one board or 2 levels",
                     start_new_session=True)
