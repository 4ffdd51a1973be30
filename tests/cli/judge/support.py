"""What the tests of `judge test` share."""
import json
import subprocess

from harness import ENVIRONMENT, ROOT, CommandTest

PROGRAMS = ROOT / "tests" / "programs"


class HuntTest(CommandTest):
    """A count of runs bounds each hunt, and not the clock, so a busy machine changes nothing."""

    def setUp(self):
        super().setUp()
        self.scratch = self.folder / "scratch"
        self.scratch.mkdir()
        self.environment = {**ENVIRONMENT, "TMPDIR": str(self.scratch)}

    def variant(self, name, old="", new="", rename=None):
        """A copy of a sample program, with one change."""
        source = (PROGRAMS / name).read_text()
        self.assertIn(old, source)
        return self.write(rename or name, source.replace(old, new, 1))

    def built(self, name, old="", new=""):
        program = self.folder / "program"
        subprocess.run(["gcc", "-O1", "-w", "-o", program, self.variant(name, old, new)],
                       check=True)
        return program

    def run_hunt(self, problem, *words, runs=20, seed=1, code=1, budget=1000):
        done = self.lightsout("judge", "test", "--budget", budget, "--runs", runs, "--seed", seed,
                              problem, *words, code=code, env=self.environment)
        self.assertEqual(list(self.scratch.iterdir()), [])
        return done.stdout

    def hunt(self, verdict, problem, *words, **options):
        code = 0 if verdict == "AC" else 1
        report = json.loads(self.run_hunt(problem, "--json", *words, code=code, **options))
        self.assertEqual(report["verdict"], verdict, report)
        return report
