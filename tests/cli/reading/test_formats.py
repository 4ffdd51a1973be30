"""Pictures, JSON, Flip, Advent of Code and graphs."""
import itertools
import json
import random
import shutil
import struct
import subprocess
import unittest
import zlib

from harness import CommandTest

ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2)]
BOARD = [[random.Random(row * 11 + col).getrandbits(1) for col in range(11)] for row in range(9)]


def packed(samples, depth):
    bits = "".join(f"{sample:0{depth}b}" for sample in samples)
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8, "big")


def png(colour, depth, off, lit, extra=(), interlaced=False, size=None):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I",
                                                                        zlib.crc32(kind + data))

    rows = [row[left::across] for left, top, across,
            down in (ADAM7 if interlaced else [(0, 0, 1, 1)])
            for row in BOARD[top::down]]
    data = b"".join(b"\0" + packed([sample for cell in row for sample in (lit if cell else off)],
                                   depth)
                    for row in rows)
    header = struct.pack(">IIBBBBB", *(size or (11, 9)), depth, colour, 0, 0, interlaced)
    chunks = [(b"IHDR", header), *extra, (b"IDAT", zlib.compress(data)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*parts) for parts in chunks)


class Pictures(CommandTest):
    def reads_as_board(self, data, *options):
        # Where a press flips only its own cell, the solution is the board.
        result = self.json("solve", "--pattern", "1", *options, stdin=data)
        self.assertEqual((result["cols"], result["solution"]), (11, sum(BOARD, [])))

    def test_pbm(self):
        self.reads_as_board("P1\n# made by hand\n11 9\n" + " ".join(map(str, sum(BOARD, []))))
        raw = b"".join(packed(row + [1] * 5, 1) for row in BOARD)
        self.reads_as_board(b"P4 11 #width\n9\n" + raw)
        self.assertEqual(self.json("solve", "--pattern", "1", "--states", 3,
                                   stdin=b"P4\n4 2\n \n")["solution"], [0, 0, 2, 0, 0, 0, 0, 0])

    def test_bad_pbm(self):
        for data, saying in [("P1\n2 2\n010", "cut short"), ("P1\n2 2\n0 1 2 0", "pixel 3"),
                             ("P1\n2 1\n0 1 1", "more pixels"),
                             ("P4\n30000 30000\nab", "cut short"),
                             ("P4\n2000000000 2000000000\n", "too big"),
                             ("P1\n0 3\n", "at least one"),
                             ("P4\r\n8 1\r\na", "as text")]:
            self.refuses("solve", stdin=data, saying=saying)

    def test_on_does_not_apply(self):
        self.refuses("solve", "--on", 0, stdin="P1 1 1 0", saying="--on is for board text")

    def test_png_of_every_colour_type(self):
        palette = [(b"PLTE", bytes([0, 0, 0, 20, 20, 90])), (b"tRNS", b"\0")]
        for form in [(0, 1, [1], [0]), (0, 8, [128], [127]), (0, 16, [50000], [9000]),
                     (2, 8, [255, 255, 0], [0, 0, 255]), (3, 2, [0], [1], palette),
                     (4, 8, [0, 0], [0, 255]), (6, 8, [0, 0, 0, 100], [0, 0, 0, 200]),
                     (6, 16, [65535] * 4, [0, 0, 0, 65535])]:
            for interlaced in (False, True):
                self.reads_as_board(png(*form, interlaced=interlaced))

    def test_png_as_target_and_by_name(self):
        picture = png(0, 1, [1], [0])
        self.reads_as_board(picture, "--format", "png")
        self.reads_as_board("", "--size", "9x11", "--target", self.write("goal.png", picture))

    def test_bad_png(self):
        self.refuses("solve", stdin=png(0, 1, [1], [0])[:-20], saying="PNG")
        self.refuses("solve", stdin=png(0, 1, [1], [0], size=(2 * 10**9,) * 2), saying="too big")
        self.refuses("solve", stdin=png(0, 1, [1], [0], size=(10**9, 1)), saying="PNG")
        self.refuses("solve", "--format", "png", stdin="01\n10\n" * 3, saying="PNG")


class Json(CommandTest):
    GRID = {"rows": 2, "cols": 2, "start": [1, 1, 1, 0]}
    WIRING = {"start": [1, 0], "buttons": [[0, 1], [1], [0]]}

    def solution(self, puzzle, *options):
        return self.json("solve", *options, stdin=json.dumps(puzzle))["solution"]

    def test_keys(self):
        self.assertEqual(self.solution({**self.GRID, "format": 1, "par": 9}), [1, 0, 0, 0])
        self.assertEqual(self.solution({**self.WIRING, "costs": [1, 1, 3]}), [1, 1, 0])
        self.assertEqual(self.solution({**self.WIRING, "target": [None, 1]}), [0, 1, 0])
        self.assertEqual(self.solution({"states": 5, "start": [1], "buttons": [[0, 0]]}), [2])
        self.assertEqual(self.solution({"rows": 1, "cols": 3, "start": [1, 1, None],
                                        "locked": [0, 1, 0]}), [1, 0, 0])

    def test_encodings(self):
        text = json.dumps({**self.GRID, "name": "전구 １ 🙂"}, indent=1, ensure_ascii=False)
        for encoding in ("utf-8-sig", "utf-16"):
            result = self.json("solve", stdin=text.replace("\n ", "\r\n\xa0").encode(encoding))
            self.assertEqual((result["name"], result["presses"]), ("전구 １ 🙂", 1))

    def test_options_override(self):
        self.assertEqual(self.solution(self.GRID, "--pattern", "1", "--states", 3), [2, 2, 2, 0])
        self.assertEqual(self.solution({**self.WIRING, "target": "same"}, "--target", "10/"),
                         [0] * 3)
        self.assertEqual(self.solution({"start": [2], "buttons": [[0]]}, "--states", 3), [1])
        for option in (["--wrap"], ["--pattern", "x"], ["--size", "1x2"], ["--locked", "01/"]):
            self.refuses("solve", *option, stdin=json.dumps(self.WIRING), saying="needs a grid")
        self.refuses("solve", "--size", 3, stdin=json.dumps(self.GRID), saying="--size says")

    def test_a_bad_key_is_named_with_its_line(self):
        for base, key, value in [
            (self.GRID, "format", 2), (self.GRID, "colour", 1), (self.GRID, "states", 1),
            (self.GRID, "states", "2"), (self.GRID, "start", [1, 1, 2, 0]),
            (self.GRID, "start", [[1, 1], [1]]), (self.GRID, "start", [1, 1, 0.5, 0]),
            (self.GRID, "target", "on"), (self.GRID, "wrap", 1), (self.GRID, "pattern", "star"),
            (self.GRID, "rows", -2), (self.GRID, "par", -1), (self.GRID, "name", 7),
            (self.GRID, "layout", [2, 2]), (self.WIRING, "wrap", False),
            (self.WIRING, "buttons", [[2]]), (self.WIRING, "buttons", [[-1]]),
            (self.WIRING, "buttons", [0]), (self.WIRING, "start", [1, None]),
            (self.WIRING, "costs", [1, 1, 0]), (self.WIRING, "costs", [1, 1, 10**6 + 1]),
            (self.WIRING, "costs", [1]), (self.WIRING, "layout", [2, 2]),
        ]:
            rest = json.dumps({name: held for name, held in base.items() if name != key})
            text = f'{rest[:-1]},\n"{key}": {json.dumps(value)}}}'
            with self.subTest(text=text):
                self.assertIn(key, self.refuses("solve", stdin=text, saying="line 2"))

    def test_bad_documents(self):
        for text, saying in [('{"start":[1],"start":[1],"buttons":[]}', "duplicate"),
                             ('{"start":[1]}', "buttons"), ('{"rows":1,"cols":1}', "start"),
                             ('{"rows":2000000000,"cols":2000000000,"start":[1]}', "start"),
                             ('{"start":' + "[" * 10**6, "depth"), ('[{"rows":1}]', "no board"),
                             (json.dumps(self.GRID) * 2, "--each"), ('{"rows":2,', "JSON")]:
            self.refuses("solve", stdin=text, saying=saying)


def save_file(*records):
    header = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", "Flip"),
              ("PARAMS", "5x5c"), ("CPARAMS", "2x2r"), ("DESC", "8421,0")]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in header + list(records))


class Flip(CommandTest):
    def test_ids_and_links(self):
        for text in ["2x2:edb7,e", "2:EDB7,E", "2x2c:edb7,e\r\n", "Game ID: 2x2r:edb7,e",
                     "My game\n2:edb7,e", "https://example.org/flip.html#2x2:edb7,e",
                     "flip.html#2x2%3Aedb7%2Ce"]:
            self.assertEqual(self.json("solve", stdin=text)["solution"], [1, 0, 0, 0], text)

    def test_wiring_is_one_way_and_width_comes_first(self):
        result = self.json("solve", stdin="2x1:d,8")
        self.assertEqual((result["rows"], result["cols"], result["solution"]), (1, 2, [1, 1]))
        self.assertEqual(self.json("solve", "-", "--board", "01", "--target", "11/",
                                   stdin="2x1:d,8")["solution"], [1, 1])

    def test_only_a_plus_is_a_grid(self):
        self.lightsout("solve", "--wrap", stdin="2:edb7,e")
        self.refuses("solve", "--wrap", stdin="2x1:d,8", saying="needs a grid")

    def test_bad_ids(self):
        for text, saying in [("5x5r#123", "seed"), ("flip.html#5x5c%23123", "seed"),
                             ("2x2:edb,e", "4 hex digits"), ("2x2:edb7", "comma"),
                             ("2000000000:0,0", "too big"), ("2:edb7,e\n2:edb7,1", "--each")]:
            self.refuses("solve", stdin=text, saying=saying)

    def test_save_files(self):
        moves = [("MOVE", "M0,0"), ("RESTART", "8421,0"), ("MOVE", "M1,0"), ("SOLVE", "S0100"),
                 ("MOVE", "M1,1")]
        for position, board in enumerate(["0000", "1000", "0000", "0100", "0100", "0101"], 1):
            result = self.json("solve", stdin=save_file(("STATEPOS", str(position)), *moves))
            self.assertEqual(result["solution"], list(map(int, board)))
        for records in [[("STATEPOS", "2")], [("STATEPOS", "2"), ("MOVE", "M2,0")], []]:
            self.refuses("solve", stdin=save_file(*records), saying="damaged")
        self.refuses("solve", stdin=save_file().replace("4:Flip", "3:Net"), saying="another game")


class Machines(CommandTest):
    def test_lines(self):
        self.assertEqual(self.json("solve", stdin="[#.#] (0,1) (1) (1, 2) {9,9,9}")["solution"],
                         [1, 0, 1])
        pack = "[#.] (0) (1)\n\n[##] (0) (1) {1,1}\n"
        self.assertEqual(self.lightsout("solve", "--each", "--count", stdin=pack).stdout, "1\n2\n")
        self.refuses("solve", stdin=pack, saying="judge solve aoc2025-10-part1")
        self.refuses("solve", stdin="[#.] (0,2)", saying="column 9: there is no such light")
        self.refuses("solve", stdin="[#.] (0,1", saying="looks like")


def fewest_on_graph(vertices, edges):
    reach = [{vertex} for vertex in range(vertices)]
    for one, other in edges:
        reach[one].add(other)
        reach[other].add(one)
    solutions = (list(presses) for presses in itertools.product((0, 1), repeat=vertices)
                 if all(sum(presses[near] for near in lights) % 2 for lights in reach))
    return min(solutions, key=sum)


class Graphs(CommandTest):
    EDGES = [(0, 1), (1, 2), (2, 3), (3, 4), (1, 4), (4, 5)]

    def test_forms(self):
        def listed(form, base):
            return "".join(form.format(one + base, other + base) for one, other in self.EDGES)

        for text in [listed("{} {}\n", 0), listed("{}\t{}\r\n", 1), "6 6\n" + listed("{} {}\n", 1),
                     "source,target\n" + listed("{},{}\n", 0),
                     "# mine\n" + listed("{} {} {{}}\n", 0),
                     listed("{0} {1}\n{1} {0}\n", 1),
                     "c mine\np edge 6 6\n" + listed("e {} {}\n", 1),
                     "EhSG", ">>graph6<<EhSG\n"]:
            self.assertEqual(self.json("solve", stdin=text)["solution"],
                             fewest_on_graph(6, self.EDGES), text)

    def test_small_lists_need_the_format(self):
        self.refuses("solve", stdin="1 2\n2 3\n", saying="--format edges")
        self.assertEqual(self.json("solve", "--format", "edges", stdin="1 2\n2 3\n3 3")["solution"],
                         [0, 1, 0])

    def test_target(self):
        self.assertEqual(self.json("solve", "--target", "2", "--states", 3, stdin="Bw")["cost"], 2)

    def test_faults(self):
        for form, text, saying in [
            ("edges", "1 2\n2\n", "line 2"), ("edges", "NaN,1\n1,2", "line 1"),
            ("edges", "1 2000000000", "vertices"), ("dimacs", "p edge 2000000000 0", "vertices"),
            ("dimacs", "p edge 2 1\ne 1 3", "line 2"), ("dimacs", "p edge 3 3\ne 1 2", "promises"),
            ("dimacs", "e 1 2", "p edge"), ("graph6", "EhS", "length"),
            ("sparse6", ":F a", "not sparse6"), ("digraph6", "&DI?AO", "not digraph6"),
        ]:
            self.refuses("solve", "--format", form, stdin=text, saying=saying)

    @unittest.skipUnless(shutil.which("nauty-geng"), "nauty is not installed")
    def test_graph6_against_nauty(self):
        def nauty(tool, *options, stdin=None):
            return subprocess.run([f"nauty-{tool}", "-q", *options], input=stdin, text=True,
                                  capture_output=True, check=True).stdout

        graphs = nauty("geng", "6") + nauty("genrang", "-g", "-S1", "70", "3")
        results = self.lightsout("solve", "--each", "--json", stdin=graphs).stdout.splitlines()
        numbers = map(int, nauty("listg", "-e", stdin=graphs).split())
        self.assertEqual(len(results), 156 + 3)
        for result in results:
            vertices, count = next(numbers), next(numbers)
            edges = [(next(numbers), next(numbers)) for _ in range(count)]
            dimacs = f"p edge {vertices} {count}\n" + "".join(f"e {u + 1} {v + 1}\n" for u,
                                                              v in edges)
            expected = (fewest_on_graph(vertices, edges) if vertices == 6
                        else self.json("solve", stdin=dimacs)["solution"])
            self.assertEqual(json.loads(result)["solution"], expected)
