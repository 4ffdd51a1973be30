"""Every solvable 5x5 board, counted by its fewest presses."""
import collections

from harness import CommandTest

QUIET_PATTERNS = (0b10101_10101_00000_10101_10101, 0b11011_00000_11011_00000_11011)
BOARDS_BY_PRESSES = [1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294,
                     1684446, 1004934, 383670, 82614, 7350]


def parts(rows, shift):
    """Each way to fill these rows, filed under its parities on the quiet patterns."""
    found = collections.defaultdict(list)
    for bits in range(2 ** (5 * rows)):
        parities = tuple(bin(bits << shift & pattern).count("1") % 2 for pattern in QUIET_PATTERNS)
        found[parities].append("".join(f"{bits >> 5 * row & 31:05b}\n"
                                       for row in reversed(range(rows))))
    return found


class Census(CommandTest):
    def test_classic(self):
        census = collections.Counter()
        bottoms = parts(3, 0)
        for parities, tops in parts(2, 15).items():
            pack = "".join(top + f"\n{top}".join(bottoms[parities]) + "\n" for top in tops)
            census.update(self.lightsout("solve", "--each", "--count", stdin=pack).stdout.split())
        self.assertEqual([census[str(presses)] for presses in range(16)], BOARDS_BY_PRESSES)
