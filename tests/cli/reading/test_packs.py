"""Other people's JSON, XML and source code; named graphs; PGM and PPM; files that are not read."""
import io
import json
import random
import re
import zipfile

from harness import CommandTest, rounds

BOARD = "[[0,1,0],[1,1,0],[0,1,1]]"
OTHER = "[[1,1,1],[1,0,1],[1,1,1]]"
CELLS = [0, 1, 0, 1, 1, 0, 0, 1, 1]


def filled(text):
    return text.replace("$B", BOARD).replace("$C", OTHER)


class PackTest(CommandTest):
    def read(self, text, *options, code=0):
        done = self.lightsout("convert", *options, stdin=filled(text), code=code)
        self.note = done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def refused(self, text, saying, *options):
        self.refuses("convert", *options, stdin=filled(text), saying=saying)


class Literals(PackTest):
    def test_languages(self):
        for text in [
                "import numpy as np\nb = np.array($B, dtype=int)  # mine\nprint(solve(b))",
                "[[False True False]\n [True True False]\n [False True True]]",
                "class A { static int[][] GRID = new int[][] {{0,1,0},{1,1,0},{0,1,1}};\n"
                " int[] dx = {0,0,1,-1}; void f() { g(i % 2); } }",
                "m = {{0, 1, 0}, {1, 1, 0}, {0, 1, 1}}; (* {{1,1},{1,1}} *)",
                "A = [0 1 0 % first\n 1 1 0\n 0 1 1];", "b = [| 0,1,0 | 1,1,0\n | 0,1,1 |];",
                "b = array2d(1..3, 1..3, [0,1,0,1,1,0,0,1,1]);", "let b: [[u8; 3]; 3] = $B;",
                "var b = [][]int{{0,1,0},{1,1,0},{0,1,1}}", "int b[3][3] = {0,1,0,1,1,0,0,1,1};",
                "b = arrayOf(intArrayOf(0,1,0), intArrayOf(1,1,0), intArrayOf(0,1,1))",
                "m <- matrix(c(0,1,0,1,1,0,0,1,1), nrow=3, byrow=TRUE)", "b = '010/110/011'",
                "b = ['.#.',\n '##.', # middle\n '.##']", "b = [0b010, 0b110, 0b011]",
                "Easy\n====\n[[0,1,0],\n[1,1,0],\n[0,1,1]]",
                "matrix(GF(2), $B)", "Help! b = $B thanks :)", '{"title": "a", "start": $B}',
                '{"n": 1, "b": $B}', '<resources><string name="level1">010/110/011</string>'
                '<string name="solution1">111/000/001</string></resources>',
                "b = np.array($B, bool)", "(function () { var b = $B; })();",
                "{'board': $B, 'wrap': False,}", "board =\n[0 1 0]\n[1 1 0]\n[0 1 1]",
                "<table><tr><td>0</td><td>1</td><td>0</td></tr><tr>110</tr><tr>011</tr></table>"]:
            with self.subTest(text):
                [puzzle] = self.read(text)
                self.assertEqual((puzzle["rows"], puzzle["start"]), (3, CELLS))

    def test_code_is_never_taken_for_cells(self):
        for text in ["b = np.array($B).T", "A = [0 1 0; 1 1 0; 0 1 1]';", "b = [[1,0,1,1]] * 4",
                     "b = transpose($B)", "m <- matrix(c(0,1,0,1,1,0,0,1,1), nrow=3)",
                     "b = $B\nb[0][0] = 1", "b = $B\nb[1][1] ^= 1", "b = $B\nb.append([1,1,1])",
                     "b = $B\nb += [[1,1,1]]", "b = np.array($B) == 0", "b = np.roll($B, 1)",
                     "cbind(c(0,1,0), c(1,1,0))", "array( c(0,1,0,1,1,0,0,1,1), dim=c(3,3))",
                     "b = [[1 - x for x in row] for row in $B]"]:
            self.refused(text, "code changes this board")
        self.refused("b = [[0,1,x],[1,1,0],[0,1,1]]", "row 1, column 3")
        self.refused("b = [[0,1,-1],[1,1,0],[0,1,1]]", "row 1, column 3")
        self.refused("int b[4][3] = {{0,1,0},{1,1,0},{0,1,1}};", "4x3")
        self.refused("b = [[0,1,0],[1,1,0],\n", "not closed")

    def test_a_target_or_an_answer_may_be_code(self):
        (self.folder / "goal.java").write_text("int[][] g = new int[][]{{0,1,0},{1,1,0},{0,1,1}};")
        [puzzle] = self.read("", "--board", "000/000/001", "--target", "goal.java")
        self.assertEqual(puzzle["target"], CELLS)
        (self.folder / "goal.py").write_text(filled("g = np.array($B).T"))
        self.refused("", "code changes", "--board", "000/000/001", "--target", "goal.py")
        self.lightsout("verify", "--board", "010/110/011", "-",
                       stdin="int[][] p = new int[][]{{1,1,1},{0,0,0},{0,0,1}};")

    def test_lamps_may_be_code(self):
        done = self.lightsout("lamps", "--presses", 1, "--count",
                              stdin="int b[3][2] = {0,1,1,0,1,0};")
        self.assertEqual(done.stdout.split(), ["2"])

    def test_a_function_may_change_the_board(self):
        self.assertEqual(self.read("b = $B\ndef press(r, c):\n    b[r][c] ^= 1")[0]["start"], CELLS)

    def test_a_call_shapes_a_flat_list(self):
        flat = ",".join("0100110101110001")
        for text in [f"Matrix(2, 8, [{flat}])", f"m = Partition[{{{flat}}}, 8]",
                     f"np.array([{flat}]).reshape(-1, 8)"]:
            self.assertEqual(self.read(text)[0]["rows"], 2, text)

    def test_n_is_a_side_only_where_it_fits(self):
        for text in ["n = 3; m = 4; b = [|0,1,0,0|1,1,0,1|0,1,1,1|];",
                     '{"n": 2, "grid": [[0,1,0,0],[1,1,0,1],[0,1,1,1]]}']:
            self.assertEqual([level["cols"] for level in self.read(text, "--each")], [4])

    def test_rows_in_a_post_outweigh_its_code(self):
        for rows in ["010\n110\n011", "> 010\n> 110\n> 011", "⬛🟨⬛\n🟨🟨⬛\n⬛🟨🟨"]:
            for puzzle in self.read(f"I tried x = [1,0,1,1] on this\n{rows}", code=None):
                self.assertEqual(puzzle["start"], CELLS)

    def test_nesting_has_a_limit(self):
        for text in ["b = " + "[" * 200 + "0,1,1,0" + "]" * 200, "<a>" * 200 + "</a>" * 200,
                     '{"a":' * 200 + "1" + "}" * 200]:
            self.refused(text, "greatest depth, 100")


class Keys(PackTest):
    def test_rivals_are_named(self):
        self.refused('{"a": $B, "b": $C}', "--key a or --key b")
        self.assertEqual(self.read('{"a": $C, "b": $B}', "--key", "b")[0]["start"], CELLS)
        self.refused('{"a": $B}', "no board", "--key", "c")
        pars = '{"grid": $B, "best": 3, "optimal": 4}'
        self.refused(pars, "--par-key best or --par-key optimal")
        self.assertEqual(self.read(pars, "--par-key", "optimal")[0]["par"], 4)
        self.refused('{"levels": [$B, $C]}', "--each")
        self.refused("x = [($B, $C), ($B, $C)]", "two boards", "--each")
        self.refused('x = ["010110011", "111101111"]', "--size 2x9 or --size 3x3", "--each")

    def test_what_is_no_board(self):
        for text, saying in [('{"solution": $B}', "--key solution"),
                             ('{"colors": [[1,0,0],[0,1,0]]}', "something else"),
                             ('{"lights": [[0,1],[1,0],[1,1]]}', "coordinates"),
                             ('{"size": 5, "lights": [0,1,2,3]}', "do not fill"),
                             ('{"lights": [0,1,2,3]}', "may be no board")]:
            self.refused(text, saying, "--states", 4)

    def test_rules_are_applied_or_named(self):
        text = ('{"stateCount": 3, "board": $B, "goal": $C, "wrap": true, "pattern": "king", '
                '"walls": [[0, 1]]}')
        [puzzle] = self.read(text)
        self.assertEqual([puzzle[key] for key in ("states", "wrap", "pattern", "target")],
                         [3, True, "king", [1, 1, 1, 1, 0, 1, 1, 1, 1]])
        self.assertIn('did not apply "walls"', self.note)
        self.assertEqual(self.read(text, "--states", 5)[0]["states"], 5)
        self.refused('{"board": $B, "goal": [[1,1],[1,1]]}', 'in "goal"')
        self.read("level = {board: $B, pattern: Pattern.KING}")
        self.assertIn('did not apply "pattern"', self.note)

    def test_titles_are_no_rules(self):
        levels = self.read('{"Cross": $B, "The End": $C, "Target": $C}', "--each", code=2)
        self.assertEqual([(level["name"], level.get("target")) for level in levels],
                         [("Cross", None), ("The End", None)])

    def test_titles_lose_no_level(self):
        for text in ['{"levels": {"Stars": {"grid": $B}, "Goal": {"grid": $C}}}',
                     '{"Cross": {"grid": $B}, "Final": {"grid": $C}}',
                     '{"easy": [$B], "final": [$C]}', "level1 = $B\nfinal_level = $C"]:
            self.assertEqual([level.get("target") for level in self.read(text, "--each")],
                             [None, None], text)
        [level] = self.read('{"puzzle": {"grid": $B}, "solution": {"grid": $C}}', "--each")
        self.assertEqual(level["start"], CELLS)
        self.refused('{"columns": $B}', "something else")

    def test_names_and_pars(self):
        for text in ['{"One": {"grid": $B, "minMoves": 4}, "Two": {"grid": $C, "minMoves": 1}}',
                     'levels = [$B, $C]\npars = [4, 1]\nnames = ["One", "Two"]']:
            self.assertEqual([(level["name"], level["par"]) for level in self.read(text, "--each")],
                             [("One", 4), ("Two", 1)])

    def test_lists_of_row_strings_are_levels(self):
        levels = self.read('[["010","110","011"], ["111","101","111"]]', "--each")
        self.assertEqual([level["rows"] for level in levels], [3, 3])

    def test_a_level_with_no_board_keeps_its_place(self):
        text = filled('{"levels": [{"grid": $B}, {"name": "x"}, {"grid": $B}]}')
        done = self.lightsout("solve", "--each", "--count", stdin=text, code=2)
        self.assertEqual(done.stdout.split(), ["4", "?", "4"])

    def test_our_own_json_stays_strict(self):
        good = {"start": [1], "buttons": [{"lights": [0]}]}
        slip = {"rows": 1, "cols": 2, "start": [1, 1], "taget": [0, 1]}
        for text in [json.dumps([good, slip, good]),
                     "\n".join(json.dumps(one, indent=1) for one in (good, slip, good))]:
            self.assertEqual(len(self.read(text, "--each", code=2)), 2)
            self.assertIn('unknown key "taget"', self.note)
        self.refused('{"rows": 2, "cols": 2, "start": [1,1,1,1],}', "not valid JSON")


def cells_of(rng, rows):
    """One of the forms that a board has in a tree, and whether it needs its size beside it."""
    flat = sum(rows, [])
    off, on = rng.choice(["01", ".#", "-x", ".O"])
    words = ["".join(on if cell else off for cell in row) for row in rows]
    return [(rows, False), ([[bool(cell) for cell in row] for row in rows], False), (words, False),
            (rng.choice("/|\n").join(words), False), (flat, True), ("".join(words), True)]


def as_source(rng, value, style):
    opening, closing, colon, truths = style
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}{colon}{as_source(rng, item, style)}"
                               for key, item in value.items()) + "}"
    if isinstance(value, list):
        gap = rng.choice([", ", ",", ",\n", ", /* [1] */ "])
        return opening + gap.join(as_source(rng, item, style) for item in value) + closing
    return truths[value] if isinstance(value, bool) else json.dumps(value)


def as_xml(tag, value):
    if isinstance(value, dict):
        inside = "".join(as_xml(key, item) for key, item in value.items())
    elif isinstance(value, list):
        inside = "".join(as_xml("item", item) for item in value)
    else:
        inside = str(value)
    return f"<{tag}>{inside}</{tag}>\n"


def as_plist(value):
    if isinstance(value, dict):
        return "<dict>" + "".join(f"<key>{key}</key>{as_plist(item)}"
                                  for key, item in value.items()) + "</dict>"
    if isinstance(value, list):
        return "<array>" + "".join(map(as_plist, value)) + "</array>"
    tag = "string" if isinstance(value, str) else "integer"
    return f"<{str(value).lower()}/>" if isinstance(value, bool) else f"<{tag}>{value}</{tag}>"


def dress(rng, records):
    value = rng.choice([records, {"levels": records}, {"version": 2, "data": {"stages": records}},
                        {"worlds": [{"levels": records}]}])
    style = rng.choice([("[", "]", ": ", ("false", "true")), ("[", "]", " = ", ("False", "True")),
                        ("{", "}", " = ", ("false", "true")), ("List(", ")", " -> ", ("0", "1"))])
    return rng.choice([json.dumps(value, indent=rng.choice([None, 1])), as_xml("pack", value),
                       f"// c\nconst dirs = [[0,1],[1,0]];\nx = {as_source(rng, value, style)};",
                       f'<?xml version="1.0"?>\n<plist>{as_plist(value)}</plist>'])


def damage(rng, board):
    """Loses or spoils one cell."""
    if isinstance(board, str):
        place = rng.choice([match.start() for match in re.finditer(r"[^/|\n]", board)])
        return board[:place] + rng.choice(["", "7", "q"]) + board[place + 1:]
    place = rng.randrange(len(board))
    whole = isinstance(board[place], (list, str))
    middle = [damage(rng, board[place])] if whole else rng.choice([[], [7], [-1]])
    return board[:place] + middle + board[place + 1:]


class RandomPacks(PackTest):
    def pack(self, rng):
        key = rng.choice(["grid", "Cells", "initial_state", "foo", "layout"])
        name, par = rng.choice([("name", "par"), ("Title", "Best"), ("label", "minMoves")])
        form, seed = rng.randrange(6), rng.random()
        records, expected = [], []
        for number in range(rng.randint(1, 4)):
            height, width = rng.randint(2, 6), rng.randint(3, 6)
            rows = [[rng.randrange(2) for _ in range(width)] for _ in range(height)]
            rows[0][:2] = [0, 1]
            board, sized = cells_of(random.Random(seed), rows)[form]
            record = {name: f"Room {number}", par: rng.randrange(30), key: board}
            if sized or rng.random() < 0.3:
                record.update(height=height, width=width)
            record.update(rng.choice([{}, {"solution": [[1, 0, 1]] * 3}, {"color": [1, 0, 0, 1]},
                                      {"author": "Someone"}]))
            records.append(dict(rng.sample(list(record.items()), len(record))))
            expected.append({"format": 1, "name": record[name], "par": record[par], "rows": height,
                             "cols": width, "start": sum(rows, [])})
        return key, records, expected

    def test_every_form_gives_the_levels(self):
        rng = random.Random(12)
        for _ in range(rounds(200)):
            _, records, expected = self.pack(rng)
            text = dress(rng, records)
            with self.subTest(text):
                self.assertEqual(self.read(text, "--each"), expected)

    def test_damage_gives_no_wrong_board(self):
        rng = random.Random(13)
        for _ in range(rounds(200)):
            key, records, expected = self.pack(rng)
            if rng.random() < 0.8:
                place = rng.randrange(len(records))
                records[place][key] = damage(rng, records[place][key])
                del expected[place]
                text = dress(rng, records)
            else:
                text = dress(rng, records).rstrip(";\n")[:-rng.randint(1, 12)]
            with self.subTest(text):
                self.assertIn(self.read(text, "--each", code=2), ([], expected))


class Graphs(PackTest):
    def test_names_become_labels(self):
        for text, options in [("A B\nB C", []), ("A -- B\nB -- C", []),
                              ("A B\nB C", ["--format", "edges"]),
                              ("source,target\nA,B,0.5\nB,C,2", []),
                              ("A B {}\nB C {'weight': 2}", [])]:
            [puzzle] = self.read(text, *options)
            self.assertEqual(puzzle["names"], ["A", "B", "C"])
            self.assertEqual(puzzle["buttons"][1], {"name": "B", "lights": [0, 1, 2]})

    def test_weights_and_headings_are_noted(self):
        for text, saying in [("1 2 0.5\n2 3 1.5\n3 4 2", "weights"),
                             ("from to\n1 2\n2 3\n3 4", "header")]:
            self.assertEqual(len(self.read(text)[0]["buttons"]), 4)
            self.assertIn(saying, self.note)

    def test_words_in_pairs_need_not_be_a_graph(self):
        for text in ["A B\nB A\nA B", "on off\noff on\nof on", "A B\nB C\nThanks all",
                     "top 010\nmid 110\nlow 010", "0100 1\n1101 2\n0111 3", "0 1 0\n1 0 0.5"]:
            self.assertNotIn("buttons", str(self.read(text, code=None)), text)

    def test_data_is_no_line_of_counts(self):
        self.assertEqual(len(self.read("4 3 {}\n4 1 {}\n3 2 {}\n2 1 {}")[0]["buttons"][2]), 3)
        self.assertIn("4 edges", self.note)

    def test_doubtful_lines(self):
        for text, saying in [("1 2\n2 x\n3 4", "line 2"), ("My graph\nA B\nB C", "title"),
                             ("0 1 2\n1 2\n2 3", "line 2")]:
            self.refused(text, saying, "--format", "edges")

    def test_numbered_rows_are_no_graph(self):
        self.assertEqual(self.read("1 10001\n2 11011\n3 00100")[0]["cols"], 5)
        for text in ["1 010\n2 110\n4 011", "1 10001\n2 1101\n3 00100"]:
            self.assertNotIn("buttons", str(self.read(text, code=None)))

    def test_graph6_of_any_size(self):
        for size in (28, 29, 60, 61, 62):
            text = chr(63 + size) + "?" * ((size * (size - 1) // 2 + 5) // 6)
            self.assertEqual(len(self.read(text)[0]["start"]), size)


class Files(CommandTest):
    def test_grey_and_colour_pictures(self):
        for data in [b"P2\n# note\n2 2 15\n0 15\n3 0\n", b"P5 2 2 255\n\0\xff\x20\x0a",
                     b"P5 2 2 65535\n\0\0\xff\xff\x01\xff\0\0",
                     b"P3 2 2 1 0 0 0 1 1 0 0 0 1 0 0 0",
                     b"P6 2 2 255 \0\0\0\xff\xff\0\0\0\xff\0\0\0"]:
            printed = self.lightsout("convert", stdin=data).stdout
            self.assertEqual(json.loads(printed)["start"], [1, 0, 1, 1], data)
            (self.folder / "goal").write_bytes(data)
            printed = self.lightsout("convert", "--board", "00/01", "--target", "./goal").stdout
            self.assertEqual(json.loads(printed)["target"], [1, 0, 1, 1], data)
        for data in [b"P2 2 2 1 0 1 0", b"P2 2 2 1 0 1 0 2", b"P2 2 2 1 0 1 0 1 1",
                     b"P5 2 2 255\n\0"]:
            self.refuses("convert", stdin=data, saying="pixels")

    def test_unread_files_are_named(self):
        book = io.BytesIO()
        with zipfile.ZipFile(book, "w") as archive:
            archive.writestr("xl/workbook.xml", "")
        self.lightsout("solve", "--size", 3, "-o", "drawn.svg")
        self.lightsout("solve", "--size", 19, "--checkpoint", "saved")
        result = self.lightsout("solve", "--size", 3, "--json").stdout
        for data, saying in [(book.getvalue(), "CSV"), (b"%PDF-1.7\n", "PDF"),
                             (b"GIF89a\1\0", "GIF"), (result, "a result"),
                             (b"RIFF\0\0\0\0WEBPVP8 ", "WebP"), (b"\0\0\0\x18ftypheic", "HEIC"),
                             ((self.folder / "drawn.svg").read_bytes(), "SVG"),
                             ((self.folder / "saved").read_bytes(), "checkpoint")]:
            self.refuses("solve", stdin=data, saying=saying)
