"""The main commands, and all that they ask of the system. These tests run on every port."""
import json
import random
import re
import subprocess

from harness import COMMAND, ENVIRONMENT, ROOT, CommandTest

BOARD = "010\n110\n011\n"
PRESSES = "111\n000\n001\n"


def effect(presses, side):
    """The lights that a press map changes, with each row as a number."""
    padded = [0, *presses, 0]
    return [(above ^ below ^ row ^ row << 1 ^ row >> 1) & (1 << side) - 1
            for above, row, below in zip(padded, presses, padded[2:])]


class Files(CommandTest):
    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_korean_paths_and_text(self):
        self.write("새 판.txt", BOARD)
        self.write("답.txt", "an older answer")
        said = self.lightsout("solve", "새 판.txt", "-o", "답.txt", "--lang", "ko").stdout
        self.assertEqual(said, "4번 누름 (최소임이 증명됨)\n")
        self.assertEqual((self.folder / "답.txt").read_bytes(), PRESSES.encode())
        self.assertEqual(self.names(), ["답.txt", "새 판.txt"])
        self.lightsout("verify", "새 판.txt", "답.txt")
        self.refuses("solve", "없음.txt", saying="없음.txt: cannot read: No such file")

    def test_the_input_is_known_by_any_of_its_names(self):
        board = self.write("board.txt", BOARD)
        (self.folder / "inner").mkdir()
        self.refuses("solve", "board.txt", "-o", "inner/../board.txt", saying="board.txt")
        self.assertEqual(board.read_text(), BOARD)

    def test_a_folder_is_no_file(self):
        (self.folder / "inner.txt").mkdir()
        self.refuses("solve", "inner.txt", saying="Is a directory")
        self.refuses("solve", "--size", 3, "-o", "inner.txt", saying="Is a directory")

    def test_bytes_that_text_mode_would_change(self):
        picture = b"P4\n8 4\n\r\n\x1a\n"
        rows = "00001101/00001010/00011010/00001010"
        expected = self.lightsout("convert", "--board", rows).stdout
        self.assertNotIn("\r", expected)
        self.assertEqual(self.lightsout("convert", stdin=picture).stdout, expected)
        self.assertEqual(self.lightsout("convert", self.write("a.pbm", picture).name).stdout,
                         expected)

    def test_a_piped_board_is_not_passed_over_for_the_size(self):
        self.assertEqual(self.json("solve", "--size", 3, stdin=BOARD)["presses"], 4)
        self.assertEqual(self.json("solve", "--size", 3)["presses"], 5)

    def test_a_large_board_streams_from_a_file_or_a_pipe(self):
        side = 4000
        chance = random.Random(1)
        board = effect([chance.getrandbits(side) for _ in range(side)], side)
        header = b"P4\n%d %d\n" % (side, side)
        data = header + b"".join(row.to_bytes(side // 8, "big") for row in board)
        self.write("board.pbm", data)
        for words, stdin in [(["board.pbm"], b""), (["--size", side], data)]:
            self.lightsout("solve", "--any", *words, "-o", "out.pbm", stdin=stdin)
            packed = (self.folder / "out.pbm").read_bytes()[len(header):]
            presses = [int.from_bytes(packed[at:at + side // 8], "big")
                       for at in range(0, len(packed), side // 8)]
            self.assertTrue(effect(presses, side) == board)
        read_whole = self.lightsout("solve", "--count", "board.pbm").stdout
        self.assertEqual(int(read_whole), sum(bin(row).count("1") for row in presses))

    def test_pictures(self):
        photo = (ROOT / "examples" / "screenshot.jpg").read_bytes()
        result = self.json("solve", self.write("사진.jpg", photo).name, "-o", "presses.png")
        self.assertEqual((result["status"], result["rows"], result["cols"]), ("optimal", 5, 5))
        drawn = (self.folder / "presses.png").read_bytes()
        self.refuses("solve", self.write("cut.png", drawn[:100]).name, saying="PNG")
        self.refuses("solve", self.write("cut.jpg", photo[:100]).name, saying="JPEG")

    def test_a_reader_that_leaves_is_no_news(self):
        with subprocess.Popen([COMMAND, "solve", "--size", "1000", "--start", "on", "--json"],
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                              env=ENVIRONMENT) as process:
            process.stdout.read(1)
            process.stdout.close()
            self.assertEqual(process.stderr.read(), b"")

    def test_tests_go_into_new_folders(self):
        self.lightsout("judge", "gen", "boj-2138", "문제/하나", "--tests", 2)
        self.assertEqual(len(list((self.folder / "문제" / "하나" / "test").iterdir())), 4)


class Answers(CommandTest):
    def test_each_kernel_and_any_threads_give_the_published_term(self):
        maps = []
        for options in [["--threads", 1], ["--threads", 3], ["--cpu", "portable"]]:
            result = self.json("solve", "--size", 61, "--start", "on", *options)
            self.assertEqual((result["status"], result["presses"]), ("optimal", 1629))
            maps.append(result["solution"])
        self.assertEqual(maps[1:], maps[:-1])

    def test_a_stopped_search_is_saved_and_resumed(self):
        words = ["solve", "--size", 159, "--start", "on", "--checkpoint", "저장", "--time-limit"]
        first = self.json(*words, 1, code=3)
        self.assertLessEqual(self.json(*words, 0.2, code=3)["cost"], first["cost"])
        self.assertEqual([path.name for path in self.folder.iterdir()], ["저장"])

    def test_levels_have_their_par(self):
        pack = self.lightsout("generate", "--par", 8, "--levels", 5, "--seed", 1, "--json").stdout
        results = self.lightsout("solve", "--each", "--json", stdin=pack).stdout
        self.assertEqual([json.loads(line)["presses"] for line in results.splitlines()], [8] * 5)

    def test_the_other_commands(self):
        self.assertEqual(self.json("analyze", "--size", 5)["nullity"], 2)
        self.assertIn("4", self.lightsout("explain", stdin=BOARD).stdout)
        self.assertEqual(self.lightsout("lamps", "--presses", 1, "--count", stdin="01\n10\n10\n")
                         .stdout, "2\n")
        self.assertEqual(self.lightsout("sequence", "fewest", "5..6").stdout, "5 15\n6 28\n")

    def test_options_are_read_alike_everywhere(self):
        for words in [["-", "--count", "--threads", 1], ["--count", "--threads=1", "--", "-"]]:
            self.assertEqual(self.lightsout("solve", *words, stdin=BOARD).stdout, "4\n")
        self.lightsout("solve", "-oout.txt", stdin=BOARD)
        self.assertEqual((self.folder / "out.txt").read_text(), PRESSES)
        for word, saying in [("--coun", "unknown option '--coun'"), ("--count=1", "unknown"),
                             ("-hx", "unknown"), ("--=", "unknown"), ("-ho", "needs a value"),
                             ("--size", "needs a value")]:
            self.refuses("solve", word, saying=saying)

    def test_no_format_is_left_unfilled_in_korean(self):
        said = self.lightsout("lamps", "--presses", 1, "--lang", "ko", stdin="01\n10\n10\n").stdout
        self.assertEqual(re.findall(r"\d+|%", said.splitlines()[0]), ["1", "2", "3"])
