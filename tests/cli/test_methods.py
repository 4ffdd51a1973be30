"""A result names its methods, --stats shows their times, and saving changes neither."""
import json
import re

from boards import scrambled
from harness import CommandTest


class Methods(CommandTest):
    def result(self, *arguments, **options):
        return json.loads(self.lightsout("solve", "--json", *arguments, **options).stdout)

    def test_a_proof_names_its_method(self):
        self.assertEqual(self.result("--size", 3)["method"], ["elimination"])
        self.assertEqual(self.result("--size", 5)["method"], ["walk"])
        self.assertEqual(self.result(stdin=scrambled(61, 61))["method"], ["quarters"])
        self.assertEqual(self.result("--board", "10/", code=1)["method"], ["elimination"])
        self.assertNotIn("method", self.result("--size", 5, "--any"))

    def test_a_proven_cost_is_optimal_before_its_ties_are_settled(self):
        king = ("--size", 32, "--pattern", "king")
        settled = self.result(*king)
        self.assertEqual((settled["status"], settled["presses"]), ("optimal", 11 * 11))
        self.assertNotIn("ties_settled", settled)
        quick = self.result(*king, "--any-fewest")
        self.assertEqual((quick["status"], quick["presses"], quick["lower_bound"]),
                         ("optimal", 11 * 11, 11 * 11))
        self.assertIs(quick["ties_settled"], False)

    def test_stats_list_the_stages_on_standard_error(self):
        done = self.lightsout("solve", "--size", 61, "--count", "--stats")
        self.assertEqual(done.stdout, "1629\n")
        stages = re.findall(r"^(\w+) +\d+\.\d+ s", done.stderr, re.MULTILINE)
        self.assertEqual((stages[0], stages[-1]), ("reduce", "check"))
        self.assertRegex(done.stderr, r"quarters .*estimate")

    def test_many_islands_are_proven_with_a_checkpoint_too(self):
        board = ("1111_" * 100 + "\n") * 4 + "_" * 500 + "\n"
        path = self.write("islands.txt", board * 100)
        plain = self.result(path)
        self.assertEqual((plain["status"], plain["presses"]), ("optimal", 40000))
        self.assertEqual(self.result(path, "--checkpoint", "saved"), plain)

    def test_a_nearest_board_is_saved_and_resumed(self):
        solve = ("solve", "--nearest", "--board", "01000/00100/11000/00100/01110")
        plain = self.json(*solve)
        for _ in range(2):
            self.assertEqual(self.json(*solve, "--checkpoint", "saved"), plain)
            self.assertTrue((self.folder / "saved").exists())
