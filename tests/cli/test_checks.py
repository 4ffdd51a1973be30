"""The project's own checks can fail: the count of tests, and the rules of the source."""
import subprocess

from harness import ROOT, CommandTest

SUITE = """import unittest
class Suite(unittest.TestCase):
    def test_passes(self): pass
    @unittest.skip("no tool")
    def test_skips(self): "With a docstring."
    @unittest.skip("no tool")
    def test_skips_too(self): pass
    @unittest.skip("no tool")
    def test_skips_too_again(self): pass
"""


class Checks(CommandTest):
    def script(self, name, *arguments):
        done = subprocess.run([ROOT / "scripts" / name, self.folder, *arguments], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        return done.returncode, done.stdout.rstrip().rpartition("\n")[2]

    def test_skips_are_counted_and_refused(self):
        project = self.folder / "project"
        project.mkdir()
        self.write("project/suite.py", SUITE)
        self.write("project/CTestTestfile.cmake", "add_test(a python3 -B -m unittest -v suite)\n"
                   'add_test(b printf "[       OK ] one\\n[  SKIPPED ] two\\n[  SKIPPED ] two\\n")')
        subprocess.run(["ctest", "-Q", "--output-junit", self.folder / "a.xml"], cwd=project,
                       check=True)
        self.write("b.tap", "ok 1 - one\nok 2 - two # SKIP no tool\n")
        self.assertEqual(self.script("count-tests"), (0, "3 passed, 0 failed, 5 skipped"))
        self.assertEqual(self.script("count-tests", "--allow", "no tool"),
                         (1, "3 passed, 1 failed, 4 skipped"))
        self.assertEqual(self.script("count-tests", "--allow", "other"),
                         (1, "3 passed, 5 failed, 0 skipped"))
        self.assertEqual(self.script("count-tests", "--status", "2"),
                         (1, "3 passed, 1 failed, 5 skipped"))

    def test_each_rule_of_the_source(self):
        for folder in ("src/base", "src/model"):
            (self.folder / folder).mkdir(parents=True)
        self.write("src/model/m.h", "typedef struct {\n    int x;\n} lo_thing;\n")
        self.write("src/base/a.c", "void lo_a(void) {\n    lo_b();\n}\n")
        self.assertEqual(self.script("check-layers"), (0, ""))
        for text, saying in (('#include "model/m.h"\n', "may not include"),
                             ("#include <unistd.h>\n", "may use unistd.h"),
                             ("void lo_b(void) {\n    lo_a();\n}\n", "a circle"),
                             ("typedef int lo_thing;\n", "a type named lo_thing")):
            self.write("src/base/b.c", text)
            code, message = self.script("check-layers")
            self.assertEqual(code, 1)
            self.assertIn(saying, message)
