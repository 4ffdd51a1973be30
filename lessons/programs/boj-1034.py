# boj-1034: find the largest group of equal rows that K flips can light.
from collections import Counter

n, m = map(int, input().split())
# Only equal rows can be lit together, so count each kind of row.
groups = Counter(input().strip() for _ in range(n))
k = int(input())

best = 0
for row, size in groups.items():
    zeros = row.count("0")
    # Each 0 takes one flip, and the spare flips must cancel in pairs.
    if zeros <= k and (k - zeros) % 2 == 0:
        best = max(best, size)
print(best)
