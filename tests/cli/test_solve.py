"""solve: its output forms, exit codes, files and failures."""
import json
import os
import pty
import resource
import signal
import subprocess
import time

from boards import scrambled
from harness import COMMAND, ENVIRONMENT, CommandTest

IMPOSSIBLE = "01000/00100/11000/00100/01110"


class Results(CommandTest):
    def test_shows_the_count_the_proof_and_the_board_beside_the_presses(self):
        self.assertEqual(self.lightsout("solve", "--board", "010/110/011").stdout,
                         "4 presses (proven fewest)\n\n"
                         "Board    Press\n. # .    X X X\n# # .    . . .\n. # #    . . X\n")

    def test_a_file_standard_input_and_an_option_agree(self):
        text = "010\n110\n011\n"
        expected = {"format": 1, "status": "optimal", "presses": 4, "cost": 4, "lower_bound": 4,
                    "rows": 3, "cols": 3, "solution": [1, 1, 1, 0, 0, 0, 0, 0, 1]}
        self.assertEqual(self.json("solve", self.write("board.txt", text)), expected)
        self.assertEqual(self.json("solve", stdin=text), expected)
        self.assertEqual(self.json("solve", "-", stdin=text), expected)
        self.assertEqual(self.json("solve", "--board=010/110/011"), expected)

    def test_count(self):
        self.assertEqual(self.lightsout("solve", "--size", 5, "--count").stdout, "15\n")
        self.assertEqual(self.lightsout("solve", "--board", IMPOSSIBLE, "--count", code=1).stdout,
                         "-1\n")

    def test_an_impossible_board_has_a_witness_and_no_press_map(self):
        self.lightsout("solve", "--board", IMPOSSIBLE, "-o", "map.txt", "--witness", "why.json",
                       code=1)
        self.assertEqual(os.listdir(self.folder), ["why.json"])
        self.lightsout("verify", "--board", IMPOSSIBLE, "why.json")

    def test_any_exits_with_0_and_claims_no_proof(self):
        self.assertEqual(self.json("solve", "--size", 159, "--any")["status"], "feasible")

    def test_a_stopped_search_gives_its_best_and_a_bound(self):
        board = self.write("board.txt", scrambled(159, 159))
        result = self.json("solve", board, "--time-limit", 0.3, code=3)
        self.assertEqual(result["status"], "feasible")
        self.assertTrue(0 < result["lower_bound"] < result["cost"] == sum(result["solution"]))
        self.lightsout("verify", board, self.write("result.json", json.dumps(result)))
        counted = self.lightsout("solve", board, "--time-limit", 0.1, "--count", code=3)
        self.assertEqual(counted.stdout, "")
        self.assertIn("not proven", counted.stderr)

    def test_a_terminal_shows_progress_and_ctrl_c_keeps_the_best(self):
        board = self.write("board.txt", scrambled(159, 159))
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen([COMMAND, "solve", board, "--json", "--time-limit", "120"],
                              stdout=subprocess.PIPE, stderr=terminal,
                              env={**ENVIRONMENT, "TERM": "xterm"}) as process:
            os.close(terminal)
            shown = b""
            while b"at least" not in shown:
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            result = json.loads(process.communicate()[0])
        self.assertRegex(shown, rb"\[[#.]+\] +\d+%")
        self.assertEqual((process.returncode, result["status"]), (3, "feasible"))


class Packs(CommandTest):
    PACK = "11\n10\n\n10\n\n111\n111\n111\n"

    def test_says_which_levels_are_impossible(self):
        output = self.lightsout("solve", "--each", stdin=self.PACK, code=1).stdout
        self.assertIn("Level 1: 1 press (proven fewest)\nLevel 2: Impossible\n", output)
        self.assertIn("Impossible levels: 2\n", output)

    def test_a_bad_level_keeps_its_line(self):
        done = self.lightsout("solve", "--each", "--count", stdin="111\n111\n11\n\n" + self.PACK,
                              code=2)
        self.assertEqual(done.stdout.split(), ["?", "1", "-1", "5"])
        self.assertIn("line 3", done.stderr)

    def test_results_go_to_a_file(self):
        self.lightsout("solve", "--each", "-o", "all.json", stdin=self.PACK, code=1)
        lines = (self.folder / "all.json").read_text().splitlines()
        self.assertEqual([json.loads(line)["status"] for line in lines],
                         ["optimal", "impossible", "optimal"])


class Files(CommandTest):
    def test_each_form_is_read_back_by_verify(self):
        board = self.write("board.txt", scrambled(101, 131))
        for name in ("map.txt", "map.json", "map.pbm", "MAP.PNG"):
            summary = self.json("solve", board, "--any", "-o", name)
            self.assertNotIn("solution", summary)
            self.lightsout("verify", board, name)

    def test_a_failed_write_leaves_the_old_file_and_prints_the_result(self):
        def limit_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
        for name in ("map.txt", "map.json", "map.pbm", "map.png", "map.svg"):
            old = self.write(name, "old")
            done = self.lightsout("solve", "--size", 40, "--json", "-o", name, code=2,
                                  preexec_fn=limit_size)
            self.assertIn(f"{name}: cannot write: File too large", done.stderr)
            self.assertEqual(len(json.loads(done.stdout)["solution"]), 1600)
            self.assertEqual(old.read_text(), "old")
            self.assertEqual(os.listdir(self.folder), [name])
            old.unlink()

    def test_a_full_disk_is_an_error(self):
        (self.folder / "full.txt").symlink_to("/dev/full")
        self.refuses("solve", "--size", 5, "-o", "full.txt", saying="No space left")
        with open("/dev/full", "w") as full:
            done = subprocess.run([COMMAND, "solve", "--size", "5"], stdout=full,
                                  stderr=subprocess.PIPE, env=ENVIRONMENT)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"standard output", done.stderr)

    def test_a_closed_pipe_ends_quietly(self):
        pack = self.write("pack.txt", "11\n10\n\n" * 20000)
        with subprocess.Popen([COMMAND, "solve", "--each", pack, "-o", self.folder / "all.json"],
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.close()
            self.assertEqual(process.stderr.read(), b"")
        self.assertEqual(process.returncode, 2)
        self.assertEqual(os.listdir(self.folder), ["pack.txt"])

    def test_a_replaced_file_keeps_its_link_and_permissions(self):
        real = self.write("real.txt", "old")
        real.chmod(0o600)
        (self.folder / "link.txt").symlink_to(real)
        self.lightsout("solve", "--board", "010/110/011", "-o", "link.txt")
        self.assertEqual((real.read_text(), real.stat().st_mode & 0o777),
                         ("111\n000\n001\n", 0o600))


class Usage(CommandTest):
    def test_mistakes_get_one_line_with_the_cause(self):
        for arguments, cause in [
            ([], "command is missing"),
            (["slove"], "unknown command 'slove'"),
            (["solve", "--sise", 5], "unknown option '--sise'"),
            (["solve", "--siz", 5], "unknown option '--siz'"),
            (["solve", "--size"], "needs a value"),
            (["solve", "a", "b"], "unexpected argument 'b'"),
            (["solve", "missing\x1b[2J.txt"], "missing?[2J.txt: cannot read"),
            (["solve", "--size", 5, "--threads", "-1"], "--threads"),
            (["solve", "--size", 5, "--time-limit", "nan"], "--time-limit"),
            (["solve", "--size", 5, "--cpu", "z80"], "z80"),
            (["solve", "--size", 5, "--lang", "fr"], "'fr'"),
            (["solve", "--size", 5, "--count", "--json"], "cannot be used together"),
            (["solve", "--size", 5, "-o", "map.doc"], ".txt, .json"),
            (["solve", "--size", 5, "-o", "no/folder/map.txt"], "cannot write"),
            (["solve", "--size", 5, "--states", 3, "-o", "map.pbm"], "two states"),
            (["solve", "--size", "99999999999999999999x3"], "--size"),
            (["solve", self.write("ragged.txt", "010\n11\n011\n")], "ragged.txt: line 2"),
            (["solve", self.write("symbol.txt", "010\n1z0\n011\n")], "symbol.txt: line 2"),
            (["solve", self.write("empty.txt", "")], "empty.txt"),
        ]:
            with self.subTest(arguments):
                self.refuses(*arguments, saying=cause)

    def test_help_and_version(self):
        self.assertRegex(self.lightsout("--version").stdout, r"^lightsout \d+\.\d+\.\d+\n$")
        self.assertIn("generate", self.lightsout("--help").stdout)
        self.assertEqual(self.lightsout("help", "solve").stdout,
                         self.lightsout("solve", "-h").stdout)


class Checkpoints(CommandTest):
    def test_survives_kill_9_and_resumes_to_the_same_answer(self):
        board = self.write("board.txt", scrambled(55, 71))
        saved = self.folder / "saved"
        arguments = ["solve", board, "--checkpoint", saved, "--time-limit", "0"]
        for _ in range(3):
            before = saved.read_bytes() if saved.exists() else b""
            with subprocess.Popen([COMMAND, *arguments, "--checkpoint-every=0", "--threads=1"],
                                  stdout=subprocess.DEVNULL) as process:
                while process.poll() is None and (not saved.exists() or
                                                  saved.read_bytes() == before):
                    time.sleep(0.002)
                process.kill()
            self.assertTrue(saved.exists())
        self.assertEqual(self.json(*arguments), self.json("solve", board, "--time-limit", 0))

    def test_a_damaged_or_foreign_one_is_refused_and_left_alone(self):
        saved = self.folder / "saved"
        self.lightsout("solve", "--size", 19, "--checkpoint", saved)
        whole = saved.read_bytes()
        for size, content, cause in [(30, whole, "another puzzle"), (19, whole[:-8], "damaged"),
                                     (19, b"my notes\n", "not a lightsout checkpoint"),
                                     (19, b"", "not a lightsout checkpoint")]:
            saved.write_bytes(content)
            self.refuses("solve", "--size", size, "--checkpoint", saved, saying=cause)
            self.assertEqual(saved.read_bytes(), content)
