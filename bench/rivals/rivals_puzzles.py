"""The seeded puzzles that the command and CP-SAT both get, each in the form that it takes."""
import random
from dataclasses import dataclass
from typing import Any, Iterator

import cpsat
from boards import Board, scramble


@dataclass
class Case:
    name: str
    document: dict[str, Any]
    model: cpsat.Puzzle


def wired(name: str, states: list[int], buttons: list[cpsat.Button]) -> Case:
    rng = random.Random(name)
    change = [0] * len(states)
    for button in buttons:
        presses = rng.randint(*cpsat.count_range(button, states))
        for light, step in button.steps:
            change[light] = (change[light] + presses * step) % states[light]
    wires = [{"steps": [dict(button.steps).get(light, 0) for light in range(len(states))],
              "cost": button.cost, "both_ways": button.both_ways} for button in buttons]
    document = {"states": states, "start": [0] * len(states), "target": change, "buttons": wires}
    return Case(name, document, cpsat.Puzzle(states, change, buttons))


def plain_buttons(reaches: list[list[int]], dearest: int, rng: random.Random) -> list[cpsat.Button]:
    return [cpsat.Button([(light, 1) for light in reach], rng.randint(1, dearest))
            for reach in reaches]


def grid(board: Board, all_on: bool = False, dearest: int = 1) -> Case:
    name = f"{board}{', all on' * all_on}{f', costs to {dearest}' * (dearest > 1)}"
    rng, cells = random.Random(name), board.side ** 2
    start = [1] * cells if all_on else scramble(board.buttons(), cells, board.states, rng)
    buttons = plain_buttons(board.buttons(), dearest, rng)
    costs = {"costs": [button.cost for button in buttons]} if dearest > 1 else {}
    change = [-state % board.states for state in start]
    return Case(name, {**board.puzzle(), "start": start, **costs},
                cpsat.Puzzle([board.states] * cells, change, buttons))


def wiring(lights: int, buttons: int, reach: int, states: int, dearest: int = 1) -> Case:
    name = f"{lights} lights of {states} states, {buttons} buttons with {reach} wires"
    name += f", costs to {dearest}" * (dearest > 1)
    rng = random.Random(name)
    reaches = [rng.sample(range(lights), reach) for _ in range(buttons)]
    return wired(name, [states] * lights, plain_buttons(reaches, dearest, rng))


def graph(vertices: int, extra_edges: int, states: int, hubs: int) -> Case:
    """A random tree on which each vertex hangs from one of the first `hubs`, and further edges."""
    name = f"Graph of {vertices} vertices and {vertices - 1 + extra_edges} edges, {states} states"
    rng = random.Random(name)
    edges = [(vertex, rng.randrange(min(vertex, hubs))) for vertex in range(1, vertices)]
    edges += [(rng.randrange(vertices), rng.randrange(vertices)) for _ in range(extra_edges)]
    near = [{vertex} for vertex in range(vertices)]
    for one, other in edges:
        near[one].add(other)
        near[other].add(one)
    return wired(name, [states] * vertices, plain_buttons([sorted(each) for each in near], 1, rng))


def dials(count: int, buttons: int, marks: range, both_ways: bool) -> Case:
    name = f"{count} dials to {marks[-1]}, {buttons} {'two' if both_ways else 'one'}-way gears"
    rng = random.Random(name)
    gears = [cpsat.Button([(dial, rng.choice((-1, 1))) for dial in rng.sample(range(count), 3)],
                          both_ways=both_ways) for _ in range(buttons)]
    return wired(name, [rng.choice(marks) for _ in range(count)], gears)


def cases() -> Iterator[Case]:
    for board in (Board(5, 2, "plus"), Board(9, 2, "plus"), Board(19, 2, "plus"),
                  Board(5, 3, "plus"), Board(6, 6, "plus", True), Board(7, 4, "x"),
                  Board(6, 3, "x", True), Board(8, 2, "king"), Board(5, 5, "king"),
                  Board(6, 4, "king", True), Board(6, 6, "king", True), Board(6, 3, "ring", True),
                  Board(8, 2, "knight", True), Board(5, 2, "rowcol"), Board(4, 3, "rowcol")):
        yield grid(board)
    yield from (grid(Board(side, 2, "king"), all_on=True) for side in (20, 32))
    yield grid(Board(11, 3, "king"), all_on=True)
    yield grid(Board(9, 2, "plus"), dearest=9)
    yield grid(Board(6, 3, "king", True), dearest=9)
    yield grid(Board(8, 2, "king"), dearest=100)
    for shape in ((30, 60, 3, 2), (60, 120, 3, 2), (60, 120, 5, 2), (100, 150, 3, 2),
                  (80, 160, 2, 2), (20, 50, 3, 3), (30, 60, 3, 3), (20, 40, 3, 4), (15, 40, 3, 6),
                  (12, 40, 3, 10), (8, 30, 2, 12), (40, 80, 3, 2, 9), (15, 40, 3, 5, 20),
                  (12, 30, 6, 2), (16, 40, 8, 2), (24, 48, 12, 2), (8, 24, 5, 3), (6, 20, 4, 6),
                  (16, 40, 8, 2, 50)):
        yield wiring(*shape)
    for shape in ((200, 0, 2, 200), (500, 0, 3, 500), (100, 30, 2, 100), (150, 10, 2, 20),
                  (60, 20, 4, 60)):
        yield graph(*shape)
    yield dials(6, 8, range(2, 13), True)
    yield dials(12, 14, range(2, 17), True)
    yield dials(12, 14, range(2, 17), False)
    yield dials(8, 20, range(4, 9), True)
    yield dials(10, 24, range(8, 9), False)
