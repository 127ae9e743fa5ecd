// The referee: it knows the rules, and Turnir does the rest.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"strings"
)

const (
	mostTurns   = 100
	boxesInARow = 10
)

var input = bufio.NewReader(os.Stdin)

func hear() string {
	line, err := input.ReadString('\n')
	if err != nil {
		os.Exit(1) // Turnir has gone
	}
	return strings.TrimSpace(line)
}

// draw adds one step to the replay.
func draw(boxes, low, high int, mark, caption string) {
	row := strings.Repeat(".", low-1) + strings.Repeat(mark, high-low+1) + strings.Repeat(".", boxes-high)
	for len(row) > boxesInARow {
		fmt.Println("show", row[:boxesInARow])
		row = row[boxesInARow:]
	}
	fmt.Println("show", row)
	fmt.Println("frame", caption)
}

func play(boxes, prize int) {
	low, high := 1, boxes
	draw(boxes, low, high, "?", "The start")
	for turn := 1; turn <= mostTurns; turn++ {
		fmt.Println("ask 1", low, high)
		// A bot may answer anything at all, so check the form before you use it.
		var box int
		_, err := fmt.Sscanf(hear(), "answer 1 %d\n", &box)
		switch {
		case err != nil || box < 1 || box > boxes:
			fmt.Printf("illegal 1 Answer with a box, from 1 to %d.\n", boxes)
			return
		case box == prize:
			draw(boxes, box, box, "*", fmt.Sprintf("Box %d has the prize", box))
			fmt.Printf("end %d The prize was in box %d.\n", turn, prize)
			return
		case low <= box && box < prize:
			low = box + 1
		case prize < box && box <= high:
			high = box - 1
		}
		draw(boxes, low, high, "?", fmt.Sprintf("Box %d is empty", box))
	}
	fmt.Println("end", mostTurns, "The prize was not found.")
}

func main() {
	var seed int64
	var boxes int
	for line := hear(); line != "go"; line = hear() {
		fmt.Sscanf(line, "seed %d", &seed)
		fmt.Sscanf(line, "set boxes %d", &boxes)
	}
	chance := rand.New(rand.NewSource(seed)) // all chance must come from the seed
	play(boxes, 1+chance.Intn(boxes))
}
