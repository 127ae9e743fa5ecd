// The referee: it knows the rules, and Turnir does the rest.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"strings"
)

const mostStones = 9

var input = bufio.NewReader(os.Stdin)

func hear() string {
	line, err := input.ReadString('\n')
	if err != nil {
		os.Exit(1) // Turnir has gone
	}
	return strings.TrimSpace(line)
}

// draw adds one step to the replay.
func draw(heaps []int, caption string) {
	for _, stones := range heaps {
		fmt.Println("show", strings.Repeat("#", stones)+strings.Repeat(".", mostStones-stones))
	}
	fmt.Println("frame", caption)
}

func play(heaps []int) {
	stonesLeft := 0
	for _, stones := range heaps {
		stonesLeft += stones
	}
	draw(heaps, "The start")
	for seat := 1; ; seat = 3 - seat {
		fmt.Println("ask", seat, strings.Trim(fmt.Sprint(heaps), "[]"))
		// A bot may answer anything at all, so check the form before you use it.
		answer := hear()[len("answer 1"):]
		var heap, count int
		_, err := fmt.Sscanf(answer, "%d %d\n", &heap, &count)
		if err != nil {
			fmt.Println("illegal", seat, "Answer with two numbers: a heap, and how many stones to take.")
			return
		}
		if heap < 1 || heap > len(heaps) || count < 1 || count > heaps[heap-1] {
			fmt.Printf("illegal %d It cannot take %d from heap %d.\n", seat, count, heap)
			return
		}
		heaps[heap-1] -= count
		stonesLeft -= count
		draw(heaps, fmt.Sprintf("Player %d takes %d from heap %d", seat, count, heap))
		if stonesLeft == 0 {
			fmt.Printf("end %d Player %d has taken the last stone.\n", seat, seat)
			return
		}
	}
}

func main() {
	var seed int64
	var heapCount int
	for line := hear(); line != "go"; line = hear() {
		fmt.Sscanf(line, "seed %d", &seed)
		fmt.Sscanf(line, "set heaps %d", &heapCount)
	}
	chance := rand.New(rand.NewSource(seed)) // all chance must come from the seed
	heaps := make([]int, heapCount)
	for i := range heaps {
		heaps[i] = 1 + chance.Intn(mostStones)
	}
	play(heaps)
}
