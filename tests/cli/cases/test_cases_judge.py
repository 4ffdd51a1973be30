"""The problems' official samples, and inputs that break published solutions."""
from harness import CASES, CommandTest, needs_cases
from judge.oracle import MAKERS


@needs_cases
class PublishedCasesTest(CommandTest):
    def test_samples_and_traps(self):
        inputs = [*CASES.glob("samples/*/*.in"), *CASES.glob("traps/*/*.in")]
        self.assertEqual({path.parent.name for path in inputs}, set(MAKERS))
        for path in inputs:
            problem, answer = path.parent.name, path.with_suffix(".out")
            with self.subTest(path=path):
                output = self.lightsout("judge", "solve", problem, path).stdout
                arrange = sorted if problem == "ioi94-clocks" else str
                self.assertEqual(arrange(output), arrange(answer.read_text()))
                self.lightsout("judge", "validate", problem, path)
                self.lightsout("judge", "check", problem, path, answer, answer)
