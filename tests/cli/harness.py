"""What the tests of the command share."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMAND = os.environ.get("LIGHTSOUT", str(ROOT / "build" / "lightsout"))
ENVIRONMENT = {**os.environ, "LC_ALL": "C", "LANGUAGE": ""}
# Published samples and tables, which are not part of the project.
CASES = Path(os.environ.get("LIGHTSOUT_CASES", ROOT.parent / "shared" / "cases"))
needs_cases = unittest.skipUnless(CASES.is_dir(), "no folder of published cases")


def rounds(count):
    return max(1, int(count * float(os.environ.get("LIGHTSOUT_TEST_SCALE", 1))))


class CommandTest(unittest.TestCase):
    """Runs the command in a scratch folder."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def lightsout(self, *arguments, stdin="", code=0, **options):
        """Checks the exit code (unless None), and gives the process with its output as text."""
        options = {"env": ENVIRONMENT, "cwd": self.folder, "timeout": 300, **options}
        data = stdin.encode() if isinstance(stdin, str) else stdin
        done = subprocess.run([COMMAND, *map(str, arguments)], input=data, capture_output=True,
                              **options)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode(errors="replace")
        if code is not None:
            self.assertEqual(done.returncode, code, f"{arguments}\n{done.stdout}{done.stderr}")
        return done

    def json(self, *arguments, **options):
        """Leaves out a result's methods, which may differ from one run to the next."""
        printed = json.loads(self.lightsout(*arguments, "--json", **options).stdout)
        if "status" in printed:
            printed.pop("method", None)
        return printed

    def refuses(self, *arguments, saying, **options):
        """Expects exit 2 and one line on standard error that holds `saying`."""
        message = self.lightsout(*arguments, code=2, **options).stderr
        self.assertIn(saying, message)
        self.assertEqual(message.count("\n"), 1, message)
        return message
