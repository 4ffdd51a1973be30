"""Every message has its Korean, and the language follows the option or the locale variables."""
import os
import re
import subprocess

from harness import ENVIRONMENT, ROOT, CommandTest

# Terms that the Korean does not use, each with the one that it does.
TERMS = {"판(?![단정별])": "보드", "전등": "전구", "누르기 지도": "누를 칸", "(?:누르기|누름) 횟수": "횟수",
         "스크린숏": "스크린샷", "스텐실": "마스크", "풀이기": "솔버", "최적 해": "최적해",
         "화살표 키": "방향키", "쌍점": "콜론", "로캘": "로케일", "검산": "검증"}
# A value, with the quotes that close round it.
INSERTED = r"""%[-+.*\d]*(?:ll|z)?[a-zA-Z][\\"'`”\]]*"""
STYLE = [
    ("십시오|[읍합봅]시다|[나가까]요\\?", "write statements in 합니다체, and requests with 세요"),
    (r"\((?:으|이|가|을|를|은|는|과|와)\)", "reword it so that it needs no choice of particle"),
    (INSERTED + "(?:[이가을를은는과와]|으?로|이?나|이어야|여야)(?![가-힣])",
     "this particle depends on the value: put a noun between them"),
    *((f"(?<![가-힣]){retired}", f"write {term}") for retired, term in TERMS.items()),
]


def faults_of_style(text):
    return [f"{found[0]}: {advice}: {line}" for line in text.splitlines()
            for pattern, advice in STYLE if (found := re.search(pattern, line))]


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

    def test_the_korean_keeps_to_one_style(self):
        for name in ("po/ko.po", "README.ko.md"):
            faults = faults_of_style((ROOT / name).read_text())
            self.assertFalse(faults, "\n".join([name, *faults]))

    def test_a_fault_of_style_is_noticed(self):
        for text in ("고르십시오", "맞나요?", "코드 %d(으)로", "%s이(가) 없습니다", "'%.*s'와 같습니다",
                     "%llu를 넘습니다", "이 판은 큽니다", "전등 3개"):
            self.assertTrue(faults_of_style(text), text)
        for text in ("%zu개를 누르세요", "%u가지입니다", "%u이므로", "내용으로 판단", "'%s' 옵션은"):
            self.assertEqual(faults_of_style(text), [])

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
