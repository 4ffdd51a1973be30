"""The library gives causes and remedies; only the command words them as flags."""
import re
from pathlib import Path

from harness import CommandTest

LIBRARY = Path(__file__).resolve().parents[2] / "src"
TOKENS = re.compile(r"""/\*.*?\*/|'(?:\\.|[^'\\])*'|((?:"(?:\\.|[^"\\])*"\s*)+)""", re.S)
COMMAND_LINE = re.compile(r"--[a-z%]|\b(lightsout|judge) (solve|verify|analyze|explain|judge)")


def command_lines(source):
    strings = (re.sub(r'"\s*"', "", found) for found in TOKENS.findall(source))
    return [text for text in strings if COMMAND_LINE.search(text)]


class Remedies(CommandTest):
    def test_no_string_of_the_library_names_a_flag_or_a_command(self):
        self.assertEqual(len(command_lines('f(\'"\', "give --on", "judge "\n "solve"); --i;')), 2)
        sources = list(LIBRARY.rglob("*.[ch]"))
        self.assertGreater(len(sources), 100)
        self.assertEqual([(path.name, text) for path in sources
                          for text in command_lines(path.read_text())], [])

    def test_remedies_become_flags(self):
        for arguments, text, advice in [
            ([], "##\n##", "; try --on '#' or --on O"),
            ([], "0110\n1001\n\n1111\n0000", "; try --each or --size"),
            ([], "1 2\n2 3\n", "; try --states or --format edges"),
            (["--size", 3], "01\n10", "but --size says 3x3; try --size 2x2"),
            (["--target", "10"], "01/", "; try --target 10/"),
            (["--board", "XO/OO"], "", "--board: either 'X' or 'O'"),
            (["--lang", "ko"], "XO\nOO", "--on X 또는 --on O"),
        ]:
            with self.subTest(advice):
                self.refuses("solve", *arguments, stdin=text, saying=advice)
