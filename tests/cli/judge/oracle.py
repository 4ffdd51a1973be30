"""For each contest problem, a random small input and its output, found by brute force."""
import itertools
import json
from collections import Counter
from functools import partial

NINE = [[ord(c) - 65 for c in move] for move in
        "ABDE ABC BCEF ADG BDEFH CFI DEGH GHI EFHI".split()]
SIXTEEN = [[0, 1, 2], [3, 7, 9, 11], [4, 10, 14, 15], [0, 4, 5, 6, 7], [6, 7, 8, 10, 12],
           [0, 2, 14, 15], [3, 14, 15], [4, 5, 7, 14, 15], [1, 2, 3, 4, 5], [3, 4, 5, 9, 13]]
HOURS = ["12", "3", "6", "9"]


def pack(values):
    return sum(value << 4 * i for i, value in enumerate(values))


def solutions(buttons, change, states=2):
    """Every list of counts that adds `change`: all of one half against all of the other."""
    mask = pack([states - 1] * len(change))

    def sums(part, start, sign):
        found = [(start, ())]
        for button in part:
            steps = [sum((sign * n % states) << 4 * i for i in button) for n in range(states)]
            found = [((total + step) & mask, counts + (n,))
                     for total, counts in found for n, step in enumerate(steps)]
        return found

    half = len(buttons) // 2
    heads = {}
    for total, counts in sums(buttons[:half], 0, 1):
        heads.setdefault(total, []).append(counts)
    return [head + tail for total, tail in sums(buttons[half:], pack(change), -1)
            for head in heads.get(total, [])]


def best(buttons, board, states=2):
    found = solutions(buttons, [-cell % states for cell in board], states)
    return min(found, key=lambda counts: (sum(counts), counts), default=None)


def fewest(buttons, board, states=2, impossible=-1):
    counts = best(buttons, board, states)
    return impossible if counts is None else sum(counts)


def grid(rows, cols, reaches):
    cells = list(itertools.product(range(rows), range(cols)))
    return [[i for i, (y, x) in enumerate(cells) if reaches(abs(y - r), abs(x - c))]
            for r, c in cells]


def plus(rows, cols):
    return grid(rows, cols, lambda down, across: down + across <= 1)


def noise(rng, count, states=2):
    return [rng.randrange(states) for _ in range(count)]


def scrambled(rng, buttons, lights, states=2, density=0.5):
    steps = Counter()
    for button in buttons:
        steps.update(button * (rng.randrange(1, states) if rng.random() < density else 0))
    return [-steps[i] % states for i in range(lights)]


def any_board(rng, buttons, lights, states=2):
    if rng.random() < 0.3:
        return noise(rng, lights, states)
    return scrambled(rng, buttons, lights, states, rng.choice([0.2, 0.5]))


def rows_of(board, cols):
    return [board[i:i + cols] for i in range(0, len(board), cols)]


def text(board, cols, symbols="0123", between=""):
    return "".join(between.join(symbols[x] for x in row) + "\n" for row in rows_of(board, cols))


def xor(a, b):
    return [x ^ y for x, y in zip(a, b)]


def counted(case, between=""):
    def make(rng):
        cases = [case(rng) for _ in range(rng.randint(1, 3))]
        return (f"{len(cases)}\n" + between.join(given for given, _ in cases),
                "\n".join(str(answer) for _, answer in cases))
    return make


def ten_by_ten(rng):
    board = noise(rng, 100)
    rows = [int("".join(map(str, row)), 2) for row in rows_of(board, 10)]
    counts = []
    for first in range(1024):
        above, here, presses = 0, first, 0
        for row in rows:
            presses += bin(here).count("1")
            above, here = here, (row ^ above ^ here ^ here << 1 ^ here >> 1) & 1023
        counts += [] if here else [presses]
    return text(board, 10, "#O"), min(counts)


def named_boards(rng):
    cases = [(name, *ten_by_ten(rng)) for name in ("ending", "b")]
    return ("".join(f"{name}\n{given}" for name, given, _ in cases) + "end\n",
            "\n".join(f"{name} {answer}" for name, _, answer in cases))


def bulbs(rng):
    n = rng.randint(2, 14)
    start, target = noise(rng, n), noise(rng, n)
    return f"{n}\n{text(start, n)}{text(target, n)}", fewest(plus(1, n), xor(start, target))


def flipped(board, cols):
    for flips in itertools.product((0, 1), repeat=cols):
        yield sum(flips), [xor(row, flips) for row in rows_of(board, cols)]


def lamps(rng):
    rows, cols, presses = rng.randint(1, 8), rng.randint(1, 3), rng.randint(0, 5)
    board = noise(rng, rows * cols)
    lit = max(sum(all(x ^ order.count(col) % 2 for col, x in enumerate(row))
                  for row in rows_of(board, cols))
              for order in itertools.product(range(cols), repeat=presses))
    return f"{rows} {cols}\n{text(board, cols)}{presses}\n", lit


def equal_rows(rng):
    cols = rng.randint(1, 5)
    board = noise(rng, rng.randint(1, 9) * cols)
    return (json.dumps(rows_of(board, cols)) + "\n",
            max(sum(len(set(row)) == 1 for row in rows) for _, rows in flipped(board, cols)))


def coins(rng):
    n = rng.randint(1, 6)
    board = noise(rng, n * n)
    return (f"{n}\n{text(board, n, 'HT')}",
            min(sum(min(sum(row), n - sum(row)) for row in rows) for _, rows in flipped(board, n)))


def clock_square(rng):
    n = rng.choice([2, 3, 3, 3, 4])
    board = scrambled(rng, plus(n, n), n * n, 4)
    return json.dumps(rows_of(board, n)) + "\n", fewest(plus(n, n), board, 4)


def square(rng):
    n = rng.randint(2, 5)
    board = any_board(rng, plus(n, n), n * n)
    return f"{n}\n{text(board, n, between=' ')}", fewest(plus(n, n), board)


def blocks(rng):
    rows, cols = rng.randint(1, 6), rng.randint(1, 6)
    buttons = [b for b in grid(rows, cols, lambda down, across: max(down, across) <= 1)
               if len(b) == 9]
    change, start = any_board(rng, buttons, rows * cols), noise(rng, rows * cols)
    return (f"{rows} {cols}\n{text(start, cols)}{text(xor(start, change), cols)}",
            fewest(buttons, change))


def picture(rng):
    board = noise(rng, 9)
    return text(board, 3, ".*"), fewest(plus(3, 3), board)


def press_maps(rng):
    boards = [noise(rng, 30) for _ in range(rng.randint(1, 2))]
    return (f"{len(boards)}\n" + "".join(text(board, 6, between=" ") for board in boards),
            "".join(f"PUZZLE #{m}\n" + text(best(plus(5, 6), board), 6, between=" ")
                    for m, board in enumerate(boards, 1)))


def first_press_map(rng):
    rows, cols = rng.randint(1, 5), rng.randint(1, 5)
    board = any_board(rng, plus(rows, cols), rows * cols)
    counts = best(plus(rows, cols), board)
    return (f"{rows} {cols}\n{text(board, cols, between=' ')}",
            text(counts, cols, between=" ") if counts else "IMPOSSIBLE")


def either_colour(rng):
    board = any_board(rng, plus(4, 4), 16)
    count = min(fewest(plus(4, 4), xor(board, [goal] * 16), impossible=99) for goal in (0, 1))
    return text(board, 4, "bw"), "Impossible" if count == 99 else count


def bowls(rng):
    board = scrambled(rng, plus(1, 20), 20)
    return text(board, 20, between=" "), fewest(plus(1, 20), board)


def ways(rng):
    n = rng.randint(1, 7)
    arcs = [pair for pair in itertools.permutations(range(n), 2) if rng.random() < 0.5]
    buttons = [[i] + [to for source, to in arcs if source == i] for i in range(n)]
    start, goal = noise(rng, n), noise(rng, n)
    pairs = "".join(f"{i + 1} {j + 1}\n" for i, j in arcs)
    return (f"{n}\n{text(start + goal, n, between=' ')}{pairs}0 0\n",
            len(solutions(buttons, xor(start, goal))) or "Oh,it's impossible~!!")


def wall(rng):
    n = rng.randint(1, 5)
    board = any_board(rng, plus(n, n), n * n)
    return f"{n}\n{text(board, n, 'yw')}", fewest(plus(n, n), board, impossible="inf")


def handles(rng):
    board = [1] + noise(rng, 15)
    counts = best(grid(4, 4, lambda down, across: down * across == 0), board)
    cells = "".join(f"{i // 4 + 1} {i % 4 + 1}\n" for i in range(16) if counts[i])
    return text(board, 4, "-+"), f"{sum(counts)}\n{cells}"


def graph(rng):
    n = rng.randint(2, 12)
    pairs = list(itertools.combinations(range(n), 2))
    edges = [rng.sample(pair, 2) for pair in rng.sample(pairs, rng.randint(1, len(pairs)))]
    buttons = [{i}.union(*(edge for edge in edges if i in edge)) for i in range(n)]
    return (f"{n} {len(edges)}\n" + "".join(f"{a + 1} {b + 1}\n" for a, b in edges),
            fewest(buttons, [1] * n))


def small_matrix(rng):
    rows, cols = rng.randint(1, 3), rng.randint(1, 3)
    board = noise(rng, rows * cols)
    return json.dumps(rows_of(board, cols)) + "\n", fewest(plus(rows, cols), board)


def nine_clocks(symbols, between, rng):
    board = noise(rng, 9, 4)
    moves = "".join(str(i) * count for i, count in enumerate(best(NINE, board, 4), 1))
    return text(board, 3, symbols, " "), between.join(moves)


def sixteen_clocks(rng):
    board = any_board(rng, SIXTEEN, 16, 4)
    return text(board, 16, HOURS, " "), fewest(SIXTEEN, board, 4)


def within_six(rng):
    board = any_board(rng, plus(5, 5), 25)
    count = fewest(plus(5, 5), board)
    return text(board, 5, "10"), count if count <= 6 else -1


def exact_presses(buttons, counters):
    """Breadth first, one press at a time."""
    level = {tuple(counters)}
    for presses in itertools.count():
        if (0,) * len(counters) in level:
            return presses
        level = {tuple(value - (i in button) for i, value in enumerate(state))
                 for state in level for button in buttons if all(state[i] for i in button)}


def machines(part, rng):
    lines, total = [], 0
    for _ in range(rng.randint(1, 3)):
        n = rng.randint(1, 4)
        buttons = [rng.sample(range(n), rng.randint(1, n)) for _ in range(rng.randint(1, 6))]
        pressed = Counter(i for _ in range(rng.randint(0, 14)) for i in rng.choice(buttons))
        lights, counters = scrambled(rng, buttons, n), [pressed[i] for i in range(n)]
        listed = " ".join(f"({','.join(map(str, button))})" for button in buttons)
        lines.append(f"[{text(lights, n, '.#').strip()}] {listed} "
                     f"{{{','.join(map(str, counters))}}}\n")
        total += fewest(buttons, lights) if part == 1 else exact_presses(buttons, counters)
    return "".join(lines), total


MAKERS = {
    "boj-14939": ten_by_ten, "boj-2138": bulbs, "boj-1034": lamps,
    "programmers-131702": clock_square, "boj-14927": square, "boj-1080": blocks,
    "boj-1285": coins, "boj-10472": counted(picture), "uva-10309": named_boards,
    "poj-1222": press_maps, "poj-3279": first_press_map, "poj-1753": either_colour,
    "poj-3185": bowls, "poj-1830": counted(ways), "poj-1681": counted(wall), "poj-2965": handles,
    "usaco-nov09-lights": graph, "leetcode-1284": small_matrix, "leetcode-1072": equal_rows,
    "ioi94-clocks": partial(nine_clocks, "0123", ""),
    "poj-1166": partial(nine_clocks, "0123", " "),
    "usaco-clocks": partial(nine_clocks, HOURS, " "),
    "algospot-clocksync": counted(sixteen_clocks), "acwing-95": counted(within_six, "\n"),
    "aoc2025-10-part1": partial(machines, 1), "aoc2025-10-part2": partial(machines, 2),
}
