"""Programs that misbehave are stopped, and nothing of them is left."""
import json
import signal
import subprocess
import time
from pathlib import Path

from harness import COMMAND
from judge.oracle import MAKERS
from judge.support import PROGRAMS, HuntTest


def wait_until(condition):
    deadline = time.monotonic() + 50
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


class RunningTest(HuntTest):
    def pids(self):
        record = self.folder / "pids"
        return record.read_text().split() if record.exists() else []

    def survivors(self):
        return [pid for pid in self.pids() if Path("/proc", pid).exists()]

    def test_misbehaviour(self):
        program = self.built("misbehave.c")
        for way, verdict, saying in [
                ("spin", "TLE", "loops for ever"), ("sleep", "TLE", "asleep"),
                ("fork-and-wait", "TLE", "CPU time"), ("fork-and-leave", "WA", "prints nothing"),
                ("fork-many", "RE", "more than 64 processes"), ("flood", "OLE", "8 MB"),
                ("flood-errors", "OLE", "standard error"), ("memory", "MLE", "32 MB"),
                ("abort", "RE", "signal 6"), ("exit", "RE", "code 7"),
                ("garbage", "WA", "not in the form")]:
            with self.subTest(way=way):
                seconds = 0.2 if verdict == "TLE" else 20
                report = self.hunt(verdict, "boj-2138", "--time-limit", seconds, "--memory-limit",
                                   500 if way == "fork-many" else 32, "--", program, way, "pids",
                                   runs=1)
                self.assertIn(saying, report["diagnosis"])
                self.assertEqual(self.survivors(), [])
                (self.folder / "pids").unlink()

    def test_a_big_input_that_is_never_read(self):
        program = self.built("misbehave.c")
        big = self.write("big.in", "100000\n" + ("0" * 100000 + "\n") * 2)
        self.hunt("AC", "boj-2138", "--replay", big, "--", program, "0")

    def test_waiting_does_not_count_as_time(self):
        program = self.built("first_that_works.c", "int n =", "usleep(400000); int n =")
        self.hunt("AC", "boj-2138", "--time-limit", 0.2, "--stage", "exhaustive", "--", program,
                  runs=1)

    def test_output_cannot_drive_the_terminal(self):
        text = self.run_hunt("boj-2138", "--", self.built("misbehave.c"), "garbage")
        self.assertIn("?[2J??", text)

    def interrupt(self, number):
        source = self.variant("misbehave.c", "alarm(LIFETIME);\n    note_pid",
                              f'way = "fork-and-sleep"; path = "{self.folder}/pids";'
                              "alarm(LIFETIME); note_pid")
        with subprocess.Popen([COMMAND, "judge", "test", "boj-2138", source, "--json", "--threads",
                               "1", "--time-limit", "50"], stdout=subprocess.PIPE, cwd=self.folder,
                              env=self.environment) as judge:
            started = wait_until(lambda: len(self.pids()) == 4)
            judge.send_signal(number)
            output = judge.communicate()[0]
        self.assertTrue(started)
        return judge.returncode, output

    def test_ctrl_c(self):
        code, output = self.interrupt(signal.SIGINT)
        self.assertEqual((code, json.loads(output)["verdict"]), (3, None))
        self.assertEqual((self.survivors(), list(self.scratch.iterdir())), ([], []))

    def test_programs_end_even_if_the_judge_is_killed(self):
        self.interrupt(signal.SIGKILL)
        self.assertTrue(wait_until(lambda: not self.survivors()))

    def test_no_shell_sees_a_name(self):
        name = "-o $(touch a); `touch b` 'c' \"전구\".c"
        self.variant("lamps.c", rename=name)
        self.hunt("AC", "boj-1034", f"./{name}", runs=1)
        report = self.hunt("WA", "boj-2138", "--no-save", "--", "echo", "$(touch a)", "*")
        self.assertEqual(report["actual"], "$(touch a) *\n")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {name, "scratch"})

    def test_every_problem_can_be_hunted(self):
        """The judge accepts its own answers, and catches a program that prints nothing."""
        for problem in MAKERS:
            with self.subTest(problem=problem):
                self.hunt("AC", problem, "--time-limit", 100, "--memory-limit", 4000, "--", COMMAND,
                          "judge", "solve", problem, runs=2)
                report = self.hunt("WA", problem, "--stage", "random", "--", "true")
                self.lightsout("judge", "validate", problem, stdin=report["input"])

    def test_every_stage_runs_under_any_budget(self):
        report = self.json("judge", "test", "boj-2138", PROGRAMS / "bulbs.py", "--budget", 0.01)
        self.assertEqual(report["verdict"], "AC")
        self.assertGreater(min(report["passed"].values()), 0)
        self.assertEqual((report["time_limit"], report["memory_limit"]), (8, 288))

    def test_compile_errors(self):
        for name in ("bad.c", "bad.py"):
            self.assertIn(name, self.hunt("CE", "boj-2138", self.write(name, "(("))["diagnosis"])

    def test_bad_usage(self):
        source = PROGRAMS / "lamps.c"
        for words, saying in [
                ((), "either a source file"), ((source, "--", "true"), "either a source file"),
                (("missing.c",), "missing.c"), (("notes.txt",), ".java"),
                (("--", "./missing"), "cannot run './missing'"),
                ((source, "--budget", 0), "more than 0"), ((source, "--stage", "x"), "stage"),
                ((source, "--as", "function"), "LeetCode"),
                (("--stage", "several", "--", "true"), "no inputs in that stage")]:
            self.refuses("judge", "test", "boj-1034", *words, saying=saying)
        self.refuses("judge", "test", "boj-1034", source, saying="the package gcc",
                     env={**self.environment, "PATH": str(self.scratch)})
