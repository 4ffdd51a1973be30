"""The sequence command. The values are from OEIS A159257, A075464 and A165738."""
import json
import signal
import subprocess

from harness import COMMAND, ENVIRONMENT, CommandTest


class Sequence(CommandTest):
    def terms(self, *arguments, **options):
        lines = self.lightsout("sequence", *arguments, **options).stdout.splitlines()
        return dict(map(int, line.split()) for line in lines)

    def test_nullity(self):
        self.assertEqual(self.lightsout("sequence", "nullity", "3..5").stdout, "3 0\n4 4\n5 2\n")
        self.assertEqual(self.terms("nullity", "999..1000"), {999: 32, 1000: 0})
        self.assertEqual(self.terms("nullity", 79), {79: 64})

    def test_the_largest_sides(self):
        # Doubling 4 again and again doubles its nullity, and 2^k - 1 always has none.
        self.assertEqual(self.terms("nullity", 5 * 2**28 - 1), {5 * 2**28 - 1: 2**30})
        self.assertEqual(self.terms("nullity", 2**31 - 1), {2**31 - 1: 0})

    def test_fewest(self):
        self.assertEqual(self.terms("fewest", "1..5"), {1: 1, 2: 4, 3: 5, 4: 4, 5: 15})

    def test_json(self):
        lines = self.lightsout("sequence", "fewest", "4..5", "--json").stdout.splitlines()
        self.assertEqual([json.loads(line) for line in lines],
                         [{"format": 1, "n": 4, "fewest": 4}, {"format": 1, "n": 5, "fewest": 15}])
        self.assertEqual(self.json("sequence", "nullity", 5), {"format": 1, "n": 5, "nullity": 2})

    def test_other_puzzles_agree_with_analyze_and_solve(self):
        self.assertEqual(self.terms("nullity", "1..5", "--wrap"), {1: 0, 2: 0, 3: 4, 4: 0, 5: 8})
        for options in (["--states", 3], ["--pattern", "ring"], ["--pattern", "x", "--wrap"]):
            nullities = self.terms("nullity", "2..5", *options)
            fewest = self.terms("fewest", "2..5", *options)
            for side in range(2, 6):
                board = ["--size", side, *options]
                self.assertEqual(nullities[side], self.json("analyze", *board)["nullity"])
                result = self.json("solve", *board, code=None)
                self.assertEqual(fewest[side], result.get("cost", -1))

    def test_an_unproven_term_is_not_printed(self):
        done = self.lightsout("sequence", "fewest", "318..320", "--time-limit", 0.2, code=3)
        self.assertEqual([line.split()[0] for line in done.stdout.splitlines()], ["318"])
        self.assertIn("n = 319", done.stderr)

    def test_terms_come_at_once_and_ctrl_c_stops_them(self):
        with subprocess.Popen([COMMAND, "sequence", "nullity", "100000..9999999"], env=ENVIRONMENT,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            self.assertEqual(process.stdout.readline(), b"100000 0\n")
            process.send_signal(signal.SIGINT)
            self.assertIn(b"stopped before", process.communicate()[1])
        self.assertEqual(process.returncode, 3)

    def test_bad_usage(self):
        for text in ("0..3", "5..4", "1..", "..4", "1-4", "1...4", "x", "1..2147483648", "9" * 30):
            self.refuses("sequence", "nullity", text, saying="A..B")
        self.refuses("sequence", "rank", "1..4", saying="nullity or fewest")
        self.refuses("sequence", "nullity", "1..4", "--states", 4, saying="prime")
        self.refuses("sequence", "fewest", "1..4", "--pattern", "wavy", saying="wavy")
