"""Whole programs in every language, and bare functions."""
import shutil

from judge.support import PROGRAMS, HuntTest

FIRST, FEWEST = "without >= 0 ? without", "without >= 0 && (with < 0 || without < with) ? without"

SOLUTIONS = {
    "zero.py": "def solution(clockHands: List[List[int]]):\n    return 0\n",
    "zero.cpp": "int solution(vector<vector<int>> hands) { return 0; }\nint main() { puts(\"\"); }",
    "zero.java": "public class Solution { public int solution(int[][] hands) { return 0; } }",
}


class LanguageTest(HuntTest):
    def accepted(self, problem, source):
        report = self.hunt("AC", problem, source, runs=2)
        self.assertEqual(report["passed"]["largest"], 2)

    def optional(self, compiler, name):
        if not shutil.which(compiler):
            self.skipTest(f"no {compiler}")
        self.accepted("boj-2138", PROGRAMS / name)

    def test_c(self):
        self.accepted("boj-1034", PROGRAMS / "lamps.c")

    def test_cpp(self):
        self.accepted("boj-2138", PROGRAMS / "bulbs.cpp")

    def test_python(self):
        self.accepted("boj-2138", PROGRAMS / "bulbs.py")

    def test_java_as_people_save_it(self):
        source = self.variant("FirstThatWorks.java", FIRST, FEWEST, rename="2138 전구.java")
        source.write_bytes("package week.one; // 전구 public class X {\r\n".encode("cp949")
                           + source.read_bytes() + b'class Other { String s = "}void main"; }')
        self.accepted("boj-2138", source)

    def test_javascript(self):
        self.optional("node", "bulbs.js")

    def test_rust(self):
        self.optional("rustc", "bulbs.rs")

    def test_go(self):
        self.optional("go", "bulbs.go")

    def test_java_out_of_memory(self):
        source = self.variant("FirstThatWorks.java", "in.readLine();", "var a = new long[1 << 28];")
        self.hunt("MLE", "boj-2138", source, runs=1)

    def test_leetcode_functions(self):
        for name in ("equal_rows.py", "equal_rows.cpp", "equal_rows.java"):
            with self.subTest(name=name):
                self.accepted("leetcode-1072", PROGRAMS / name)

    def test_programmers_functions(self):
        for name, source in SOLUTIONS.items():
            with self.subTest(name=name):
                report = self.hunt("WA", "programmers-131702", self.write(name, source), runs=2)
                self.assertEqual((report["expected"], report["actual"]), ("1\n", "0\n"))

    def test_a_whole_program_that_has_the_function(self):
        source = self.variant("equal_rows.py", 'print("left in from debugging")', "pass")
        source.write_text(source.read_text() + "import json\n"
                          "print(Solution().maxEqualRowsAfterFlips(json.loads(input())))\n")
        self.accepted("leetcode-1072", source)
