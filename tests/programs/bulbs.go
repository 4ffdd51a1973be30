// boj-2138.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	var n int
	var start, target string
	fmt.Fscan(bufio.NewReader(os.Stdin), &n, &start, &target)
	best := -1
	for first := 0; first < 2; first++ {
		before, here, presses := 0, first, 0
		for i := 0; i < n; i++ {
			presses += here
			before, here = here, int(start[i]^target[i])^before^here
		}
		if here == 0 && (best < 0 || presses < best) {
			best = presses
		}
	}
	fmt.Println(best)
}
