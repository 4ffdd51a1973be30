// boj-2138: skip or press the first switch, and let each bulb force the next.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

// Returns the number of presses, or -1 if the last bulb stays wrong.
int sweep(const string &start, const string &target, bool pressFirst) {
    int n = start.size(), count = 0;
    // Work on a copy: the other case needs the start too.
    string bulbs = start;
    for (int i = 0; i < n; i++) {
        // Switch i is the last one that can change bulb i - 1.
        if (i == 0 ? pressFirst : bulbs[i - 1] != target[i - 1]) {
            count++;
            // A switch at either end has only two bulbs.
            for (int j = max(i - 1, 0); j <= min(i + 1, n - 1); j++) {
                bulbs[j] = bulbs[j] == '0' ? '1' : '0';
            }
        }
    }
    return bulbs == target ? count : -1;
}

int main() {
    int n;
    string start, target;
    cin >> n >> start >> target;
    // Both cases may work, so keep the cheaper.
    int best = -1;
    for (bool pressFirst : {false, true}) {
        int count = sweep(start, target, pressFirst);
        if (count != -1 && (best == -1 || count < best)) best = count;
    }
    cout << best << '\n';
}
