"""Runs each `$ command` of the README's and the docs' console blocks, and follows each link.

A line of `...` in the shown output stands for any lines, and `...` within a line for any text.
"""
import os
import re
import subprocess
from pathlib import Path

from harness import COMMAND, ENVIRONMENT, ROOT, CommandTest

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def shown_commands(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for session in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield re.fullmatch(r"((?:.*\\\n)*.*)\n((?s:.*))", session).groups()


def pattern_of(shown):
    return "".join(r"(?:.*\n)*" if line.strip() == "..." else
                   ".*".join(map(re.escape, line.split("..."))) + "\n"
                   for line in shown.rstrip("\n").splitlines())


class Docs(CommandTest):
    def test_commands_print_what_is_shown(self):
        for name in ("examples", "tests"):
            (self.folder / name).symlink_to(ROOT / name)
        path = f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}"
        commands = [(page, *shown) for page in PAGES for shown in shown_commands(page)]
        self.assertGreater(len(commands), 10)
        for page, command, shown in commands:
            with self.subTest(page=page.name, command=command):
                printed = subprocess.run(
                    ["bash", "-c", command], cwd=self.folder, text=True, stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                    env={**ENVIRONMENT, "PATH": path}).stdout
                printed = printed.rstrip("\n") + "\n" if printed else ""
                if not re.fullmatch(pattern_of(shown), printed):
                    self.assertEqual(printed, shown)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_the_readme_lists_every_page(self):
        readme = (ROOT / "README.md").read_text()
        for page in ROOT.glob("docs/*.md"):
            self.assertIn(f"docs/{page.name}", readme)
