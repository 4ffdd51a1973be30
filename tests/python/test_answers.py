"""Answers against brute force, and against the command."""
import doctest
import itertools
import json
import pickle
import xml.dom.minidom
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
import scipy.sparse

import lightsout


def first_cheapest(wiring, start, states):
    """`wiring` has a row for each light. None where there is no solution."""
    lists = np.array(list(itertools.product(range(states), repeat=wiring.shape[1])))
    solutions = lists[((lists @ wiring.T + start) % states == 0).all(axis=1)]
    return solutions[solutions.sum(axis=1).argmin()] if len(solutions) else None


def check(result, wiring, start, states):
    expected = first_cheapest(wiring, start, states)
    if expected is None:
        weights = result.witness.ravel()
        assert (result.status, result.presses, result.solution) == ("impossible", None, None)
        assert not (weights @ wiring % states).any() and weights @ start % states
    else:
        assert (result.status, result.presses) == ("optimal", expected.sum())
        assert result.solution.ravel().tolist() == expected.tolist() and result.witness is None
    assert lightsout.verify(result.puzzle, result)


@pytest.mark.parametrize("seed", range(40))
def test_arrays_graphs_and_matrices_match_brute_force(seed):
    rng = np.random.default_rng(seed)
    states, rows, cols = map(int, (rng.integers(2, 4), rng.integers(1, 3), rng.integers(1, 5)))
    board = rng.integers(states, size=(rows, cols))
    itself = np.eye(board.size, dtype=int)
    grid = nx.to_numpy_array(nx.grid_2d_graph(rows, cols), dtype=int) + itself
    check(lightsout.solve(board, states=states), grid, board.ravel(), states)

    graph = nx.gnp_random_graph(board.size, 0.4, seed, directed=seed % 2)
    own = seed % 3 > 0
    wiring = nx.to_numpy_array(graph, dtype=int).T + own * itself
    result = lightsout.solve(graph, start=dict(enumerate(board.flat)), states=states,
                             pattern="plus" if own else "neighbours")
    check(result, wiring, board.ravel(), states)

    steps = rng.integers(-(seed % 2), 3, size=(board.size, rng.integers(1, 8)))
    result = lightsout.solve(scipy.sparse.coo_matrix(steps), start=board.ravel(), states=states)
    check(result, steps, board.ravel(), states)


@pytest.mark.parametrize("options", [
    {"size": (4, 6), "wrap": True}, {"size": (2, 3, 3)}, {"preset": "gale-berlekamp"},
    {"size": 4, "rule": "lit-only"}, {"board": "1,2,3", "states": [5, 7, 9], "both_ways": True},
    {"size": 5, "pattern": [[0, 1, 0], [1, 0, 1], [0, 1, 0]], "nearest": True},
    {"size": (1, 3), "target": [1, None, 0], "locked": [0, 0, 1], "max_presses": 1},
])
def test_options_mean_what_the_commands_do(command, options):
    def spell(name, value):
        if name in ("pattern", "target", "locked"):
            value = json.dumps(value).replace("], [", "/").replace("null", "?")
            value = "".join(symbol for symbol in value if symbol in "01?/")
            value += "" if "/" in value else "/"
        elif isinstance(value, list | tuple):
            value = ("x" if name == "size" else ",").join(map(str, value))
        return f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")

    result = lightsout.solve(**options)
    [printed] = command("solve", *itertools.starmap(spell, options.items()))
    assert result.to_dict() == printed
    assert (result.status, result.cost) == (printed["status"], printed.get("cost"))
    for name in ("solution", "order", "witness"):
        values = getattr(result, name)
        assert printed.get(name) == (None if values is None else values.ravel().tolist())


def test_a_solution_is_shaped_as_the_board():
    for shape in [(7,), (1, 7), (7, 1), (3, 4), (2, 3, 4)]:
        result = lightsout.solve(np.zeros(shape, bool))
        assert result.solution.shape == result.puzzle.start.shape == shape


def test_names_come_back_and_stay_text_in_the_drawing():
    graph = nx.star_graph(["<script>&", 1, "1", (2, 3)])
    result = lightsout.solve(graph, start={"<script>&", (2, 3)})
    assert result.pressed == {(2, 3): 1}
    assert lightsout.verify(graph, result.pressed, start={"<script>&", (2, 3)})
    assert not lightsout.verify(graph, result.pressed)
    drawing = xml.dom.minidom.parseString(result._repr_svg_())
    assert not drawing.getElementsByTagName("script") and "&lt;script" in drawing.toxml()
    assert lightsout.solve(pickle.loads(pickle.dumps(result.puzzle))).pressed == result.pressed


def test_a_batch_gives_what_single_calls_do(tmp_path):
    boards = np.random.default_rng(1).integers(2, size=(50, 5, 5))
    expected = [lightsout.solve(board).to_dict() for board in boards]
    pack = tmp_path / "pack.json"
    pack.write_text("".join(lightsout.Puzzle(board).write() for board in boards))
    for batch in (boards, list(boards), iter(boards.tolist()), pack, lightsout.read_each(pack)):
        assert [result.to_dict() for result in lightsout.solve_each(batch)] == expected
    assert lightsout.solve_each([]) == []


def test_verify_refuses_wrong_answers():
    board = [[1, 0, 0, 0, 0]] + [[0] * 5] * 4
    assert not lightsout.verify(board, np.ones((5, 5)), witness=True)
    assert "limit" in lightsout.verify([1], [3], states=4, max_presses=2).reason
    assert lightsout.verify([1, 1], [0], rule="lit-only")
    assert not lightsout.verify([1, 1], [0], rule="unlit-only")
    for answer in (np.zeros((3, 2)), np.full((2, 3), 0.5), {(2, 0): 1}):
        with pytest.raises(lightsout.Error):
            lightsout.verify(np.zeros((2, 3)), answer)


def test_verify_proves_the_fewest_again():
    assert lightsout.verify([1, 1], [1, 0], fewest=True).fewest
    dearer = lightsout.verify([0, 0], [1, 1], fewest=True)
    assert (bool(dearer), dearer.valid, dearer.fewest) == (False, True, False)
    result = lightsout.solve(size=61)
    beyond = lightsout.verify(result.puzzle, result, fewest=True, time_limit=1e-6)
    assert (bool(beyond), beyond.valid, beyond.fewest) == (False, True, None)


@pytest.mark.parametrize("levels", [1, 4, 9, 20])
def test_packs_are_the_commands(command, levels):
    made = lightsout.generate(par=range(3, 12), levels=levels, unique=True, distinct=True, seed=4)
    assert [level.to_dict() for level in made] == command(
        "generate", "--par=3..11", f"--levels={levels}", "--unique", "--distinct", "--seed=4")


def test_extremes_are_the_commands(command):
    found = lightsout.analyze(size=9, hardest=True, lightest=True)
    [printed] = command("analyze", "--size=9", "--hardest", "--lightest")
    for key in ("hardest", "hardest_bound", "lightest", "lightest_bound"):
        assert getattr(found, key) == printed[key]
    assert found.lightest_pattern.ravel().tolist() == printed["lightest_pattern"]
    assert lightsout.solve(found.hardest_board).presses == 37
    assert lightsout.analyze(size=3, lightest=True).lightest is None


def test_reports_are_the_commands(command):
    levels = lightsout.generate(size=6, states=3, par=7, levels=4, seed=2 ** 63 + 1)
    assert [level.to_dict() for level in levels] == command(
        "generate", "--size=6", "--states=3", "--par=7", "--levels=4", f"--seed={2 ** 63 + 1}")
    assert len(lightsout.generate(size=2, par=1, levels=9)) == 4

    analysis, [printed] = lightsout.analyze(size=9), command("analyze", "--size=9")
    assert (analysis.rank, analysis.solutions, analysis.solvable_boards) == (73, 256, 2 ** 73)
    assert [each.ravel().tolist() for each in analysis.quiet_patterns] == printed["quiet_patterns"]

    steps = lightsout.explain(size=3, lang="ko").steps
    [printed] = command("explain", "--size=3", "--lang=ko")
    for step, expected in zip(steps, printed["steps"], strict=True):
        assert (step.text, step.numbers) == (expected["text"], expected["numbers"])
        assert [None if each.lights is None else each.lights.ravel().tolist()
                for each in step.drawings] == [each.get("lights") for each in expected["drawings"]]


@pytest.mark.parametrize("seed", range(20))
def test_lamps_match_brute_force(seed):
    rng = np.random.default_rng(seed)
    board, presses = rng.integers(2, size=(9, 1 + seed % 3)), seed % 5
    flips = itertools.product(range(presses + 1), repeat=board.shape[1])
    best = max(((board + each) % 2).all(axis=1).sum() for each in flips if sum(each) == presses)
    answer = lightsout.lamps(board, presses)
    assert answer.flips.sum() == presses
    assert answer.lit_rows == best == ((board + answer.flips) % 2).all(axis=1).sum()
    text = f"9 {board.shape[1]}\n" + "".join("".join(map(str, row)) + "\n" for row in board)
    assert lightsout.lamps(f"{text}{presses}\n", quiet=True).lit_rows == best


def test_the_guides_examples():
    guide = Path(__file__).parents[2] / "docs" / "python.md"
    outcome = doctest.testfile(str(guide), module_relative=False, encoding="utf-8")
    assert outcome.failed == 0 < outcome.attempted
    assert doctest.testmod(lightsout) == (0, 2)
