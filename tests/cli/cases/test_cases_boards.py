"""The fewest presses on boards with known answers."""
from harness import CASES, CommandTest, needs_cases


def table(path):
    return [line.split() for line in (CASES / path).read_text().splitlines()]


@needs_cases
class KnownBoards(CommandTest):
    def test_random_boards(self):
        answers = table("boards/answers.txt")
        self.assertTrue(answers)
        for name, fewest in answers:
            with self.subTest(name):
                result = self.json("solve", CASES / "boards" / name, "--time-limit", 0)
                self.assertEqual((result["status"], result["presses"], result["lower_bound"]),
                                 ("optimal", int(fewest), int(fewest)))

    def test_all_on_squares(self):
        # 61 and 65 are the hardest terms of OEIS A075464.
        for side, fewest in table("tables/fewest-all-on.txt") + [(61, 1629), (65, 1867)]:
            with self.subTest(side):
                done = self.lightsout("solve", "--size", side, "--count", "--time-limit", 0)
                self.assertEqual(done.stdout, f"{fewest}\n")

    def test_one_press_map_on_every_path(self):
        board = CASES / "boards" / "65x65.txt"
        paths = [[], ["--threads", 1], ["--threads", 5], ["--cpu", "portable"]]
        maps = [self.json("solve", board, "--time-limit", 0, *path)["solution"] for path in paths]
        self.assertEqual(maps, maps[:1] * len(paths))
