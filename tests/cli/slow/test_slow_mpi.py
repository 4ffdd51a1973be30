"""lightsout-mpi, with several ranks on this machine's loopback."""
import json
import subprocess
import unittest
from pathlib import Path

from boards import scrambled
from harness import COMMAND, ENVIRONMENT, CommandTest

PROGRAM = Path(COMMAND).with_name("lightsout-mpi")
LOOPBACK = ["--mca", "pml", "ob1", "--mca", "btl", "self,tcp", "--mca", "btl_tcp_if_include", "lo",
            "--mca", "oob_tcp_if_include", "lo"]


@unittest.skipUnless(PROGRAM.exists(), "built without LIGHTSOUT_MPI")
class Ranks(CommandTest):
    def mpi(self, ranks, *arguments, code=0):
        done = subprocess.run(
            ["mpirun", "--allow-run-as-root", "--oversubscribe", *LOOPBACK, "-n", str(ranks),
             PROGRAM, "solve", "--threads", "1", *map(str, arguments)],
            capture_output=True, text=True, stdin=subprocess.DEVNULL, cwd=self.folder,
            env=ENVIRONMENT, timeout=600)
        self.assertEqual(done.returncode, code, done.stderr)
        return done

    def test_any_number_of_ranks_gives_the_commands_answer(self):
        for ranks, rows, cols in [(1, 39, 39), (2, 5, 5), (3, 64, 64), (4, 55, 71)]:
            board = self.write("board.txt", scrambled(rows, cols))
            shared = json.loads(self.mpi(ranks, board, "--json", "--time-limit", 0).stdout)
            self.assertTrue(shared.pop("method"))
            self.assertEqual(shared, self.json("solve", board, "--time-limit", 0))

    def test_both_programs_carry_on_one_checkpoint(self):
        search = [self.write("board.txt", scrambled(159, 159)), "--checkpoint", "saved"]
        first = json.loads(self.mpi(3, *search, "--json", "--time-limit", 2, code=3).stdout)
        second = self.json("solve", *search, "--time-limit", 0.001, code=3)
        third = json.loads(self.mpi(2, *search, "--json", "--time-limit", 0.001, code=3).stdout)
        self.assertTrue(third["cost"] <= second["cost"] <= first["cost"])

    def test_impossible_boards_and_mistakes_are_reported_once(self):
        self.assertEqual(self.mpi(3, "--board", "10/", "--count", code=1).stdout, "-1\n")
        self.assertEqual(self.mpi(3, "missing.txt", code=2).stderr.count("cannot read"), 1)
