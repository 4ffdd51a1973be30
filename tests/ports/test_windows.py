"""What only Windows has. These tests run there, and under Wine."""
import json

from judge.support import HuntTest


class WindowsTest(HuntTest):
    def test_backslashes_and_letter_case(self):
        (self.folder / "inner").mkdir()
        self.write("inner/board.txt", "010\n110\n011\n")
        self.lightsout("solve", r"inner\board.txt", "-o", r"inner\out.txt")
        self.assertEqual((self.folder / "inner" / "out.txt").read_text(), "111\n000\n001\n")
        self.refuses("solve", r"inner\board.txt", "-o", "INNER/Board.txt", saying="Board.txt")
        self.lightsout("judge", "gen", "boj-2138", r"new\deep", "--tests", 1)
        self.assertTrue((self.folder / "new" / "deep" / "test").is_dir())

    def test_a_commands_words_reach_it_as_they_are(self):
        words = ["", "a b", 'say "hi"', "ends\\", "two ends \\\\", '\\"', "a\\b", "%PATH%&", "판"]
        script = "import json, sys; json.dump(sys.argv[1:], open('words.json', 'w'))"
        self.hunt("WA", "boj-2138", "--", "python", "-c", script, *words, runs=1)
        self.assertEqual(json.loads((self.folder / "words.json").read_text()), words)

    def test_a_missing_program_is_named(self):
        self.refuses("judge", "test", "boj-2138", "--", "no-such-program", saying="No such file")
        self.refuses("judge", "test", "boj-2138", "--", "python", "-c", "raise SystemExit(9009)",
                     saying="No such file")
