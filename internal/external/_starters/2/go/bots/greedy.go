// Takes all of the largest heap.

package main

import (
	"fmt"
	"strconv"
	"strings"
)

type Player struct{}

func (p *Player) Name() string { return "Greedy" }

func (p *Player) ReceiveLine(line string) {}

func (p *Player) PlayTurn(millis int, text string) string {
	heap, largest := 0, 0
	for i, word := range strings.Fields(text) {
		stones, _ := strconv.Atoi(word)
		if stones > largest {
			heap = i
			largest = stones
		}
	}
	return fmt.Sprint(heap+1, largest)
}
