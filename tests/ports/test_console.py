"""The command in a terminal, which under Wine is a Windows console."""
from terminal import LIGHTSOUT, TerminalTest


class ConsoleTest(TerminalTest):
    def start(self, words):
        self.write("판.txt", "010\n110\n011\n")
        self.write("shell.sh", f'trap : INT; {LIGHTSOUT} {words}; echo "exit $?"; read line\n')
        self.open_terminal("sh shell.sh")

    def test_korean_text(self):
        self.start("solve 판.txt --lang ko")
        self.assertIn("4번 누름 (최소임이 증명됨)", self.see("exit 0"))

    def test_ctrl_c_stops_a_search_and_keeps_the_best(self):
        self.start("solve --size 159 --start on --time-limit 0 --count --checkpoint saved "
                   "--checkpoint-every 0")
        self.wait_for((self.folder / "saved").exists)
        self.keys("C-c")
        self.assertIn("best so far, not proven", self.see("exit 3"))

    def test_the_game(self):
        self.start("play 판.txt --lang ko")
        self.see(r"레 ?벨 +1/1")
        self.keys("Space", "Right", "Space", "Right", "Space", "Down", "Down", "Space", "q")
        self.assertIn("레벨: 1개", self.see("exit 0"))
