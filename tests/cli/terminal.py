"""Runs the command in a tmux server of its own."""
import os
import re
import shlex
import shutil
import subprocess
import time
import unittest

from harness import COMMAND, ENVIRONMENT, CommandTest

LIGHTSOUT = shlex.quote(COMMAND)


@unittest.skipUnless(shutil.which("tmux"), "tmux is not installed")
class TerminalTest(CommandTest):
    def tmux(self, *arguments):
        return subprocess.run(
            ["tmux", "-u", "-f", os.devnull, "-S", self.folder / "socket", *map(str, arguments)],
            env={**ENVIRONMENT, "LC_ALL": "C.UTF-8", "SHELL": "/bin/sh"}, cwd=self.folder,
            check=True, capture_output=True).stdout.decode()

    def open_terminal(self, command, width=80, height=24):
        self.tmux("new-session", "-d", "-x", width, "-y", height, command)
        self.addCleanup(self.tmux, "kill-server")

    def screen(self):
        return self.tmux("capture-pane", "-p")

    def wait_for(self, condition):
        deadline = time.monotonic() + 120
        while not (found := condition()):
            if time.monotonic() > deadline:
                self.fail(f"it did not come, on\n{self.screen()}")
            time.sleep(0.02)
        return found

    def see(self, pattern):
        return self.wait_for(lambda: re.search(pattern, self.screen())).string

    def keys(self, *keys):
        self.tmux("send-keys", *keys)
