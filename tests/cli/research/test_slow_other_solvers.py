"""HiGHS, clasp and CryptoMiniSat, on what convert exports, agree with solve."""
import json
import random
import re
import shutil
import subprocess
import unittest

from harness import CommandTest, rounds

GRIDS = ["--size 5", "--board 10000/00000/00000/00000/00000", "--size 4 --wrap",
         "--board 01_1/1101/0111 --target same", "--size 3x4 --target 1?00/0??1/0000",
         "--size 4 --locked 1000/0000/0010/0000", "--size 3 --pattern rowcol",
         "--size 3 --pattern hex", "--size 3 --max-presses 0"]
DIALS = ["--board 231/233/222 --states 4 --both-ways", "--size 1x3 --states 4,6,9 --target same",
         "--board 1,2/3,4 --states 5,7,8,11 --both-ways", "--size 2x3 --states 3 --max-presses 1"]


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"{program} is not installed")


def random_wiring(seed, most_states):
    generator = random.Random(seed)
    states = [generator.randint(2, most_states)
              for _ in range(generator.randint(1, 16 // most_states))]
    buttons = [{"steps": [generator.randint(-2, 2) for _ in states],
                "both_ways": generator.random() < 0.5,
                **({"max_presses": generator.randint(0, 3)} if generator.random() < 0.2 else {})}
               for _ in range(generator.randint(1, len(states) + 3))]
    return {"states": states, "start": [generator.randrange(each) for each in states],
            "target": "same" if seed % 4 == 0 else
            [generator.choice([None, *range(each)]) for each in states],
            "buttons": buttons, "costs": [generator.randint(1, 9) for _ in buttons]}


class OtherSolvers(CommandTest):
    def exports(self, form, most_states):
        """Yields each puzzle's options and its least cost, once it is in the file puzzle.FORM."""
        puzzles = [each.split() for each in GRIDS + DIALS * (most_states > 2)]
        puzzles += [[self.write(f"{seed}.json", json.dumps(random_wiring(seed, most_states)))]
                    for seed in range(rounds(60))]
        costs = set()
        for puzzle in puzzles:
            cost = self.json("solve", *puzzle, code=None).get("cost")
            self.lightsout("convert", *puzzle, "--to", form, "-o", f"puzzle.{form}")
            costs.add(cost is None)
            yield puzzle, cost
        self.assertEqual(costs, {True, False})

    def outside(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True,
                              timeout=120).stdout

    @needs("highs")
    def test_highs(self):
        for puzzle, cost in self.exports("lp", 5):
            log = self.outside("highs", "puzzle.lp")
            status = re.search(r"^  Status +(\w+)", log, re.M)[1]
            self.assertEqual(status, "Infeasible" if cost is None else "Optimal", puzzle)
            if cost is not None:
                self.assertAlmostEqual(float(re.search(r"Primal bound +(\S+)", log)[1]), cost, 4)

    @needs("clasp")
    def test_clasp(self):
        for puzzle, cost in self.exports("wcnf", 2):
            log = self.outside("clasp", "puzzle.wcnf")
            self.assertRegex(log, "s UNSATISFIABLE" if cost is None else "s (OPTIMUM|SATISFIABLE)")
            if cost is not None:
                self.assertEqual(int(["0", *re.findall(r"^o (\d+)", log, re.M)][-1]), cost, puzzle)

    @needs("cryptominisat5")
    def test_cryptominisat(self):
        for puzzle, cost in self.exports("cnf", 2):
            log = self.outside("cryptominisat5", "--verb=0", "puzzle.cnf")
            self.assertIn("s UNSATISFIABLE" if cost is None else "s SATISFIABLE", log, puzzle)
            if cost is not None:
                buttons = len(self.json("solve", *puzzle)["solution"])
                counts = [int(int(word) > 0) for word in re.findall(r"-?\d+", log)][:buttons]
                answer = json.dumps({"status": "feasible", "solution": counts})
                self.lightsout("verify", *puzzle, "-", stdin=answer)
