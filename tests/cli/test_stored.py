"""Files that earlier releases wrote must open, whole, for good."""
import json

from harness import ROOT, CommandTest

RELEASES = ROOT / "tests" / "stored"
STORED = RELEASES / "1.0"


class Release10(CommandTest):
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


class Release11(CommandTest):
    def test_puzzles_give_their_stored_results_which_verify(self):
        for name, solved, verified in [("dials", 0, 0), ("layers", 0, 0), ("rule", 0, 0),
                                       ("mixed", 1, 0), ("no-way", 1, 3)]:
            puzzle = RELEASES / "1.1" / f"{name}.json"
            answer = puzzle.with_suffix(".result.json")
            for path, printed in [(puzzle, self.json("convert", puzzle)),
                                  (answer, self.json("solve", puzzle, code=solved))]:
                stored = json.loads(path.read_text())
                stored.pop("method", None)
                self.assertEqual({key: printed.get(key) for key in stored}, stored)
            self.lightsout("verify", puzzle, answer, code=verified)

    def test_a_pack_with_solutions(self):
        self.assertEqual(self.lightsout("solve", "--each", "--count", "--check-par",
                                        RELEASES / "1.1" / "pack.json").stdout, "3\n4\n5\n4\n")


class Checkpoints(CommandTest):
    def resume(self, release, name, *arguments, code):
        saved = self.write("saved", (RELEASES / release / name).read_bytes())
        return self.json("solve", "--checkpoint", saved, *arguments, code=code)

    def test_a_finished_checkpoint_gives_the_same_proof(self):
        for release in ("1.0", "1.1"):
            self.assertEqual(self.resume(release, "finished.checkpoint", "--size", 39, code=0),
                             self.json("solve", "--size", 39))

    def test_a_stopped_checkpoint_keeps_its_best_solution(self):
        for release, cost in (("1.0", 11765), ("1.1", 11709)):
            result = self.resume(release, "stopped.checkpoint", "--size", 159, "--time-limit", 1e-9,
                                 code=3)
            self.assertLessEqual(result["cost"], cost)
