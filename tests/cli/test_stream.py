"""Large plain boards from file to file. Answers are replayed here, on Python integers."""
import os
import random
import resource
import signal
import struct
import subprocess
import threading
import time
import zlib

from harness import COMMAND, ENVIRONMENT, CommandTest

# Just past the size where streaming starts. Neither width fills its last byte.
REGULAR = (2050, 2050)
SINGULAR = (2099, 2099)
GIANT = 33000


def effect(presses, cols):
    padded = [0, *presses, 0]
    return [(padded[i] ^ padded[i + 2] ^ row ^ row << 1 ^ row >> 1) & ((1 << cols) - 1)
            for i, row in enumerate(presses)]


def noise(rows, cols):
    generator = random.Random(rows)
    return [generator.getrandbits(cols) for _ in range(rows)]


def pixels(board, cols, spare=0):
    padding = spare & ((1 << -cols % 8) - 1)
    return b"".join((row << -cols % 8 | padding).to_bytes(-(-cols // 8), "big") for row in board)


def pbm(board, cols):
    return b"P4\n%d %d\n" % (cols, len(board)) + pixels(board, cols)


def plain_pbm(board, cols):
    return f"P1\n{cols} {len(board)}\n" + "".join(f"{row:0{cols}b}\n" for row in board)


def unpack(data, cols, skip=0):
    step = skip + -(-cols // 8)
    return [int.from_bytes(data[i + skip:i + step], "big") >> -cols % 8
            for i in range(0, len(data), step)]


def ones(board):
    return sum(bin(row).count("1") for row in board)


class StreamTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.rows, self.cols = REGULAR
        self.presses = noise(*REGULAR)
        self.board = effect(self.presses, self.cols)
        self.data = pbm(self.board, self.cols)
        self.write("board.pbm", self.data)

    def read(self, name):
        magic, size, data = (self.folder / name).read_bytes().split(b"\n", 2)
        self.assertEqual(magic, b"P4")
        return unpack(data, int(size.split()[0]))

    def files(self):
        return sorted(os.listdir(self.folder))

    def gives_the_presses(self, *arguments, **options):
        result = self.json("solve", "--any", *arguments, "-o", "out.pbm", **options)
        self.assertEqual((result["status"], result["presses"]), ("optimal", ones(self.presses)))
        self.assertTrue(self.read("out.pbm") == self.presses)
        os.remove(self.folder / "out.pbm")


class Solving(StreamTest):
    def test_every_way_in_gives_the_one_solution(self):
        self.gives_the_presses("board.pbm")
        self.gives_the_presses("board.pbm", "--cpu", "portable", "--size", self.rows)
        self.gives_the_presses(stdin=self.data)
        self.gives_the_presses("--size", self.rows, stdin=self.data)
        self.gives_the_presses("-", stdin=plain_pbm(self.board, self.cols))

    def test_a_named_pipe(self):
        os.mkfifo(self.folder / "pipe")
        for content, count in ((self.data, ones(self.presses)), (b"11\n10\n", 1)):
            writer = threading.Thread(target=self.write, args=("pipe", content), daemon=True)
            writer.start()
            self.assertEqual(int(self.lightsout("solve", "--any", "--count", "pipe").stdout), count)
            writer.join()

    def test_headers_as_programs_write_them(self):
        body = pixels(self.board, self.cols, spare=0xFF)
        for header, tail in ((b"P4 2050\t2050 ", b""), (b"P4\n# by\r\n2050 #x\n2050#y\n", b"\n")):
            self.gives_the_presses(self.write("other.pbm", header + body + tail))

    def test_the_target_on(self):
        dark = [row ^ (1 << self.cols) - 1 for row in self.board]
        self.gives_the_presses(self.write("dark.pbm", pbm(dark, self.cols)), "--target", "on")

    def test_a_size_alone_is_all_on(self):
        for rows, cols in (SINGULAR, (3, 1500001), (70001, 65)):
            self.lightsout("solve", "--any", "--size", f"{rows}x{cols}", "-o", "out.pbm")
            self.assertTrue(effect(self.read("out.pbm"), cols) == [(1 << cols) - 1] * rows)

    def test_text_and_png(self):
        self.lightsout("solve", "--any", "board.pbm", "-o", "out.txt")
        lines = (self.folder / "out.txt").read_text().split()
        self.assertTrue([int(line, 2) for line in lines] == self.presses)
        self.lightsout("solve", "--any", "board.pbm", "-o", "out.png")
        data, packed = (self.folder / "out.png").read_bytes()[8:], b""
        while data:
            length, kind = struct.unpack(">I4s", data[:8])
            packed += data[8:8 + length] * (kind == b"IDAT")
            data = data[12 + length:]
        white = unpack(zlib.decompress(packed), self.cols, skip=1)
        self.assertTrue([row ^ (1 << self.cols) - 1 for row in white] == self.presses)

    def test_an_impossible_board_writes_only_its_witness(self):
        rows, cols = SINGULAR
        board = noise(rows, cols)
        self.write("board.pbm", pbm(board, cols))
        result = self.json("solve", "--any", "board.pbm", "-o", "out.pbm", "--witness", "why.pbm",
                           code=1)
        self.assertEqual(result["status"], "impossible")
        self.assertEqual(self.files(), ["board.pbm", "why.pbm"])
        witness = self.read("why.pbm")
        self.assertFalse(any(effect(witness, cols)))
        self.assertEqual(ones(weight & row for weight, row in zip(witness, board)) % 2, 1)
        self.assertEqual(self.lightsout("solve", "--any", "--count", "board.pbm", code=1).stdout,
                         "-1\n")

    def test_one_of_many_solutions_is_not_called_the_fewest(self):
        rows, cols = SINGULAR
        board = effect(noise(rows, cols), cols)
        result = self.json("solve", "--any", "-o", "out.pbm", stdin=pbm(board, cols))
        self.assertEqual((result["status"], result["lower_bound"]),
                         ("feasible", -(-ones(board) // 5)))
        self.assertTrue(effect(self.read("out.pbm"), cols) == board)

    def test_what_is_not_streamed_is_still_read_whole(self):
        self.assertEqual(self.json("solve", "--any", stdin="P1 2 2 1 1 1 0")["presses"], 1)
        self.assertEqual(len(self.json("solve", "--any", stdin=self.data)["solution"]),
                         self.rows * self.cols)
        with open(self.write("small.pbm", "P1 2 2 1 1 1 0"), "rb") as small:
            output = subprocess.check_output([COMMAND, "solve", "--any", "--count"], stdin=small)
        self.assertEqual(output, b"1\n")

    def test_a_board_past_the_limit_of_memory_needs_no_any(self):
        self.assertEqual(self.json("solve", "--size", 32770)["status"], "optimal")
        self.assertEqual(self.json("solve", "--size", 32769, code=3)["status"], "feasible")
        self.refuses("solve", "--size", GIANT, "-o", "out.svg", saying=".pbm, .png or .txt")


class Failures(StreamTest):
    def leaves_the_old_file(self, *arguments, saying, **options):
        old = self.write("out.pbm", "old")
        before = self.files()
        self.refuses("solve", "--any", *arguments, "-o", "out.pbm", saying=saying, **options)
        self.assertEqual((self.files(), old.read_text()), (before, "old"))

    def test_bad_files(self):
        text = plain_pbm(self.board, self.cols)
        for content, saying in (
                (self.data[:-1], "bad.pbm: the picture is cut short"),
                (self.data + b"\0", "more pixels"),
                (self.data * 2, "more than one picture"),
                (self.data.replace(b"2050\n", b"2050\r\n", 1), "saved as text"),
                (b"P4\n2000000000 2000000000\n\0\0", "cut short"),
                (b"P4\n99999999999999999999 5\n\0", "bad.pbm"),
                (text[:-2], "cut short"),
                (text + "1", "line 2053: the picture has more pixels"),
                (text[:-2] + "2", "line 2052: the pixel in row 2050, column 2050")):
            with self.subTest(saying):
                self.write("bad.pbm", content)
                self.leaves_the_old_file("bad.pbm", saying=saying)
        self.leaves_the_old_file(stdin=self.data[:-1], saying="standard input: the picture is cut")

    def test_bad_sizes(self):
        self.leaves_the_old_file("board.pbm", "--size", 3000, saying="3000")
        self.leaves_the_old_file("--size", 2000000000, saying="2^48")

    def test_failed_writes(self):
        def small_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (300000, 300000))

        self.leaves_the_old_file("board.pbm", saying="out.pbm: cannot write",
                                 preexec_fn=small_files)
        self.leaves_the_old_file(stdin=self.data, saying="TMPDIR", preexec_fn=small_files)
        for name in ("out.png", "out.txt", "missing/out.pbm"):
            self.refuses("solve", "--any", "board.pbm", "-o", name, saying=f"{name}: cannot write",
                         preexec_fn=small_files)
        self.assertEqual(self.files(), ["board.pbm", "out.pbm"])

    def test_ctrl_c_leaves_no_file(self):
        command = [COMMAND, "solve", "--any", "--size", str(GIANT), "-o", "out.txt"]
        process = subprocess.Popen(command, cwd=self.folder, env=ENVIRONMENT,
                                   stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        while process.poll() is None and not self.holds_new_bytes():
            time.sleep(0.002)
        process.send_signal(signal.SIGINT)
        self.assertIn(b"Stopped", process.communicate()[0])
        self.assertEqual((process.returncode, self.files()), (3, ["board.pbm"]))

    def holds_new_bytes(self):
        try:
            return sum(path.stat().st_size for path in self.folder.iterdir()) > len(self.data)
        except FileNotFoundError:
            return False


class Verifying(StreamTest):
    def test_presses(self):
        answer = pbm(self.presses, self.cols)
        self.write("answer.pbm", answer)
        for arguments, stdin in ((["board.pbm", "answer.pbm"], ""),
                                 (["-", "answer.pbm"], self.data), (["board.pbm", "-"], answer)):
            verdict = self.json("verify", *arguments, stdin=stdin)
            self.assertEqual((verdict["valid"], verdict["presses"]), (True, ones(self.presses)))
        self.presses[-1] ^= 1
        self.write("answer.pbm", pbm(self.presses, self.cols))
        self.assertEqual(self.json("verify", "board.pbm", "answer.pbm", code=1)["wrong"], 3)

    def test_a_witness_and_a_size_alone(self):
        rows, cols = SINGULAR
        self.write("board.pbm", pbm(noise(rows, cols), cols))
        self.lightsout("solve", "--any", "board.pbm", "--witness", "why.pbm", code=1)
        for option in ([], ["--witness"]):
            verdict = self.json("verify", "board.pbm", "why.pbm", *option)
            self.assertEqual(verdict["kind"], "witness")
        verdict = self.json("verify", "--size", rows, "why.pbm", "--witness", code=1)
        self.assertIn("same weighted sum", verdict["reason"])
        self.lightsout("solve", "--any", "--size", rows, "-o", "out.pbm")
        self.lightsout("verify", "--size", rows, "out.pbm")

    def test_an_answer_in_another_form_is_read_whole(self):
        self.lightsout("solve", "--any", "board.pbm", "-o", "out.png")
        self.lightsout("verify", "-", "out.png", stdin=self.data)

    def test_bad_answers(self):
        self.refuses("verify", "board.pbm", self.write("cut.pbm", self.data[:-1]),
                     saying="cut.pbm: the picture is cut short")
        self.refuses("verify", "--size", GIANT, "board.pbm", saying="the answer is 2050x2050")
        self.refuses("verify", "--size", GIANT, self.write("a.txt", "1"), saying="must be a PBM")
        self.refuses("verify", "--size", GIANT, "none.pbm", saying="none.pbm: cannot read")
