"""Mechanisms on their way in and out: options, JSON, wiring text, masks and observed boards."""
import json

from harness import CommandTest

LEVERS = {"buttons": [{"name": "Red lever", "lights": [0, 2]},
                      {"name": "Blue", "lights": [1, 2, 3]}], "start": [0, 1, 1, 0]}
GEARS = {"states": [5, 7, 9], "start": [2, 5, 4], "both_ways": True,
         "buttons": [[0, 1], {"steps": [-1, 1, 1]}, {"steps": [0, -1, 1]}]}


class Reading(CommandTest):
    def read(self, text, *options):
        text = text if isinstance(text, (str, bytes)) else json.dumps(text, indent=1)
        self.write("in.txt", text)
        puzzle = self.json("convert", "in.txt", *options)
        del puzzle["format"]
        return puzzle

    def rejects(self, text, line, saying, *options):
        self.write("in.txt", text)
        self.assertIn(f"line {line}", self.refuses("solve", "in.txt", *options, saying=saying))


class WiringText(Reading):
    def test_the_ways_to_say_one_puzzle(self):
        for text in ("start: 0 1 1 0\nRed lever: 1, 3\nBlue: 2-4\n",
                     "Red lever = 1 3\nBlue = 2,3,4\nLIT = 2 and 3",
                     "The vault\nStart: 0110\nLevers:\n- Red lever -> 1 & 3\n* Blue → 2 – 4.\n",
                     "# notes: mine\nstart: .##.\n1. **Red lever**: lights 1 and 3\n2. Blue: 2~4\n",
                     "start: off, on, ON, off\nRed lever: #1, #3 // sticks\nBlue: 2 to 4 # blue\n",
                     "start:\n0 1 1 0\n\nRed lever: 1 0 1 0\nBlue: 0, 1, 1, 1\n",
                     "lights: 4\r\nlit: 2-3\r\nRed lever：1번, 3번\r\nBlue: 2..4\r\n"
                     .encode("utf-16")):
            with self.subTest(text):
                self.assertEqual(self.read(text), LEVERS)

    def test_lights_have_names(self):
        puzzle = self.read("lights: 왼쪽 문, Back door, back\nlit: back door\n"
                           "빨간 레버: 왼쪽 문 and back\nB: Back door-back\n")
        self.assertEqual(puzzle["names"], ["왼쪽 문", "Back door", "back"])
        self.assertEqual(puzzle["start"], [0, 1, 0])
        self.assertEqual([button["lights"] for button in puzzle["buttons"]], [[0, 2], [1, 2]])

    def test_a_step_may_follow_its_light_without_brackets(self):
        head = "states: 5\nlights: A B C D\nstart: 0 1 2 3\n"
        puzzle = self.read(head + "X: 1, 2(-1)\nY: 3(2), 4(-1)\nZ: 2(-2)\n")
        for buttons in ("X: 1 +1, 2 -1\nY: 3 +2, 4 -1\nZ: 2 -2",
                        "X: A+1, B-1\nY: C+2, D-1\nZ: B-2",
                        "X: A +1 B -1\nY: C +2 and D -1\nZ: B -2"):
            self.assertEqual(self.read(head + buttons), puzzle)
        for lights in ("1+1, 3+1", "1+, 2-", "A-, B", "1 -2-3"):
            self.rejects(f"{head}X: {lights}", 4, "in brackets")

    def test_words_about_lights_are_no_lights(self):
        for lights in ("itself, B", "A, B backwards", "A, not C", "all but A", "AB", "L2-L4",
                       "A와 B", "왼쪽과 가운데, C"):
            self.rejects(f"start: on\nA: A, B\nB: {lights}\n", 3, "may not be one light")
        self.assertEqual(self.read('start: on\nA: "AB", 사과\nB: "it", top-left\n')["names"],
                         ["AB", "사과", "it", "top-left"])
        self.assertEqual(self.read("lit: 1\nA: 1번과 3번")["buttons"][0]["lights"], [0, 2])

    def test_settings_may_be_sentences(self):
        text = "states: 4.\nlabels: N E S W.\nlights: a, b.\nstart: E and W.\ntarget: same.\nX: b."
        self.assertEqual(self.read(text), self.read(text.replace(".", "").replace(" and", "")))
        self.assertEqual(self.read("start: ##.\nA: 1\n")["start"], [1, 1, 0])
        self.assertEqual(self.read("labels: .N\nstart: NN.\nA: 1\n")["start"], [1, 1, 0])

    def test_guesses_are_noted(self):
        for text, note in (("lit: 0\nA: 0, 2\n", "from 0"), ("lit: 1\nA: 1, 7\n", "to be 7"),
                           ("start: 1 0 0\nX: C, B\nY: A\n", "A, B, C"),
                           ("lit: cat\nX: big dog and cat\n", "big dog, cat")):
            self.assertIn(note, self.lightsout("convert", stdin=text).stderr)

    def test_steps_keep_their_sign_under_other_states(self):
        text = "states: 4\nstart: 1 3\n1: 1(-1), 2(+2)\n"
        self.assertEqual(self.read(text, "--states", 7)["buttons"], [{"steps": [-1, 2]}])
        self.assertEqual(self.read(self.read(text), "--states", 7)["buttons"], [{"steps": [-1, 2]}])

    def test_options_give_the_start_and_take_labels(self):
        text = "labels: NESW\nA: 1, 2\nB: 2\n"
        puzzle = self.read(text, "--board", "N W S", "--target", "E")
        self.assertEqual((puzzle["start"], puzzle["target"]), ([0, 3, 2], [1, 1, 1]))
        self.assertEqual(self.read(text, "--start", "on", "--target", "WS")["target"], [3, 2])
        self.refuses("solve", "--target", "goal", stdin="start: 0 1\nA: 1\n", saying="cannot read")

    def test_a_start_does_not_replace_piped_wiring_of_a_stated_format(self):
        for form, text in (("wiring", "A: 1\n"), ("masks", "00\n\nA\n10\n")):
            puzzle = self.json("convert", "--format", form, "--board", "11", stdin=text)
            self.assertEqual(puzzle["buttons"], [{"name": "A", "lights": [0]}])

    def test_a_name_is_no_flip_seed(self):
        self.assertEqual(self.read('start: 1 0\n"5x5#12": 1\n')["buttons"][0]["name"], "5x5#12")

    def test_slips_are_errors_with_their_line(self):
        for text, line, saying in (
                ("A: 1, 2\nB: 2, 3\nLit now: 1\n", 3, "setting"),
                ("strat: 0 1 1\nA: 1, 2\nB: 2, 3\n", 1, "setting"),
                ("start: 0 1\ntaget: 1 1\nA: 1, 2\n", 2, "setting"),
                ("start: 0 1\nA: 1\nmax presses: 2\n", 3, "setting"),
                ("A: 1, 2\nB: 2, 3\n", 2, "no start"),
                ("start: 0 1 1\nA: 1\nB: 4\n", 3, "no light 4"),
                ("lights: a b\nlit: a\nA: a, c\n", 3, "'c'"),
                ("start: 0 1 1\nA - 1, 2\nB - 2, 3\n", 2, "colon"),
                ("start: 0 1 1\n\nA flips 1 and 2\nB flips 2 and 3\n", 3, "colon"),
                ("start: 0 1 1\nA: 1\nSolution: 1, 2\n", 3, "setting"),
                ("start: 0 1 1\nA: 1\nB 2, 3\n", 3, "colon"),
                ("lights: outer inner\nlit: outer\nLeft inner\nRight: outer\n", 3, "colon"),
                ("states: 5, 7\nstart: 6 6\nA: 1\n", 2, "0 to 4"),
                ("states: 5, 7\nstart: 1 1 1\nA: 1\n", 1, "2 lights"),
                ("labels: NESW\nstart: N X\nA: 1\n", 2, "'X'"),
                ("start: 0 1 1\ntarget: 1 1\nA: 1\n", 2, "3 states"),
                ("start: 0 1 1\nA: 1 0 1\nB: 1 1\n", 3, "3 numbers"),
                ("states: 3\nstart: 0 1 1\nA: 1 2 1\n", 3, "lights or steps"),
                ("start: 0 1\nA: 1\nA: 2\n", 3, "two buttons"),
                ("start: 0 1\nA: 1\nlit: 2\n", 3, "again"),
                ("start: 0 1\nA: 2-1\n", 2, "backwards")):
            with self.subTest(text):
                self.rejects(text, line, saying)

    def test_a_board_under_titles_with_colons_stays_a_board(self):
        for text in ("Level: 3\nStart:\n01\n11\n", "Stage: 3\nTarget: off\n01\n11\n"):
            self.assertEqual(self.read(text)["rows"], 2)

    def test_steps_are_no_function_calls(self):
        text = "states: 6\nstart: 3 4\nA = inner(-1), outer(2)\nB = inner(2), outer(-2)\n"
        self.assertEqual(self.read(text)["names"], ["inner", "outer"])

    def test_a_pack_is_read_back(self):
        pack = "010\n110\n011\n\n11\n"
        written = self.lightsout("convert", "--each", "--to", "wiring", stdin=pack)
        self.assertEqual(self.lightsout("solve", "--each", "--count", stdin=written.stdout).stdout,
                         "4\n1\n")


class Blocks(Reading):
    def test_masks_and_observed_boards_agree(self):
        puzzle = {"states": 3, "layout": [2, 2], "start": [2, 0, 2, 2],
                  "buttons": [{"name": "Lever", "steps": [1, -1, 0, 0]}, [0, 2, 3]]}
        self.assertEqual(self.read("Start\n2 0\n2 2\n\nLever:\n1 2\n0 0\n\n1 0\n1 1\n",
                                   "--format", "masks", "--states", 3), puzzle)
        self.assertEqual(self.read("0 1\n1 1\n\nLever\n1 0\n1 1\n\n2 0\n2 2\n",
                                   "--format", "observed", "--states", 3), puzzle)

    def test_any_title_names_its_button(self):
        for title in ("Red lever", "Switch 1:", "1:", "1", "1)", "X", "빨간 레버", "Red (left)"):
            puzzle = self.read(f"0 1\n1 0\n\n{title}\n1 1\n0 0\n", "--format", "masks")
            name = "1" if title == "1)" else title.rstrip(":")
            self.assertEqual(puzzle["buttons"], [{"name": name, "lights": [0, 1]}])

    def test_rows_stay_apart_where_only_some_have_titles(self):
        puzzle = self.read("010\n\n110\n\nRed\n011\n\n001\n", "--format", "masks")
        self.assertEqual(puzzle["buttons"], [[0, 1], {"name": "Red", "lights": [1, 2]}, [2]])

    def test_no_button_is_passed_over(self):
        for text in ("010\n\nA\n110\n\nBlue: 0 1 1\n", "010\n\n110\n\n\nBlue: 011\n\nC\n001\n"):
            self.rejects(text, 6, "line of its own", "--format", "masks")

    def test_a_row_too_many_is_no_title(self):
        self.rejects("01\n\n11\n10\n", 3, "2", "--format", "masks")
        self.rejects("red blue\n\nred red\nblue red\n", 3, "2", "--format", "observed",
                     "--labels", "red,blue")

    def test_blocks_have_one_size(self):
        self.rejects("010\n110\n\n100\n011\n\n100\n", 7, "1x3", "--format", "masks")
        self.rejects("010\n110\n", 1, "one block", "--format", "observed")


class Json(Reading):
    def test_it_is_read_back_unchanged(self):
        cube = {"layers": 2, "rows": 1, "cols": 3, "cylinder": True, "rule": "lit-only",
                "max_presses": [1, None, 2, 2, 2, 2], "start": [1, 0, 0, 0, 0, 1]}
        for puzzle in (GEARS, LEVERS, cube):
            self.assertEqual(self.read(puzzle), puzzle)

    def test_nested_lists_and_labels(self):
        self.assertEqual(
            self.read({"labels": ["N", "E", "S"], "start": [[["N", "S"]], [["E", None]]],
                       "target": "E", "locked": [[0, 1], [0, 0]]}),
            {"states": 3, "labels": ["N", "E", "S"], "layers": 2, "rows": 1, "cols": 2,
             "locked": [0, 1, 0, 0], "start": [0, 2, 1, None], "target": [1, 1, 1, 1]})

    def test_slips_are_errors_with_their_line(self):
        for button, saying in (('{"steps": [1]}', "2 whole numbers"), ('{"step": [1, 0]}', "step"),
                               ('{"lights": ["c"]}', "'c'"), ('{"name": "x"}', "either"),
                               ('{"lights": [0], "max_presses": -1}', "max_presses")):
            self.rejects(f'{{"start": [0, 1], "names": ["a", "b"], "buttons": [\n[0],\n{button}]}}',
                         3, saying)
        self.rejects('{"states": [3, 5],\n"start": [4, 4], "buttons": []}', 2, "0 to 2")
        self.rejects('{\n"start": [[0, 1], [1]]}', 2, "equal length")

    def test_signed_answers_are_verified(self):
        self.write("gears.json", json.dumps(GEARS))
        result = self.json("solve", "gears.json")
        self.assertEqual((result["presses"], min(result["solution"]) < 0), (5, True))
        for answer in (json.dumps(result), " ".join(map(str, result["solution"]))):
            self.assertIn("Valid", self.lightsout("verify", "gears.json", "-", stdin=answer).stdout)


class Options(Reading):
    def test_they_reach_every_format(self):
        for text in ("01\n11\n", "P1 2 2 0 1 1 1", "2x2:edb7,8", "p edge 2 1\ne 1 2\n", LEVERS):
            puzzle = self.read(text, "--both-ways", "--max-presses", 3, "--labels", "a,b,c")
            self.assertEqual((puzzle["both_ways"], puzzle["max_presses"], puzzle["states"]),
                             (True, 3, 3))

    def test_neighbours_on_a_graph(self):
        puzzle = self.read("p edge 3 2\ne 1 2\ne 2 3\n", "--pattern", "neighbours")
        self.assertEqual([sorted(button) for button in puzzle["buttons"]], [[1], [0, 2], [1]])

    def test_what_cannot_apply_is_refused(self):
        self.write("levers.json", json.dumps(LEVERS))
        for options, saying in ((["--cylinder"], "grid"), (["--size", "2x1x2"], "grid"),
                                (["--rule", "lit-only"], "each light"), (["--rule", "x"], "rule"),
                                (["--states", "3,4"], "2 lights"), (["--labels", "aa"], "two"),
                                (["--states", 3, "--labels", "NESW"], "4 labels")):
            self.refuses("solve", "levers.json", *options, saying=saying)
        self.refuses("lamps", "--board", "01/10", "--presses", 1, "--both-ways", saying="lamps")

    def test_a_form_says_what_it_cannot_hold(self):
        for form, option, saying in (("text", "--wrap", "edges"), ("wiring", "--both-ways", "ways"),
                                     ("text", "--target=on", "target")):
            self.refuses("convert", "--board", "01/11", option, "--to", form, saying=saying)
