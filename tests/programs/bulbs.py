"""boj-2138."""
_, start, target = open(0).read().split()
counts = []
for first in (0, 1):
    before, here, presses = 0, first, 0
    for have, want in zip(start, target):
        presses += here
        before, here = here, (have != want) ^ before ^ here
    if not here:
        counts.append(presses)
print(min(counts, default=-1))
