"""Runs the command in a tmux server of its own."""
import os
import re
import shlex
import shutil
import signal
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
        group = int(self.tmux("new-session", "-d", "-P", "-F", "#{pane_pid}", "-x", width, "-y",
                              height, command, ";", "set-option", "remain-on-exit", "on"))
        self.addCleanup(self.tmux, "kill-server")
        # After a mere hang-up, a shell may still write to the folder while it is being removed.
        self.addCleanup(os.killpg, group, signal.SIGKILL)

    def screen(self):
        return self.tmux("capture-pane", "-p")

    def wait_for(self, condition):
        deadline = time.monotonic() + 120
        while not (found := condition()):
            if time.monotonic() > deadline:
                self.fail(f"it did not come, on\n{self.screen()}")
            time.sleep(0.02)
        return found

    def see(self, *patterns):
        """Waits for one screen with all the patterns. What lies below them may not be drawn yet."""
        def showing():
            screen = self.screen()
            return all(re.search(pattern, screen) for pattern in patterns) and screen
        return self.wait_for(showing)

    def keys(self, *keys):
        self.tmux("send-keys", *keys)
