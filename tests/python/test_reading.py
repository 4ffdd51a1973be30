"""What people bring, and what they are told when it cannot be used."""
import networkx as nx
import numpy as np
import pytest
import scipy.sparse
from PIL import Image, ImageDraw

import lightsout

BOARD = [[0, 1, 0, 0], [1, 1, 0, 1], [0, 1, 1, 0]]


def screenshot():
    image = Image.new("RGB", (300, 240), (20, 24, 36))
    for row, col in np.ndindex(3, 4):
        x, y = 30 + 60 * col, 30 + 60 * row
        ImageDraw.Draw(image).rectangle((x, y, x + 52, y + 52),
                                        (255, 220, 90) if BOARD[row][col] else (70, 80, 120))
    return image


def test_every_form_of_a_board_reads_the_same(tmp_path):
    text = "\n".join("".join(map(str, row)) for row in BOARD)
    (tmp_path / "판.txt").write_text(text.replace("\n", "\r\n"), "utf-16")
    (tmp_path / "board.json").write_text(f'{{"start": {BOARD}}}', "utf-8-sig")
    arrays = [np.array(BOARD, kind, order="F") for kind in (bool, "u1", ">i8", float)]
    for source in [tuple(map(tuple, BOARD)), list(np.array(BOARD)), *arrays, text, text.split(),
                   text.encode(), {"start": np.array(BOARD)}, *tmp_path.iterdir(),
                   lightsout.Puzzle(BOARD)]:
        assert lightsout.Puzzle(source, wrap=False).start.tolist() == BOARD


def test_holes_are_none_or_masked():
    for source in ([[1, None], [0, 1]], np.ma.masked_equal([[1, 9], [0, 1]], 9)):
        assert lightsout.Puzzle(source).start.tolist() == [[1, None], [0, 1]]


def test_a_target_may_be_a_file(tmp_path):
    (tmp_path / "on").write_text("01\n10\n")
    assert lightsout.Puzzle(size=2, target=tmp_path / "on").to_dict()["target"] == [0, 1, 1, 0]


def test_screenshots_are_read_with_their_note(tmp_path):
    turned = Image.Exif()
    turned[0x112] = 6
    screenshot().save(tmp_path / "shot.png")
    screenshot().rotate(90, expand=True).save(tmp_path / "shot.jpg", exif=turned)
    grey = np.asarray(screenshot().convert("L"))
    Image.fromarray(grey.astype(np.int32) * 257).save(tmp_path / "deep.png")
    for source in [*tmp_path.iterdir(), Image.open(tmp_path / "shot.jpg"), grey,
                   np.asarray(screenshot().convert("RGBA"))]:
        with pytest.warns(lightsout.ReadingNote, match="3x4") as notes:
            assert lightsout.Puzzle(source, format="screenshot").start.tolist() == BOARD
        assert notes[0].filename == __file__
    (tmp_path / "cut.png").write_bytes((tmp_path / "shot.png").read_bytes()[:300])
    with pytest.raises(lightsout.Error, match="PNG"):
        lightsout.solve(tmp_path / "cut.png")


def nested_in_itself():
    board = []
    board.append(board)
    return board


@pytest.mark.parametrize("source, options, cause", [
    ([[0, 1], [1]], {}, "row"), ([[0, 2]], {}, "0 to 1"), ([[0.5]], {}, "start"),
    ([[float("nan")]], {}, "start|number"), ([[2 ** 70]], {}, "start|big"), ([], {}, "start"),
    (nested_in_itself(), {}, "depth"), (None, {}, "board|size"), ({"strat": [1]}, {}, "strat"),
    ('{"start": [[1]],\n}', {}, "line [12].*JSON"), (BOARD, {"colour": 1}, "colour"),
    (BOARD, {"size": 5}, "5x5"), (BOARD, {"time_limit": -1}, "time_limit"),
    (BOARD, {"cpu": "z80"}, "z80"), (BOARD, {"any": True, "nearest": True}, "together"),
    (BOARD, {"target": [1]}, "target"),
    (BOARD, {"each": True}, "solve_each"), (BOARD, {"max_presses": "x"}, "max_presses"),
    (nx.path_graph(3), {"start": {7}}, "7"), (nx.path_graph(3), {"pattern": "king"}, "grid"),
    (scipy.sparse.eye(2) / 2, {}, "whole"), (__file__, {}, "Path"),
])
def test_errors_name_their_cause(source, options, cause):
    with pytest.raises(lightsout.Error, match=cause):
        lightsout.solve(source, **options)


@pytest.mark.parametrize("options", [
    {}, {"states": 5}, {"states": 256}, {"states": [2, 3, 4] * 3}, {"labels": ["N", "E", "S"]},
    {"start": "on"}, {"board": "1_0/000/001"}, {"target": "same"}, {"target": "1?0/000/001"},
    {"locked": "100/000/001", "pattern": "king", "wrap": True}, {"rule": "lit-only"},
    {"preset": "gale-berlekamp"}, {"max_presses": 1, "both_ways": True}, {"size": 4},
])
@pytest.mark.parametrize("largest", [1, 2, 4, 255])
def test_a_stack_is_read_as_the_list_of_its_boards(options, largest):
    def outcome(boards):
        try:
            return [puzzle.to_dict() for puzzle in lightsout.read_each(boards, **options)]
        except lightsout.Error as error:
            return str(error)

    stack = np.random.default_rng(largest).integers(2, size=(6, 3, 3))
    stack[4, 0, 1] = largest
    for boards in (stack, stack[::-1], np.asfortranarray(stack), stack[4:5], stack[:, :1]):
        assert outcome(boards) == outcome(boards.tolist())


def test_an_error_has_its_place_and_remedy():
    with pytest.raises(lightsout.Error, match="index 1: line 1, column 2") as caught:
        lightsout.solve_each(["11/11", "13/11"])
    assert (caught.value.line, caught.value.column, *caught.value.remedies) == (1, 2, "states")
    for source in (3, [[object()]]):
        with pytest.raises(TypeError):
            lightsout.solve(source)
