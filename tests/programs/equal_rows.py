"""leetcode-1072, as a bare function."""
from collections import Counter


class Solution:
    def maxEqualRowsAfterFlips(self, matrix):
        print("left in from debugging")
        return max(Counter(tuple(x ^ row[0] for x in row) for row in matrix).values())
