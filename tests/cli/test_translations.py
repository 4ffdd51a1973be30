"""Every message has its Korean, and the language follows the option or the locale variables."""
import os
import subprocess

from harness import ENVIRONMENT, ROOT, CommandTest


class Translations(CommandTest):
    def check(self, catalogue):
        return subprocess.run([ROOT / "scripts" / "translations", "--check"], capture_output=True,
                              text=True, env={**os.environ, "LIGHTSOUT_CATALOGUE": catalogue})

    def test_none_is_missing_or_unused(self):
        done = self.check(ROOT / "po" / "ko.po")
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_a_missing_one_is_noticed(self):
        text = (ROOT / "po" / "ko.po").read_text().replace('msgstr "보드"\n', 'msgstr ""\n')
        done = self.check(self.write("ko.po", text))
        self.assertEqual(done.returncode, 1)
        self.assertIn('msgid "Board"', done.stderr)

    def test_one_that_reorders_its_arguments_is_refused(self):
        text = (ROOT / "po" / "ko.po").read_text()
        text = text.replace("푼 레벨: %zu개 (전체 %zu개)", "푼 레벨: %2$zu개 중 %1$zu개")
        done = self.check(self.write("ko.po", text))
        self.assertEqual(done.returncode, 1)
        self.assertIn("order of the arguments", done.stderr)

    def test_the_locale_decides_although_it_is_not_installed(self):
        unset = {**ENVIRONMENT, "LC_ALL": "", "LC_MESSAGES": "", "LANG": ""}
        for variables, options, expected in [
            ({"LANG": "ko_KR.UTF-8"}, [], "15번 누름"),
            ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:ko"}, [], "15번 누름"),
            ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, [], "15 presses"),
            ({"LANG": "kok_IN"}, [], "15 presses"),
            ({"LANG": "ko_KR.UTF-8"}, ["--lang", "en"], "15 presses"),
            ({"LC_ALL": "C"}, ["--lang=ko"], "15번 누름"),
        ]:
            done = self.lightsout("solve", "--size", 5, *options, env={**unset, **variables})
            self.assertIn(expected, done.stdout, variables)

    def test_the_librarys_errors_are_translated(self):
        self.refuses("solve", "--size", 5, "--pattern", "11/11", "--lang", "ko", saying="홀수")
