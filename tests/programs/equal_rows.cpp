// leetcode-1072, as a bare function.
class Solution {
public:
    int maxEqualRowsAfterFlips(vector<vector<int>> &matrix) {
        cout << "left in from debugging" << endl;
        map<string, int> groups;
        int best = 0;
        for (const auto &row : matrix) {
            string key;
            for (int cell : row) key += cell == row[0] ? 'a' : 'b';
            best = max(best, ++groups[key]);
        }
        return best;
    }
};
