"""`judge test` with the system's own GCC and Python. These tests run on every port."""
from judge.support import HuntTest

# The child adds to the file for as long as it lives.
LEAVES_A_CHILD = """import os, subprocess, sys, time
child = "import time\\nfor _ in range(3000): open(%r, 'a').write('.'); time.sleep(0.02)"
subprocess.Popen([sys.executable, "-c", child % {0!r}])
while not os.path.exists({0!r}):
    time.sleep(0.02)
"""
DEEP = """#include <stdio.h>
int dive(int n) { volatile char room[1000]; room[0] = 0; return n ? dive(n - 1) + room[0] : 0; }
int main(void) { printf("%d\\n", dive(20000)); }
"""


class JudgeTest(HuntTest):
    def replay(self, verdict, name, source, *options):
        self.write("one.in", "2\n00\n00\n")
        return self.hunt(verdict, "boj-2138", self.write(name, source).name, "--replay", "one.in",
                         *options)

    def test_a_fault_in_c_is_found_and_shrunk(self):
        report = self.hunt("WA", "boj-2138", self.variant("first_that_works.c").name, runs=40)
        self.assertIn("not the fewest", report["diagnosis"])

    def test_a_right_program_under_a_korean_name(self):
        self.hunt("AC", "boj-2138", self.variant("bulbs.py", rename="전구 1.py").name, runs=2)

    def test_a_compile_error(self):
        self.replay("CE", "wrong.c", "int main(void) { return }")

    def test_deep_recursion_is_allowed(self):
        self.replay("AC", "deep.c", DEEP)

    def test_a_crash(self):
        report = self.replay("RE", "crash.c", "int main(void) { return *(volatile int *)8; }")
        self.assertRegex(report["diagnosis"], "Segmentation fault|Access violation")

    def test_limits(self):
        for verdict, saying, source, *options in [
                ("TLE", "CPU time", "while True: pass", "--time-limit", 1),
                ("TLE", "asleep", "import time; time.sleep(60)", "--time-limit", 1),
                ("MLE", "100 MB", "import time; a = b'x' * (300 << 20); time.sleep(60)",
                 "--memory-limit", 100),
                ("OLE", "8 MB", "while True: print('x' * 100000)"),
                ("RE", "code 7", "raise SystemExit(7)")]:
            with self.subTest(source):
                report = self.replay(verdict, "main.py", source, *options)
                self.assertIn(saying, report["diagnosis"])

    def test_no_child_is_left(self):
        pulse = self.folder / "pulse"
        self.replay("WA", "main.py", LEAVES_A_CHILD.format(str(pulse)))
        beats = pulse.read_text()
        self.replay("AC", "main.py", "import time; time.sleep(0.3); print(0)")
        self.assertEqual(pulse.read_text(), beats)
