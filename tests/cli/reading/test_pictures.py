"""Pictures show the right presses without colour, and keep users' text as text."""
import json
import struct
import zlib
from xml.etree import ElementTree

from harness import CommandTest

SVG = "{http://www.w3.org/2000/svg}"
TILE, MARGIN, RING = 48, 8, 12


def paeth(left, up, corner):
    return min((left, up, corner), key=lambda guess: abs(left + up - corner - guess))


def grey_rows(png):
    """Decodes an 8-bit RGB PNG to rows of brightness."""
    width, height = struct.unpack(">II", png[16:24])
    packed, at = b"", 8
    while at < len(png):
        size, kind = struct.unpack(">I4s", png[at:at + 8])
        packed += png[at + 8:at + 8 + size] if kind == b"IDAT" else b""
        at += size + 12
    raw, above, rows = zlib.decompress(packed), bytes(3 * width + 3), []
    for y in range(height):
        kind, *values = raw[y * (3 * width + 1):(y + 1) * (3 * width + 1)]
        line = bytearray(3)
        for x, value in enumerate(values):
            left, up = line[x], above[x + 3]
            guess = (0, left, up, (left + up) // 2, paeth(left, up, above[x]))[kind]
            line.append((value + guess) % 256)
        above = line
        rows.append([sum(line[x:x + 3]) // 3 for x in range(3, len(line), 3)])
    return rows


class Pictures(CommandTest):
    def test_a_png_reads_in_grey(self):
        self.lightsout("solve", "--board", "010/110/011", "-o", "board.png")
        grey = grey_rows((self.folder / "board.png").read_bytes())
        centres = [(MARGIN + TILE * row + TILE // 2, MARGIN + TILE * col + TILE // 2)
                   for row in range(3) for col in range(3)]
        self.assertEqual("".join(str(int(grey[y][x] > 128)) for y, x in centres), "010110011")
        self.assertEqual("".join(str(int(abs(grey[y][x] - grey[y][x + RING]) > 100))
                                 for y, x in centres), "111000001")

    def test_an_svg_has_a_numbered_ring_for_each_press(self):
        puzzle = ["--board", "231/233/222", "--states", 4, "--pattern", "rowcol"]
        self.lightsout("solve", *puzzle, "-o", "board.svg")
        shown = [0] * 9
        for text in ElementTree.parse(self.folder / "board.svg").iter(SVG + "text"):
            if text.get("text-anchor"):
                shown[int(text.get("y")) // TILE * 3 + int(text.get("x")) // TILE] = int(text.text)
        self.assertEqual(shown, self.json("solve", *puzzle)["solution"])

    def test_a_drawing_is_never_read_as_a_board(self):
        for puzzle in (["--size", 3], ["--size", "2x101", "--states", 3, "--target", "same"]):
            self.lightsout("solve", *puzzle, "-o", "drawn.png")
            self.refuses("solve", "drawn.png", saying="drawing")
            self.refuses("verify", *puzzle, "drawn.png", saying="drawing")
        self.lightsout("solve", "--size", "3x102", "-o", "map.png")
        self.lightsout("verify", "--size", "3x102", "map.png")

    def test_a_name_stays_text(self):
        name = "</title><script>alert('불')</script> & \"more\""
        puzzle = {"start": [1], "buttons": [[0]], "name": name + "\x01"}
        self.lightsout("solve", "-o", "named.svg", stdin=json.dumps(puzzle))
        picture = ElementTree.parse(self.folder / "named.svg")
        self.assertTrue(picture.find(SVG + "title").text.startswith(name))
        self.assertIsNone(picture.find(f".//{SVG}script"))

    def test_giant_solutions_take_one_pixel_a_cell(self):
        puzzle = ["--size", "120x300", "--any"]
        self.lightsout("solve", *puzzle, "-o", "giant.png")
        self.assertEqual(struct.unpack(">II", (self.folder / "giant.png").read_bytes()[16:24]),
                         (300, 120))
        presses = self.json("solve", *puzzle, "-o", "giant.svg")["presses"]
        paths = ElementTree.parse(self.folder / "giant.svg").iter(SVG + "path")
        dashes = [run.split("m")[0] for path in paths for run in path.get("d").split("h")[1:]]
        self.assertEqual(sum(map(int, dashes)), presses)
