"""What holds across the commands: options, JSON fields, help and completion."""
import json
import subprocess

from harness import COMMAND, CommandTest

PUZZLE_COMMANDS = ("solve", "verify", "analyze", "explain", "generate", "play")
PUZZLE_OPTIONS = {"--board", "--size", "--states", "--pattern", "--wrap", "--target", "--locked",
                  "--preset", "--on", "--format"}


class Interface(CommandTest):
    def completions(self, *words):
        return self.lightsout("--complete", *words).stdout.split()

    def test_puzzle_commands_share_their_options(self):
        for command in PUZZLE_COMMANDS:
            self.assertLessEqual(PUZZLE_OPTIONS, set(self.completions(command, "--")), command)

    def test_every_json_object_starts_with_its_format(self):
        self.write("in", "2\n00\n11\n")
        self.write("out", "1\n")
        self.write("presses.txt", "01\n")
        for call in ("solve --size 2", "verify --board 11/ presses.txt", "analyze --size 2",
                     "lamps --presses 1 --board 01/", "sequence fewest 1..2", "explain --size 2",
                     "explain --presses 1 --board 01/", "generate --size 2", "judge list",
                     "judge show boj-2138", "judge solve boj-2138 in", "judge validate boj-2138 in",
                     "judge check boj-2138 in out", "judge gen boj-2138 --tests 1"):
            lines = self.lightsout(*call.split(), "--json").stdout.splitlines()
            self.assertEqual({next(iter(json.loads(line).items())) for line in lines},
                             {("format", 1)}, call)

    def test_every_refusal_in_json_gives_a_reason(self):
        self.write("in", "2\n00\n11\n")
        self.write("two.txt", "2\n")
        self.write("both.txt", "11\n")
        for call in ("verify --board 11/ --witness both.txt", "judge validate boj-2138 two.txt",
                     "judge check boj-2138 in two.txt"):
            self.assertTrue(self.json(*call.split(), code=1)["reason"], call)

    def test_lamps_refuse_the_rules_of_grids(self):
        for option in ("--wrap", "--pattern=x", "--target=on", "--locked=10/00", "--preset=mini"):
            for command in ("lamps", "explain"):
                self.refuses(command, "--presses", 1, "--board", "01/10", option,
                             saying=option.split("=")[0])

    def test_a_size_alone_gives_no_lamps(self):
        self.refuses("lamps", "--presses", 2, "--size", 3, saying="no board")

    def test_a_piped_board_is_read_however_large_the_size(self):
        for command in ("solve", "analyze", "explain"):
            for size in (3, 3000):
                self.refuses(command, "--size", size, stdin="10\n01\n", saying="2x2")

    def test_an_empty_file_on_standard_input_is_no_board(self):
        with open(self.write("empty", "")) as empty:
            printed = subprocess.check_output([COMMAND, "solve", "--size", "3", "--count"],
                                              stdin=empty)
        self.assertEqual(printed, b"5\n")

    def test_only_common_options_come_before_the_command(self):
        self.lightsout("--json", "--lang", "en", "judge", "--lang=ko", "list")
        self.refuses("--size", 3, "solve", saying="before '--size'")

    def test_a_checker_never_blames_the_contestant_for_its_call(self):
        for call in ("--unknown", "boj-2138", "boj-2138 a b c d"):
            self.lightsout("judge", "check", *call.split(), code=3)

    def test_choices_are_completed(self):
        for words, offered in (("solve --format p", "pbm png"), ("lamps --format p", "pbm png"),
                               ("generate --symmetry h", "half-turn"), ("sequence n", "nullity"),
                               ("judge gen --layout k", "kattis"),
                               ("judge test --stage e", "exhaustive edge"),
                               ("judge test --as f", "function"),
                               ("explain --problem boj-2", "boj-2138")):
            self.assertEqual(self.completions(*words.split()), offered.split())

    def test_help_fits_the_page(self):
        commands = [[name] for name in self.completions("")]
        commands += [["judge", name] for name in self.completions("judge", "")]
        self.assertGreater(len(commands), 15)
        for command in commands:
            lines = self.lightsout(*command, "--help").stdout.splitlines()
            self.assertLessEqual(max(map(len, lines)), 80, command)
