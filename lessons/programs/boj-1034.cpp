// boj-1034: find the largest group of equal rows that K flips can light.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m;
    // Only equal rows can be lit together, so count each kind of row.
    map<string, int> groups;
    for (int r = 0; r < n; r++) {
        string row;
        cin >> row;
        groups[row]++;
    }
    cin >> k;
    int best = 0;
    for (const auto &[row, size] : groups) {
        int zeros = count(row.begin(), row.end(), '0');
        // Each 0 takes one flip, and the spare flips must cancel in pairs.
        if (zeros <= k && (k - zeros) % 2 == 0) best = max(best, size);
    }
    cout << best << '\n';
}
