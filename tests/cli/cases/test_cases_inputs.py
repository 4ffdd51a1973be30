"""Puzzles as people bring them give the right count, or a refusal where one will do."""
import csv

from harness import CASES, CommandTest, needs_cases


@needs_cases
class Inputs(CommandTest):
    def test_every_answer(self):
        with open(CASES / "inputs" / "answers.tsv", encoding="utf-8", newline="") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        self.assertGreater(len(rows), 0)
        for row in rows:
            with self.subTest(file=row["file"]):
                options = [] if row["options"] == "-" else row["options"].split()
                done = self.lightsout("solve", "--count", CASES / "inputs" / row["file"], *options,
                                      code=None)
                if done.returncode == 2:
                    self.assertIn("refuse", row["must"], done.stderr)
                else:
                    self.assertEqual(done.stdout.split(), row["solve --count"].split())
