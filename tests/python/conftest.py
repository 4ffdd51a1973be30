import json
import os
import subprocess

import pytest


@pytest.fixture
def command():
    """Runs the lightsout command, and gives each line that it prints as JSON."""
    def run(*arguments):
        done = subprocess.run([os.environ["LIGHTSOUT"], *map(str, arguments), "--json"],
                              capture_output=True, text=True, stdin=subprocess.DEVNULL,
                              env={**os.environ, "LC_ALL": "C"})
        assert done.returncode in (0, 1), done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]
    return run
