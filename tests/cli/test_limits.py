"""Past a limit, the refusal is clear and comes before the allocation (docs/limits.md)."""
import json
import os
import resource
import struct
import unittest
import zlib

from harness import CommandTest

SANITIZED = bool(os.environ.get("LIGHTSOUT_SANITIZED"))
MEGABYTE = 1 << 20
HUGE = 2_000_000_000
# Past every limit, past 32 bits, and past 64 bits with a product that wraps to something small.
CLAIMS = (HUGE, 2**32 + 1, 2**64 + 1)
DEEP = 1_000_000
READERS = (("solve",), ("solve", "--any"), ("solve", "--nearest"), ("solve", "--each"),
           ("analyze",), ("explain",), ("lamps", "--presses", 1))


def capped(megabytes):
    """A sanitizer reserves terabytes of address space, so it runs with no cap."""
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes * MEGABYTE,) * 2)
    return {} if SANITIZED else {"preexec_fn": cap}


def png(rows, cols, depth=1, colour=0, padding=0):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(
            ">I", zlib.crc32(kind + data))
    header = struct.pack(">IIBBBBB", cols, rows, depth, colour, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(bytes(64)) + bytes(padding)) + chunk(b"IEND", b""))


def graph6(vertices):
    return "~~" + "".join(chr(63 + (vertices >> shift & 63)) for shift in range(30, -1, -6))


def sealed(words):
    """A checkpoint with a true checksum, so that its claims are read."""
    checksum = 0
    for word in words:
        checksum = ((checksum ^ word) + 0x9E3779B97F4A7C15) % 2**64
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
            checksum = (checksum ^ checksum >> shift) * factor % 2**64
    return struct.pack(f"<{len(words) + 1}Q", *words, checksum)


def pictures(rows, cols):
    yield f"P1\n{cols} {rows}\n0 1\n"
    yield f"P4\n{cols} {rows}\n\x01\x02"
    if max(rows, cols) < 2**32:
        yield png(rows, cols)


def boards(rows, cols):
    yield from pictures(rows, cols)
    yield f"{rows} {cols}\n010\n110\n"
    yield f"{cols}x{rows}:edb7,e\n"
    yield json.dumps({"rows": rows, "cols": cols, "start": [1]})


def wirings(count):
    yield f"p edge {count} 1\ne 1 2\n"
    yield f"p edge 3 {count}\ne 1 2\n"
    yield f"1 2\n2 5\n5 {count}\n"
    yield graph6(min(count, 2**36 - 1)) + "??\n"
    yield f"[#.] (0,{count}) {{1,1}}\n"
    yield json.dumps({"start": [1], "buttons": [[count]]})
    yield json.dumps({"start": [1], "buttons": [[0]], "costs": [count]})
    yield json.dumps({"start": [1], "buttons": [[0]], "states": count})
    yield f"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :{count}:Flip\n"


def nests():
    for nest in ("[" * DEEP, "[" * DEEP + "1" + "]" * DEEP, "[\n" * DEEP, "(" * DEEP, "{" * DEEP):
        yield nest
    yield '{"start": ' + "[" * DEEP + "]" * DEEP + "}"
    yield '{"solution": ' * DEEP
    yield "[#.] " + "(" * DEEP


class LimitTest(CommandTest):
    def turns_down(self, *arguments, saying="", stdin=""):
        with self.subTest(arguments=arguments, stdin=stdin[:60]):
            message = self.refuses(*arguments, saying=saying, stdin=stdin, **capped(1024))
            self.assertNotIn("out of memory", message)
            self.assertLess(len(message), 400)

    def no_command_reads(self, content, commands=READERS):
        self.write("input", content)
        with self.subTest(content=content[:60]):
            for command in commands:
                self.turns_down(*command, "input")

    def nothing_else_reads(self, content):
        """As an answer, a target, a mask, or through a pipe."""
        self.no_command_reads(content, [("verify", "--size", 3), ("verify", "--each", "--size", 3),
                                        ("solve", "--size", 3, "--target"),
                                        ("solve", "--size", 3, "--locked"), ("verify", "input")])
        self.turns_down("solve", "--any", stdin=content)


class Claims(LimitTest):
    def test_boards(self):
        for claim in CLAIMS:
            for content in boards(claim, claim):
                self.no_command_reads(content, READERS if claim == HUGE else READERS[:2])
        for content in boards(HUGE, HUGE):
            self.nothing_else_reads(content)

    def test_lines_and_sizes_that_are_allowed_but_not_there(self):
        for rows, cols in ((1, HUGE), (HUGE, 1), (1, 2**30), (2**30, 1), (2**15, 2**15)):
            for content in boards(rows, cols):
                self.no_command_reads(content, READERS[:2] + READERS[-1:] + (("verify", "input"),))

    def test_png_whose_one_row_would_fill_the_memory(self):
        self.no_command_reads(png(1, 2**29, depth=16, colour=6, padding=100_000))

    def test_wirings(self):
        for claim in CLAIMS:
            for content in wirings(claim):
                self.no_command_reads(content, READERS if claim == HUGE else READERS[:1])

    def test_lamps(self):
        for claim in CLAIMS:
            self.turns_down("lamps", stdin=f"{claim} {claim}\n01\n10\n3\n")
        self.turns_down("lamps", "--presses", 2**63, "--board", "01/10", saying="--presses")

    def test_size_option(self):
        self.write("answer", "1\n")
        commands = [command for command in READERS if command != ("analyze",)]
        for command in (*commands, ("generate",), ("verify", "answer")):
            for claim in CLAIMS:
                self.turns_down(*command, "--size", claim)
        self.turns_down("analyze", "--size", HUGE, "--wrap", saying="limit")
        self.turns_down("analyze", "--size", 2**31)
        self.turns_down("sequence", "nullity", 2**31)
        self.turns_down("sequence", "nullity", HUGE, "--states", 3, saying="limit")
        self.turns_down("sequence", "fewest", HUGE, saying="limit")

    def test_boards_past_the_reduction(self):
        for command in ("solve", "analyze", "explain", "generate"):
            self.turns_down(command, "--size", 8193, "--wrap", saying=str(2**26))
            self.turns_down(command, "--size", 32768, "--states", 3, saying=str(2**26))
            self.turns_down(command, "--size", 8192, "--pattern", "king", saying=str(2**28))

    def test_other_options(self):
        for option in ("--states", "--threads"):
            self.turns_down("solve", "--size", 3, option, HUGE, saying=option)
        self.turns_down("solve", "--size", 3, "--states", 257, saying="256")
        self.turns_down("solve", "--size", 3, "--pattern", "1" * 65 + "/", saying="63")
        self.turns_down("judge", "gen", "boj-2138", "--size", HUGE)

    def test_checkpoint(self):
        solve = ("solve", "--size", 39, "--checkpoint", "saved")
        magic = int.from_bytes(b"LOCKPT\r\n", "little")
        self.write("saved", sealed([magic, 1, 1, 0, 2, HUGE**2, HUGE, 0, 0]))
        self.turns_down(*solve, saying="another puzzle")


class Nesting(LimitTest):
    def test_puzzles_and_answers(self):
        for content in nests():
            self.no_command_reads(content)
            self.nothing_else_reads(content)


class Judge(LimitTest):
    def test_every_problem(self):
        listed = self.lightsout("judge", "list", "--json").stdout.splitlines()
        self.assertGreater(len(listed), 20)
        contents = (f"{HUGE} {HUGE}\n1 1\n", f"{HUGE}\n{HUGE}\n1\n", "[" * DEEP)
        for problem in (json.loads(line)["problem"] for line in listed):
            for content in contents:
                self.no_command_reads(content, [("judge", "solve", problem),
                                                ("explain", "--problem", problem)])
                self.lightsout("judge", "validate", problem, "input", code=1, **capped(1024))


class AtTheLimits(CommandTest):
    def test_the_largest_values_are_taken(self):
        puzzle = {"states": 256, "start": [1], "buttons": [[0]], "costs": [10**6]}
        self.assertEqual(self.json("solve", stdin=json.dumps(puzzle))["cost"], 255 * 10**6)
        stencil = "/".join(["1" * 63] * 63)
        self.assertEqual(self.json("solve", "--size", 3, "--pattern", stencil)["cost"], 1)
        lamps = self.json("lamps", "--presses", 2**63 - 1, "--board", "01/10")
        self.assertEqual(sum(lamps["flips"]), 2**63 - 1)

    def test_islands_whose_quiet_patterns_would_not_fit_together(self):
        pairs = 50_000
        edges = "".join(f"{2 * pair} {2 * pair + 1}\n" for pair in range(pairs))
        result = self.json("solve", "--time-limit", 0, stdin=edges)
        self.assertEqual(result["status"], "optimal")
        self.assertTrue(result["solution"] == [0, 1] * pairs)


@unittest.skipIf(SANITIZED, "a sanitizer cannot run under a cap on memory")
class OutOfMemory(CommandTest):
    def runs_out(self, *arguments, megabytes=48):
        with self.subTest(arguments=arguments):
            self.refuses(*arguments, saying="memory", **capped(megabytes))

    def test_each_stage(self):
        for command in ("solve", "analyze", "explain", "generate"):
            self.runs_out(command, "--size", 2000, "--states", 3)
        self.runs_out("solve", "--size", 30000)
        self.runs_out("solve", "--any", "--size", f"2x{HUGE}")
        self.runs_out("solve", self.write("graph", "p edge 16000000 1\ne 1 2\n"))
        cells = {"rows": 1500, "cols": 1500, "start": [1.0] * 1500**2}
        self.runs_out("solve", self.write("board.json", json.dumps(cells)))

    def test_an_earlier_file_is_kept(self):
        self.write("out.txt", "earlier")
        self.runs_out("solve", "--size", 2000, "--wrap", "-o", "out.txt")
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["earlier"])
