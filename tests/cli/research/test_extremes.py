"""analyze --hardest, --lightest, --each and -o."""
import json

from harness import CommandTest

GOLAY = 0b110001110101  # the generator polynomial of the [23,12] code


def cyclic_checks(length, polynomial):
    """A column for each power of x, modulo the polynomial."""
    degree, powers = polynomial.bit_length() - 1, [1]
    while len(powers) < length:
        powers.append(powers[-1] << 1 ^ (polynomial if powers[-1] >> degree - 1 else 0))
    return "".join("".join(str(power >> row & 1) for power in powers) + "\n"
                   for row in range(degree))


class Hardest(CommandTest):
    def proven(self, *puzzle):
        found = self.json("analyze", *puzzle, "--hardest")
        self.assertEqual(found["hardest"], found["hardest_bound"])
        rules = json.loads(self.lightsout("convert", *puzzle).stdout)
        board = json.dumps({**rules, "start": found["hardest_board"]})
        self.assertEqual(self.json("solve", stdin=board)["cost"], found["hardest"])
        return found["hardest"]

    def test_published_sides(self):
        for side, presses in {3: 9, 4: 7, 5: 15, 11: 65, 14: 123, 17: 199}.items():
            self.assertEqual(self.proven("--size", side), presses)

    def test_sides_of_nullity_two_follow_boyles(self):
        sides = [side for side in range(1, 101)
                 if self.json("analyze", "--size", side)["nullity"] == 2]
        self.assertEqual(sides, [5, 17, 41, 53, 77])
        for side in sides:
            k = (side + 1) // 6
            self.assertEqual(self.proven("--size", side), 26 * k * k - 12 * k + 1)

    def test_the_records(self):
        self.assertEqual([self.proven("--size", side) for side in (9, 16)], [37, 124])

    def test_a_codes_covering_radius(self):
        golay = self.write("golay.txt", cyclic_checks(23, GOLAY))
        self.assertEqual(self.proven(golay, "--format", "matrix"), 3)

    def test_the_board_keeps_the_rules(self):
        for puzzle in ["--board 0_00/0000/000_", "--size 4 --target same", "--preset 2000",
                       "--size 3 --rule lit-only", "--size 2 --states 3,4,5,6 --both-ways",
                       "--size 2x3 --states 4 --max-presses 2 --target 1?3/000"]:
            with self.subTest(puzzle):
                self.assertGreater(self.proven(*puzzle.split()), 0)

    def test_an_open_gap_exits_with_3(self):
        found = self.json("analyze", "--size", 30, "--hardest", "--time-limit", 0.5, code=3)
        self.assertLess(found["hardest"], found["hardest_bound"])
        self.assertIn("Not proven", self.lightsout("analyze", "--size", 30, "--hardest",
                                                   "--time-limit", 0.1, code=3).stdout)


class Lightest(CommandTest):
    def test_known_codes(self):
        # Golay's, and the BCH codes [31,16] and [63,36], whose polynomials are in octal.
        for length, polynomial, distance in [(23, GOLAY, 7), (31, 0o107657, 7),
                                             (63, 0o1033500423, 11)]:
            checks = cyclic_checks(length, polynomial)
            found = self.json("analyze", "--format", "matrix", "--lightest", stdin=checks)
            pattern = found["lightest_pattern"]
            self.assertEqual((found["lightest"], found["lightest_bound"], sum(pattern)),
                             (distance,) * 3)
            for row in checks.split():
                self.assertEqual(sum(int(bit) * count for bit, count in zip(row, pattern)) % 2, 0)

    def test_none(self):
        found = self.json("analyze", "--size", 3, "--lightest")
        self.assertEqual((found["lightest"], found["lightest_pattern"]), (None, None))
        self.assertIn("pattern: none", self.lightsout("analyze", "--size", 3, "--lightest").stdout)

    def test_an_open_gap_exits_with_3(self):
        found = self.json("analyze", "--size", 159, "--lightest", "--time-limit", 1, code=3)
        self.assertLess(found["lightest_bound"], found["lightest"])

    def test_a_long_period_is_refused(self):
        self.refuses("analyze", "--size", "1x2", "--states", "17,19", "--lightest", saying="256")


class PacksAndFiles(CommandTest):
    def test_each_line_answers_its_level(self):
        graphs = ["Ch", "D?", "Dhc", "C~"]
        done = self.lightsout("analyze", "--each", "--lightest", "--json", "--format", "graph6",
                              stdin="\n".join(graphs), code=2)
        self.assertIn("line 2", done.stderr)
        self.assertEqual([json.loads(line) for line in done.stdout.splitlines()],
                         [{"format": 1, "status": "error"} if graph == "D?" else
                          self.json("analyze", "--lightest", "--format", "graph6", stdin=graph)
                          for graph in graphs])
        self.assertIn("\n\nLevel 2\nRank: 1\n",
                      self.lightsout("analyze", "--each", stdin="Ch\nC~\n").stdout)

    def test_patterns_too_big_to_print_go_to_a_file(self):
        self.assertNotIn("quiet_patterns", self.json("analyze", "--size", 319))
        for form in ("json", "txt", "pbm"):
            printed = self.json("analyze", "--size", 319, "-o", f"quiet.{form}")
        stored = json.loads((self.folder / "quiet.json").read_text())
        patterns = stored.pop("quiet_patterns")
        self.assertEqual(stored, {**printed, "quiet_orders": [2] * 256})
        maps = (self.folder / "quiet.txt").read_text().split("\n\n")
        self.assertEqual([each.replace("\n", "") for each in maps],
                         [bytes(count + 48 for count in each).decode() for each in patterns])
        images = (self.folder / "quiet.pbm").read_bytes()
        for answer in (maps[-1], images[-len(images) // 256:]):
            verdict = self.json("verify", "--size", 319, "--start", "off", "-", stdin=answer)
            self.assertEqual(verdict["presses"], sum(patterns[-1]))

    def test_names_that_cannot_serve(self):
        self.refuses("analyze", "--size", 4, "-o", "a.png", saying=".txt, .pbm or .json")
        self.refuses("analyze", "--size", 4, "--states", 3, "-o", "a.pbm", saying="two states")
        self.refuses("analyze", "--each", "-o", "a.txt", stdin="Ch", saying=".json")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_an_adjacency_matrix_gets_a_note(self):
        for text, noted in [("011\n101\n110\n", True), ("0,1\n1,0\n", True), ("00\n00\n", False),
                            ("111\n101\n110\n", False), ("010\n001\n100\n", False)]:
            note = self.lightsout("analyze", stdin=text).stderr
            self.assertEqual("--format matrix" in note, noted)
        for option in ("--quiet", "--format=text"):
            self.assertEqual(self.lightsout("analyze", option, stdin="01\n10\n").stderr, "")
