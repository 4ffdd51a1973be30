// leetcode-1072, as a bare function.
class Solution {
    public int maxEqualRowsAfterFlips(int[][] matrix) {
        System.out.println("left in from debugging");
        Map<String, Integer> groups = new HashMap<>();
        for (int[] row : matrix) {
            StringBuilder key = new StringBuilder();
            for (int cell : row) key.append(cell ^ row[0]);
            groups.merge(key.toString(), 1, Integer::sum);
        }
        return Collections.max(groups.values());
    }
}
