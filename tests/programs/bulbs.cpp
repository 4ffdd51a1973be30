// boj-2138.
#include <iostream>
#include <string>

int main() {
    int n, best = -1;
    std::string start, target;
    std::cin >> n >> start >> target;
    for (int first : {0, 1}) {
        int before = 0, here = first, presses = 0;
        for (int i = 0; i < n; i++) {
            int next = (start[i] != target[i]) ^ before ^ here;
            presses += here;
            before = here;
            here = next;
        }
        if (!here && (best < 0 || presses < best)) best = presses;
    }
    std::cout << best << '\n';
}
