# boj-14939: try every first row, and let each row force the next.
N = 10


# Returns the number of presses, or -1 if a light stays on.
def chase(board: list[int], first: int) -> int:
    # Work on a copy, with a spare row below the last.
    rows = board + [0]
    presses, count = first, 0
    for r in range(N):
        count += bin(presses).count("1")
        # A press flips its own light, those beside it, and the one below.
        rows[r] ^= (presses ^ (presses << 1) ^ (presses >> 1)) & ((1 << N) - 1)
        rows[r + 1] ^= presses
        # Only a press right below it can turn off a light that is still on.
        presses = rows[r]
    # The last row has no row below, so it must be off already.
    return count if presses == 0 else -1


# A row is a bitmask: bit c is 1 where column c is on (the letter O).
board = []
for _ in range(N):
    line = input().strip()
    board.append(sum(1 << c for c in range(N) if line[c] == "O"))

counts = [chase(board, first) for first in range(1 << N)]
print(min((count for count in counts if count != -1), default=-1))
