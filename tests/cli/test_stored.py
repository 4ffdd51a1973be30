"""Files that earlier releases wrote must open, whole, for good."""
import json

from harness import ROOT, CommandTest

STORED = ROOT / "tests" / "stored" / "1.0"


class Release1(CommandTest):
    def test_puzzles_give_their_stored_results(self):
        for name in ("grid", "wiring"):
            stored = json.loads((STORED / f"{name}.result.json").read_text())
            result = self.json("solve", STORED / f"{name}.json")
            self.assertEqual({key: result.get(key) for key in stored}, stored)
        self.assertEqual(self.lightsout("solve", "--each", "--count", STORED / "levels.txt").stdout,
                         "6\n6\n6\n")

    def test_results_and_witnesses_verify(self):
        for puzzle, answers in [("grid.json", ["json", "txt"]), ("wiring.json", ["json", "txt"]),
                                ("impossible.txt", ["json", "pbm"])]:
            for form in answers:
                self.lightsout("verify", STORED / puzzle,
                               (STORED / puzzle).with_suffix(f".result.{form}"))
        self.lightsout("verify", "--size", 5, STORED / "all-on.pbm")
        self.lightsout("verify", "--size", 101, STORED / "all-on.png")

    def resume(self, name, *arguments, code):
        saved = self.write("saved", (STORED / name).read_bytes())
        return self.json("solve", "--checkpoint", saved, *arguments, code=code)

    def test_a_finished_checkpoint_gives_the_same_proof(self):
        self.assertEqual(self.resume("finished.checkpoint", "--size", 39, code=0),
                         self.json("solve", "--size", 39))

    def test_a_stopped_checkpoint_keeps_its_best_solution(self):
        result = self.resume("stopped.checkpoint", "--size", 159, "--time-limit", 1e-9, code=3)
        self.assertLessEqual(result["cost"], 11765)
