"""What the real judges accept is accepted here."""
import json

from harness import COMMAND
from judge.support import HuntTest

CLOCKS = """#include <stdio.h>
static const char *const moves[] = {"ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI",
                                    "EFHI"};
int main(void) {
    FILE *in = fopen("clocks.in", "r"), *out = fopen("clocks.out", "w");
    int given[9];
    for (int i = 0; i < 9; i++) fscanf(in, "%d", &given[i]);
    for (int way = 0; way < 1 << 18; way++) {
        int hands[9], wrong = 0;
        for (int i = 0; i < 9; i++) hands[i] = given[i] / 3;
        for (int m = 0; m < 9; m++)
            for (const char *c = moves[m]; *c; c++) hands[*c - 'A'] += way >> 2 * m & 3;
        for (int i = 0; i < 9; i++) wrong |= hands[i] % 4;
        for (int m = 0; m < 9 && !wrong; m++)
            for (int k = way >> 2 * m & 3; k--;) fprintf(out, "%d ", m + 1);
    }
}
"""


class SitesTest(HuntTest):
    def replay(self, verdict, name, source):
        return self.hunt(verdict, "boj-2138", self.write(name, source), "--replay",
                         self.write("one.in", "2\n00\n00\n"))

    def test_leetcodes_python_needs_no_imports(self):
        source = self.write("rows.py", """class Solution:
    def maxEqualRowsAfterFlips(self, matrix: List[List[int]]) -> int:
        assert digits == string.digits and re.match("a", "a") and random.randint(1, 1) == inf ** 0
        assert pow(2, 3, 5) == 3 and reduce(operator.or_, [1, 2]) == 3 and compile("1", "", "eval")
        return max(Counter(tuple(xor(x, row[0]) for x in row) for row in matrix).values())
""")
        self.hunt("AC", "leetcode-1072", source, "--stage", "edge", runs=2)

    def test_an_older_standard_of_cpp(self):
        source = ("#include <iostream>\nchar a[9];\n"
                  "int main() { std::cin >> (a + 1); std::cout << 0; }\n")
        self.assertEqual(self.replay("AC", "old.cpp", source)["standard"], "C++17")
        self.assertIn("built as C++17", self.run_hunt("boj-2138", "old.cpp", "--replay", "one.in",
                                                      code=0))
        self.assertNotIn("standard", self.replay("AC", "new.cpp", source.replace("a + 1", "a")))

    def test_a_space_from_a_blog_is_pointed_at(self):
        for name, source, place in [
                ("main.py", "# 주석\u00a0\nif 1:\n \u00a0print(0)\n", "Line 3, column 2"),
                ("main.c", 'char *s = "\u00a0";\nint\u00a0main(void) {}\n', "Line 2, column 4")]:
            self.assertIn(f"{place} has the character U+00A0, a no-break space",
                          self.replay("CE", name, source)["diagnosis"])
        self.assertIn("U+201C", self.replay("CE", "main.py", "print(“0”)\n")["diagnosis"])
        self.assertNotIn("U+", self.replay("CE", "main.c", "int 횟수 = ;\n")["diagnosis"])

    def test_usacos_files(self):
        self.hunt("AC", "usaco-clocks", self.write("clocks.c", CLOCKS), runs=2)
        wrong = self.write("wrong.c", CLOCKS.replace("given[i] / 3", "4 - given[i] / 3"))
        self.assertIn("wrong-way", self.hunt("WA", "usaco-clocks", wrong, runs=2)["mistakes"])

    def test_a_command_gets_those_files_unless_they_are_the_users(self):
        words = ["usaco-clocks", "--", "sh", "-c",
                 '"$LIGHTSOUT" judge solve usaco-clocks clocks.in >clocks.out']
        self.environment["LIGHTSOUT"] = COMMAND
        self.hunt("AC", *words, runs=1)
        self.assertEqual(list(self.folder.glob("clocks.*")), [])
        mine = self.write("clocks.in", "mine")
        self.refuses("judge", "test", *words, saying="would write over clocks.in")
        self.assertEqual(mine.read_text(), "mine")

    def test_limits_and_titles(self):
        for problem, line in [("poj-1753", "Limits: 1 s, 64 MB\n"),
                              ("poj-2965", "Limits: 1 s, 64 MB\n"),
                              ("poj-1222", "Limits: 1 s, 10000 KB\n"),
                              ("boj-1080", "Limits: 2 s (our default), 128 MB\n"),
                              ("boj-2138", "boj-2138: 전구와 스위치")]:
            self.assertIn(line, self.lightsout("judge", "show", problem).stdout)
        listed = [json.loads(line)
                  for line in self.lightsout("judge", "list", "--json").stdout.splitlines()]
        self.assertTrue(all(problem["site_title"] for problem in listed))
        self.assertEqual([listed[3]["time_limit_is_default"], listed[0]["time_limit_is_default"]],
                         [True, False])
