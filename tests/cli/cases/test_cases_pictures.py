"""Screenshots of other people's games."""
import json

from harness import CASES, CommandTest, needs_cases


@needs_cases
class Cases(CommandTest):
    def test_each_is_read_exactly(self):
        pictures = [path for path in (CASES / "pictures").iterdir() if path.suffix != ".txt"]
        self.assertTrue(pictures)
        for picture in pictures:
            lines = picture.with_suffix(".txt").read_text().splitlines()
            rows = [line for line in lines if not line.startswith("#")]
            command = ("convert", "--format", "screenshot", picture)
            with self.subTest(picture.name):
                if rows == ["none"]:
                    self.refuses(*command, saying="no board was found")
                    self.refuses(*command, "--size", 5, saying="no 5x5 board was found")
                    continue
                board = json.loads(self.lightsout("convert", "--board", "/".join(rows)).stdout)
                for size in ([], ["--size", f"{len(rows)}x{len(rows[0])}"]):
                    self.assertEqual(json.loads(self.lightsout(*command, *size).stdout), board)
