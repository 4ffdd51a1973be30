"""Screenshots through the command: the options, the note, and the presses drawn on them."""
import math
import struct
import zlib
from itertools import product

from harness import ROOT, CommandTest
from reading.test_pictures import grey_rows

COLOURS = {"0": (60, 60, 70), "1": (255, 200, 0), "b": (30, 70, 210), "_": (20, 20, 30)}
PITCH, MARGIN = 30, 20
PHOTO = ROOT / "examples" / "screenshot.jpg"


def png(width, height, pixel):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I",
                                                                        zlib.crc32(kind + data))
    raw = b"".join(b"\0" + b"".join(bytes(pixel(x, y)) for x in range(width))
                   for y in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(raw)) +
            chunk(b"IEND", b""))


def painter(board, colours=COLOURS, gap=2):
    rows = board.split("/")

    def pixel(x, y):
        (row, down), (col, across) = divmod(y - MARGIN, PITCH), divmod(x - MARGIN, PITCH)
        inside = (0 <= row < len(rows) and 0 <= col < len(rows[0]) and
                  gap <= min(down, across) and max(down, across) < PITCH - gap)
        return colours[rows[row][col] if inside else "_"]
    return pixel


def game(board, colours=COLOURS, gap=2):
    rows = board.split("/")
    return png(len(rows[0]) * PITCH + 2 * MARGIN, len(rows) * PITCH + 2 * MARGIN,
               painter(board, colours, gap))


def slanted(board):
    """The game turned by 30 degrees and in perspective, and where the board's corners land."""
    paint, rows = painter(board), board.split("/")

    def source(x, y):
        depth = 1 + 0.002 * x - 0.001 * y
        return (0.87 * x + 0.5 * y - 60) / depth, (0.87 * y - 0.5 * x + 40) / depth

    def landing(across, down):
        wanted = (MARGIN + across * len(rows[0]) * PITCH, MARGIN + down * len(rows) * PITCH)
        return min(product(range(260), repeat=2), key=lambda at: math.dist(source(*at), wanted))
    picture = png(260, 260, lambda x, y: paint(*map(math.floor, source(x, y))))
    return picture, [landing(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1))]


def listed(corners):
    return ",".join(f"{x},{y}" for x, y in corners)


class Screenshots(CommandTest):
    def read(self, picture, *options):
        done = self.lightsout("convert", "--to", "text", *options, stdin=picture)
        return done.stdout, done.stderr

    def expect(self, picture, board, *options, states=2):
        text, note = self.read(picture, *options)
        self.assertEqual(text, self.lightsout("convert", "--to", "text", "--board", board,
                                              "--states", states).stdout)
        return note

    def test_the_note_says_what_was_read(self):
        note = self.expect(game("0110/1_01/0011"), "0110/1_01/0011")
        self.assertIn("read a 3x4 board from the screenshot, at 20,20,120,90; took yellow #ffc800 "
                      "as lit and grey #3c3c46 as unlit; missing cells: 1\n", note)

    def test_invert(self):
        note = self.expect(game("011/100/001"), "100/011/110", "--invert")
        self.assertIn("took grey #3c3c46 as lit", note)
        self.refuses("solve", "--invert", stdin=game("01b0/b100/0b11"), saying="for two states")
        self.refuses("solve", "--invert", stdin="01\n10\n", saying="PNG and JPEG")

    def test_colours_give_the_states(self):
        note = self.expect(game("01b0/b100/0b11"), "0210/1200/0122", states=3)
        self.assertIn("grey #3c3c46, blue #1e46d2, yellow #ffc800", note)
        self.assertIn("only 2 of the 3 states", self.read(game("011/100/001"), "--states", 3)[1])

    def test_a_lone_third_colour_is_named_as_unsure(self):
        self.assertIn("unsure of the cells at (row,column) (2,3)\n",
                      self.read(game("0110/10b1/0011/1000"))[1])

    def test_one_colour_is_unsure(self):
        for board, taken in (("111/111/111", "lit"), ("000/000/000", "unlit")):
            note = self.expect(game(board), board, "--format", "screenshot")
            self.assertRegex(note, f"unsure: every cell is .* taken as {taken} ")

    def test_crop_chooses_between_boards(self):
        picture = game("011___100/100___110/001___001")
        self.assertIn("unsure", self.read(picture)[1])
        self.expect(picture, "100/110/001", "--crop", "170,0,999,999")
        self.refuses("solve", "--crop", "999,0,5,5", stdin=picture, saying="outside the picture")
        for crop in ("1,2,3", "1,2,3,0", "1,2,3,4,5", "-1,2,3,4"):
            self.refuses("solve", f"--crop={crop}", stdin=picture, saying="X,Y,WIDTH,HEIGHT")

    def test_size_and_crop_read_what_shows_no_grid(self):
        picture = game("0000/0000/0000/1111", gap=0)
        self.refuses("solve", "--format", "screenshot", stdin=picture, saying="--size or --crop")
        self.expect(picture, "0000/0000/0000/1111", "--size", 4, "--crop", "20,20,120,120")

    def test_corners_place_a_board_at_any_slant(self):
        picture, corners = slanted("0110/1101/0010")
        self.expect(picture, "0110/1101/0010", "--size", "3x4", "--corners", listed(corners))
        roughly = [(x + 3 * (-1) ** at, y + 3) for at, (x, y) in enumerate(corners)]
        self.expect(picture, "0110/1101/0010", "--size", "3x4", "--corners", listed(roughly))
        turned = corners[1:] + corners[:1]
        self.expect(picture, "010/101/110/010", "--size", "4x3", "--corners", listed(turned))

    def test_bad_corners(self):
        picture, good = game("011/100/001"), "20,20,110,20,110,110,20,110"
        for corners, saying in (("20,20,110,20,110,110", "clockwise"),
                                ("20,20,20,110,110,110,110,20", "clockwise"),
                                ("20,20,110,20,20,110,110,110", "clockwise"),
                                ("20,20,131,20,110,110,20,110", "--corners lies outside")):
            self.refuses("solve", "--size", 3, "--corners", corners, "-", stdin=picture,
                         saying=saying)
        self.refuses("solve", "--corners", good, stdin=picture, saying="needs --size")
        self.refuses("solve", "--corners", good, stdin="01\n10\n", saying="is for screenshots")

    def test_a_wrong_size_is_refused(self):
        for size in (3, 5):
            self.refuses("solve", "--size", size, "-", stdin=game("0110/1001/0011/1000"),
                         saying=f"no {size}x{size} board was found")

    def test_other_pictures_stay_one_pixel_a_light(self):
        two = game("011/100/001", {"0": (0, 0, 0), "1": (255, 255, 255), "_": (0, 0, 0)})
        text, note = self.read(two)
        self.assertEqual(len(text.splitlines()), 130)
        self.assertIn("130x130 board, one pixel a light", note)
        text, note = self.read(game("011/100/001"), "--format", "png")
        self.assertEqual((len(text.splitlines()), note), (130, ""))

    def test_presses_are_drawn_on_the_picture(self):
        picture = game("010/110/011")
        shot = self.write("shot.png", picture)
        solution = self.json("solve", shot)["solution"]
        self.lightsout("solve", shot, "-o", "out.png")
        before, after = grey_rows(picture), grey_rows((self.folder / "out.png").read_bytes())
        changed = {(y - MARGIN) // PITCH * 3 + (x - MARGIN) // PITCH
                   for y, row in enumerate(before) for x, grey in enumerate(row)
                   if after[y][x] != grey}
        self.assertEqual(changed, {cell for cell, count in enumerate(solution) if count})
        self.lightsout("solve", shot, "-o", shot, code=2)
        self.assertEqual(shot.read_bytes(), picture)

    def test_bad_jpeg(self):
        photo = PHOTO.read_bytes()
        self.refuses("solve", stdin=photo[:len(photo) // 2], saying="JPEG picture cannot be read")
        size = photo.index(b"\xff\xc0") + 5
        self.refuses("solve", stdin=photo[:size] + b"\xfd\xe8\xfd\xe8" + photo[size + 4:],
                     saying="65000 by 65000 pixels")
