"""The .deb, installed with dpkg into a scratch root, with its man page and completions."""
import gzip
import shutil
import subprocess
import unittest

from harness import ENVIRONMENT, ROOT, CommandTest

BASH = """source usr/share/bash-completion/completions/lightsout
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _lightsout "$1"; echo "${COMPREPLY[*]}" """
ZSH = """compadd() { print -r -- $candidates }; _files() { print files }
words=("$@") CURRENT=$# PREFIX=${@[-1]}
() { source usr/share/zsh/vendor-completions/_lightsout }"""


@unittest.skipUnless(all(map(shutil.which, ("dpkg", "lintian", "zsh"))), "needs dpkg, lintian, zsh")
class Package(CommandTest):
    def call(self, *command, cwd=None):
        done = subprocess.run(command, capture_output=True, text=True, cwd=cwd, env=ENVIRONMENT)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def test_installs_and_runs_outside_the_checkout(self):
        build, root = self.folder / "build", self.folder / "root"
        self.call(ROOT / "scripts" / "package", "deb", build)
        package, = build.glob("lightsout_*.deb")
        self.assertIn("libjansson", self.call("dpkg-deb", "--field", package, "Depends"))
        self.call("lintian", "--allow-root", "--fail-on", "error,warning", package)
        (root / "var/lib/dpkg").mkdir(parents=True)
        self.call("dpkg", f"--root={root}", "--log=/dev/null", "--path-include=*",
                  "--force-depends,not-root,script-chrootless,bad-path", "--install", package)
        shutil.rmtree(build)

        command = root / "usr/bin/lightsout"
        self.assertEqual(self.call(command, "solve", "--count",
                                   root / "usr/share/doc/lightsout/examples/classic.txt"), "6\n")
        manual = gzip.decompress((root / "usr/share/man/man1/lightsout.1.gz").read_bytes()).decode()
        self.assertIn("lightsout judge test", manual)
        self.assertIn(r"time\-limit", manual)
        for shell, script in (("bash", BASH), ("zsh", ZSH)):
            for words, expected in [(["ge"], "generate"), (["solve", "--ne"], "--nearest"),
                                    (["play", "--preset", "me"], "merlin"),
                                    (["judge", "test", "boj-21"], "boj-2138")]:
                self.assertEqual(self.call(shell, "-c", script, shell, command, *words, cwd=root),
                                 expected + "\n")
