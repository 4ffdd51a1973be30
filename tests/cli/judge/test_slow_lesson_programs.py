"""The programs of `explain --code`, as a learner would hand them in."""
import os
import re
import subprocess

from harness import COMMAND, ROOT
from judge.support import HuntTest

PROBLEMS = ("boj-14939", "boj-2138", "boj-1034")
FILES = {"c++": "main.cpp", "java": "Main.java", "python": "main.py"}
# As strict as the sites are, where `judge test` forgives.
COMPILERS = {"c++": ["g++", "-std=c++17", "-pedantic-errors", "-Wall", "-Werror", "-fsyntax-only"],
             "java": ["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "--release", "8"],
             "python": ["python3", "-m", "py_compile"]}
COMMENT = re.compile(r"^ *(?://|#) (.*)\n", re.M)


class LessonPrograms(HuntTest):
    def program(self, problem, language, *options, **settings):
        done = self.lightsout("explain", "--problem", problem, "--code", language, *options,
                              **settings)
        self.assertEqual(done.stderr, "")
        return done.stdout

    def each(self):
        return [(problem, language) for problem in PROBLEMS for language in FILES]

    def test_all_are_accepted(self):
        for problem, language in self.each():
            with self.subTest(problem=problem, language=language):
                source = self.write(FILES[language], self.program(problem, language))
                report = self.hunt("AC", problem, source, runs=3)
                self.assertGreaterEqual(report["passed"]["largest"], 2)

    def test_the_korean_ones_differ_only_in_comments_and_compile(self):
        for problem, language in self.each():
            with self.subTest(problem=problem, language=language):
                english = self.program(problem, language)
                korean = self.program(problem, language, "--lang", "ko")
                source = self.write(FILES[language], korean)
                kept = ROOT / "lessons" / "programs" / (problem + source.suffix)
                self.assertEqual(english, kept.read_text())
                self.assertEqual(COMMENT.sub("\n", korean), COMMENT.sub("\n", english))
                self.assertNotRegex(COMMENT.sub("", korean), "//|# ")
                for comment in COMMENT.findall(korean):
                    self.assertRegex(comment, "[가-힣]")
                subprocess.run([*COMPILERS[language], source], check=True)

    def test_the_locale_chooses_the_comments(self):
        korean = {**self.environment, "LC_ALL": "ko_KR.UTF-8"}
        self.assertEqual(self.program("boj-2138", "python", env=korean),
                         self.program("boj-2138", "python", "--lang", "ko"))

    def test_standard_input_is_not_awaited(self):
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        self.addCleanup(os.close, writing)
        subprocess.run([COMMAND, "explain", "--problem", "boj-1034", "--code", "java"],
                       stdin=reading, capture_output=True, check=True, timeout=60)

    def test_a_refusal_names_what_there_is(self):
        problems = ", ".join(PROBLEMS)
        self.refuses("explain", "--code", "java", saying=problems)
        for other in ("poj-1222", "leetcode-1072"):
            self.refuses("explain", "--problem", other, "--code", "java", saying=problems)
        asking = ["explain", "--problem", "boj-2138", "--code"]
        self.refuses(*asking, "rust", saying="c++, java or python")
        self.assertIn("--json", self.lightsout(*asking, "java", "--json", code=2).stderr)
