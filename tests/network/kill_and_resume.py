"""Runs one search on two hosts, kills the second rank and resumes, then the first and resumes.

The answer must be the one that the plain command gives. scripts/test-mpi-network calls this.
"""
import argparse
import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from boards import scrambled
from hosts import SUBNET, Host, two_hosts

# A random 79x79 has 2^64 solutions. Its checkpoint grows with the lists, to several megabytes.
SIDE = 79
BYTES_BEFORE_A_KILL = 1 << 19
PATIENCE = 900
SEARCH = ["solve", "board.txt", "--json", "--time-limit", "0"]


def expect(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {complaint}")


class Job:
    def __init__(self, program: Path, hosts: tuple[Host, Host]) -> None:
        self.program = program
        self.hosts = hosts
        self.began = time.monotonic()
        self.sent_before = [host.bytes_sent for host in hosts]
        self.inherited = self.saved_bytes()
        # mpirun gives its agent the host's address, and then the command.
        agent = Path("agent").resolve()
        agent.write_text(f'#!/bin/sh\nshift\nexec {shlex.join(hosts[1].shell())} "$@"\n')
        agent.chmod(0o755)
        settings = {"plm_rsh_agent": str(agent), "pml": "ob1", "btl": "self,tcp",
                    "btl_tcp_if_include": SUBNET, "oob_tcp_if_include": SUBNET}
        command = ["mpirun", "--allow-run-as-root", "--bind-to", "none", "-n", "2",
                   "--host", ",".join(host.address for host in hosts),
                   *(word for pair in settings.items() for word in ("--mca", *pair)),
                   str(program), *SEARCH, "--threads", "1", "--checkpoint", "saved",
                   "--checkpoint-every", "0.1"]
        with open("output", "w") as output, open("errors", "w") as errors:
            self.process = subprocess.Popen([*hosts[0].shell(), "exec", shlex.join(command)],
                                            stdin=subprocess.DEVNULL, stdout=output, stderr=errors)

    @staticmethod
    def saved_bytes() -> int:
        return os.path.getsize("saved") if os.path.exists("saved") else 0

    def sent(self, rank: int) -> int:
        return self.hosts[rank].bytes_sent - self.sent_before[rank]

    def is_running(self) -> bool:
        time.sleep(0.02)
        expect(time.monotonic() < self.began + PATIENCE, "the job hangs")
        # Ranges of done units merge, which can take a few words off the file.
        expect(self.saved_bytes() >= 0.9 * self.inherited, "the job dropped the saved work")
        return self.process.poll() is None

    def kill_midway(self, rank: int) -> None:
        """Once more work is saved, and rank 1 has been heard from at length."""
        while min(self.saved_bytes() - self.inherited, self.sent(1)) < BYTES_BEFORE_A_KILL:
            expect(self.is_running(), f"the job ended early\n{Path('errors').read_text()}")
        ranks = []
        for process in self.hosts[rank].processes():
            with suppress(OSError):
                ranks += [process] * self.program.samefile(f"/proc/{process}/exe")
        expect(len(ranks) == 1, f"host {rank} has {len(ranks)} ranks")
        os.kill(ranks[0], signal.SIGKILL)

    def finish(self, title: str) -> tuple[int, str]:
        while self.is_running():
            pass
        print(f"{title}: exit code {self.process.returncode} after "
              f"{time.monotonic() - self.began:.1f} s, {self.saved_bytes() / 1e6:.1f} MB saved, "
              f"{self.sent(0) / 1e6:.1f} MB sent by rank 0 and {self.sent(1) / 1e6:.1f} by rank 1",
              flush=True)
        return self.process.returncode, Path("output").read_text()


def check(build: Path, delay: float) -> None:
    Path("board.txt").write_text(scrambled(SIDE, SIDE))
    stopped = []  # Once mpirun signals rank 0, that may have time to give its best so far.
    with two_hosts(delay) as hosts:
        for rank in (1, 0):
            job = Job(build / "lightsout-mpi", hosts)
            job.kill_midway(rank)
            code, output = job.finish(f"Rank {rank} killed")
            expect(code != 0, "a job that lost a rank reported success")
            stopped += [json.loads(output)] if output.endswith("\n") else []
        code, output = Job(build / "lightsout-mpi", hosts).finish("Resumed")
    expect(code == 0, f"the resumed job failed\n{Path('errors').read_text()}")
    alone = json.loads(subprocess.check_output([build / "lightsout", *SEARCH]))
    # Which methods give the proof may differ from one run to the next.
    expect({**json.loads(output), "method": alone["method"]} == alone,
           "the plain command gives another answer")
    for result in stopped:
        expect(result["lower_bound"] <= alone["cost"] <= result["cost"], "a bound is false")
    print(f"The same answer as the plain command: {alone['status']}, {alone['presses']} presses")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--delay", type=float, default=25, help="milliseconds each way (25)")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        check(build, arguments.delay / 1000)


if __name__ == "__main__":
    main()
